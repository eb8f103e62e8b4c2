snooker_library(match
    SOURCES
        match.cpp
        move.cpp
        statistics.cpp
    USES rules)
