snooker_library(audio
    SOURCES
        mixer.cpp
        music.cpp
        speaker.cpp
        synth.cpp
    USES Qt6::Multimedia)
