find_package(PkgConfig REQUIRED)
pkg_check_modules(PulseSimple REQUIRED IMPORTED_TARGET GLOBAL libpulse-simple)

snooker_library(audio
    SOURCES
        mixer.cpp
        music.cpp
        speaker.cpp
        synth.cpp
    USES PkgConfig::PulseSimple Qt6::Core Threads::Threads)
