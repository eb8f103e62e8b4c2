snooker_library(match
    SOURCES
        drill.cpp
        free_table.cpp
        match.cpp
        move.cpp
        statistics.cpp
    USES common rules)
