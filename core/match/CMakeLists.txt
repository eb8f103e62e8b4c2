snooker_library(match
    SOURCES
        attempt.cpp
        calls.cpp
        command.cpp
        crowd.cpp
        drill.cpp
        first_contact.cpp
        free_table.cpp
        match.cpp
        move.cpp
        statistics.cpp
    USES games)
