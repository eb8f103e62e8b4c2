snooker_library(formats
    SOURCES
        drill_json.cpp
        frame_json.cpp
        json.cpp
        json_lines.cpp
        json_text.cpp
        match_json.cpp
        physics_json.cpp
        player_name.cpp
        timeline_codec.cpp
    USES match Qt6::Core)

# A library of its own, so that nothing which reads snooker's files depends on the arcade.
snooker_library(arcade_formats SOURCES level_json.cpp USES arcade formats)
