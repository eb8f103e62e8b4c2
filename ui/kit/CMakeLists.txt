snooker_library(kit
    SOURCES
        commentary.cpp
        language.cpp
        latin_keys.cpp
        pictures.cpp
        refresh_clock.cpp
        settings.cpp
        settings_file.cpp
        style_sheet.cpp
        widgets.cpp
        words.cpp
        words_for_values.cpp
    USES studio session Qt6::Widgets)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB bundled CONFIGURE_DEPENDS
    ${resources}/theme.qss ${resources}/icons/*.png ${resources}/drills/*.json ${resources}/levels/*.json)
qt_add_resources(kit resources PREFIX / BASE ${resources} FILES ${bundled})

include(${PROJECT_SOURCE_DIR}/cmake/Translated.cmake)
qt_add_translations(kit
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/snooker-battle_zh_CN.ts
    SOURCES ${translated_sources}
    LUPDATE_OPTIONS ${lupdate_options})
