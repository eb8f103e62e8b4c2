find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WebPDemux REQUIRED IMPORTED_TARGET libwebpdemux)

snooker_tests(ui-tests
    SOURCES
        main.cpp
        window_fixture.cpp
        aiming_test.cpp
        arcade/arcade_test.cpp
        arcade/shark_input_test.cpp
        audio_test.cpp
        cameras_test.cpp
        captions_test.cpp
        computer_test.cpp
        faults_test.cpp
        guide_test.cpp
        hero_board_test.cpp
        keys_test.cpp
        match_test.cpp
        menus_test.cpp
        monkey_test.cpp
        names_test.cpp
        new_game_test.cpp
        painting_test.cpp
        playback_test.cpp
        players_test.cpp
        practice_test.cpp
        replay_test.cpp
        results_test.cpp
        saving_test.cpp
        sharing_test.cpp
        sheets_test.cpp
        variants_test.cpp
        whole_game_test.cpp
    USES shell PkgConfig::WebPDemux Qt6::Test)

snooker_tests(studio-tests SOURCES main.cpp studio/director_test.cpp studio/raster_test.cpp studio/renderer_test.cpp USES kit)

snooker_tests(speaker-tests SOURCES speaker_test.cpp USES speaker GTest::gtest_main)

add_test(NAME Translation.CoversEveryString
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${PROJECT_SOURCE_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_translation.cmake)
