snooker_library(hud
    SOURCES
        ball_button.cpp
        banner.cpp
        caption_board.cpp
        control_bar.cpp
        figure.cpp
        magnifier.cpp
        power_bar.cpp
        prompt.cpp
        score_strip.cpp
        spin_selector.cpp
        timeline_bar.cpp
    USES table)
