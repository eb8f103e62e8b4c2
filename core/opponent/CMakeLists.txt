snooker_library(opponent
    SOURCES
        appraiser.cpp
        approaches.cpp
        arm.cpp
        ideas.cpp
        last_resort.cpp
        layout.cpp
        planner.cpp
        prospects.cpp
        review.cpp
        search.cpp
        skill.cpp
        turn.cpp
        valuation.cpp
    USES match Threads::Threads)
