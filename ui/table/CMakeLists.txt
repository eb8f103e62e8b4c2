snooker_library(table
    SOURCES
        aim.cpp
        aim_input.cpp
        arranger.cpp
        camera_rig.cpp
        table_view.cpp
        walk_input.cpp
    USES services)
