set(CMAKE_AUTOMOC ON)

add_subdirectory(audio)

set(modules
    actions commentary frame_clock language latin_keys main_window pictures roster settings settings_file
    sound store_notice theme widgets words
    dialogs/about_dialog dialogs/continue_dialog dialogs/cue_dialog dialogs/dialog dialogs/file_dialogs
    dialogs/frame_result_dialog dialogs/game_over_dialog dialogs/help_dialog dialogs/hero_board_dialog
    dialogs/listing dialogs/new_game_dialog dialogs/pause_dialog dialogs/players_dialog dialogs/practice_dialog
    dialogs/profile_fields dialogs/recovery_dialog dialogs/resign_dialog
    dialogs/review_dialog dialogs/score_chart dialogs/settings_dialog dialogs/who_dialog
    hud/ball_button hud/banner hud/control_bar hud/figure hud/magnifier hud/power_bar hud/prompt
    hud/score_strip hud/spin_selector
    screens/arranger screens/drill_screen screens/game_session screens/match_screen screens/menu_art
    screens/menu_screen screens/practice_screen screens/replay_screen screens/shot_clock screens/table_screen
    table/aim table/aim_input table/ball_painter table/cue_painter table/easel table/first_contact table/hint
    table/scene_painter table/shot_animation table/stage table/table_painter table/table_shape table/table_view)
list(TRANSFORM modules APPEND .cpp OUTPUT_VARIABLE sources)

snooker_library(ui
    SOURCES ${sources} screens/screen.h
    USES arcade_formats audio opponent store Qt6::Widgets)
add_subdirectory(arcade)
target_precompile_headers(ui PRIVATE
    <QApplication> <QComboBox> <QDialog> <QGridLayout> <QJsonObject> <QKeyEvent> <QLabel> <QPainter> <QPushButton>
    <QSettings> <QSqlQuery> <QTimer> <random> <thread>)
target_compile_definitions(ui PRIVATE SNOOKER_CONTACT="${SNOOKER_CONTACT}" SNOOKER_HOMEPAGE="${SNOOKER_HOMEPAGE}")
target_compile_options(ui PRIVATE $<$<CONFIG:Release>:-O2>)

# Their loops over pixels are vectorised.
set_source_files_properties(table/ball_painter.cpp arcade/snake/skin.cpp PROPERTIES
    COMPILE_OPTIONS "-O3;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS
    ${resources}/theme.qss ${resources}/icons/*.png ${resources}/drills/*.json ${resources}/levels/*.json)
qt_add_resources(ui resources PREFIX / BASE ${resources} FILES ${bundled})

file(GLOB_RECURSE translated CONFIGURE_DEPENDS
    *.cpp *.h ${PROJECT_SOURCE_DIR}/core/formats/*.cpp ${PROJECT_SOURCE_DIR}/core/formats/*.h
    ${PROJECT_SOURCE_DIR}/core/store/*.cpp ${PROJECT_SOURCE_DIR}/core/store/*.h)
qt_add_translations(ui
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/snooker-battle_zh_CN.ts
    SOURCES ${translated} ${PROJECT_SOURCE_DIR}/app/game_main.cpp
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete)
