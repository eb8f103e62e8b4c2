snooker_library(dialogs
    SOURCES
        about_dialog.cpp
        continue_dialog.cpp
        cue_dialog.cpp
        dialog.cpp
        file_dialogs.cpp
        frame_result_dialog.cpp
        game_over_dialog.cpp
        help_dialog.cpp
        hero_board_dialog.cpp
        listing.cpp
        new_game_dialog.cpp
        pause_dialog.cpp
        players_dialog.cpp
        practice_dialog.cpp
        profile_fields.cpp
        recovery_dialog.cpp
        resign_dialog.cpp
        review_dialog.cpp
        score_chart.cpp
        settings_dialog.cpp
        sheet_stack.cpp
        who_dialog.cpp
    USES hud)
target_compile_definitions(dialogs PRIVATE SNOOKER_CONTACT="${SNOOKER_CONTACT}" SNOOKER_HOMEPAGE="${SNOOKER_HOMEPAGE}")
