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
