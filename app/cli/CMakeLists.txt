snooker_library(cli
    SOURCES
        bench_command.cpp
        command.cpp
        referee_command.cpp
        simulate_command.cpp
    USES records)
