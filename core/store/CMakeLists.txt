snooker_library(store
    SOURCES
        database.cpp
        game_store.cpp
        hero_board.cpp
    USES formats Qt6::Sql)
