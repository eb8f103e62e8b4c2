snooker_library(records
    SOURCES
        frame_json.cpp
        json.cpp
        match_json.cpp
        physics_json.cpp
        timeline_codec.cpp
    USES match Qt6::Core Qt6::Sql)
