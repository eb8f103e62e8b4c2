snooker_library(studio
    SOURCES
        audience.cpp
        ball_shader.cpp
        cloth_marks.cpp
        club_art.cpp
        cue_shader.cpp
        director.cpp
        film.cpp
        grain.cpp
        hall_art.cpp
        light.cpp
        modeller.cpp
        pocket_model.cpp
        renderer.cpp
        replay_tag.cpp
        set.cpp
        table_model.cpp
        vantage.cpp
        venue_model.cpp
    USES raster render)

set_target_properties(studio PROPERTIES AUTOMOC OFF)
