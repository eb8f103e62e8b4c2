snooker_library(physics
    SOURCES
        ball_impact.cpp
        cushion_impact.cpp
        guide.cpp
        position.cpp
        shot.cpp
        simulator.cpp
        table.cpp
        timeline.cpp
    USES geometry)
