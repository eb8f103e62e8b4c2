snooker_library(render
    SOURCES
        ball_painter.cpp
        cue_painter.cpp
        marks.cpp
        playback.cpp
        scene_painter.cpp
        table_painter.cpp
        table_shape.cpp
        theme.cpp
        world_painter.cpp
    USES games Qt6::Gui)

# Its loops over pixels are vectorised.
set_source_files_properties(ball_painter.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")
set_target_properties(render PROPERTIES AUTOMOC OFF)
