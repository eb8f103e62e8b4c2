snooker_library(records
    SOURCES
        database.cpp
        drill_json.cpp
        frame_json.cpp
        game_store.cpp
        hero_board.cpp
        json.cpp
        match_json.cpp
        physics_json.cpp
        timeline_codec.cpp
    USES match Qt6::Core Qt6::Sql)

# A library of its own, so that nothing which reads snooker's records depends on the arcade.
snooker_library(arcade_records SOURCES level_json.cpp USES arcade records)
