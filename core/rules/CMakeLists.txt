snooker_library(rules
    SOURCES
        fouls.cpp
        frame_state.cpp
        placing.cpp
        referee.cpp
        sight.cpp
    USES physics)
