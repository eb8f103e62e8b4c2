snooker_library(screens
    SOURCES
        camera_choice.cpp
        drill_screen.cpp
        hint.cpp
        match_screen.cpp
        match_screen_text.cpp
        menu_art.cpp
        menu_picture.cpp
        menu_screen.cpp
        practice_screen.cpp
        replay_screen.cpp
        table_panel.cpp
        table_screen.cpp
    USES dialogs)
