snooker_library(studio
    SOURCES
        film.cpp
    USES render)

set_target_properties(studio PROPERTIES AUTOMOC OFF)
