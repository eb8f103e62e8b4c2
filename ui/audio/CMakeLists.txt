find_package(PkgConfig REQUIRED)
pkg_check_modules(PulseSimple REQUIRED IMPORTED_TARGET GLOBAL libpulse-simple)

# Apart from the rest, so that its threads can be tested without building the interface.
snooker_library(speaker
    SOURCES
        mixer.cpp
        music.cpp
        speaker.cpp
        synth.cpp
    USES PkgConfig::PulseSimple Qt6::Core Threads::Threads)

snooker_library(audio SOURCES crowd_noise.cpp sound.cpp USES kit speaker)
