add_subdirectory(formats)
add_subdirectory(opponent)
add_subdirectory(pins)
add_subdirectory(session)
add_subdirectory(store)

snooker_tests(core-tests
    SOURCES
        games/every_game_test.cpp
        games/referee_test.cpp
        games/variants_test.cpp
        geometry/camera_test.cpp
        match/attempt_test.cpp
        match/calls_test.cpp
        match/command_test.cpp
        match/match_test.cpp
        match/practice_test.cpp
        physics/aim_test.cpp
        physics/cue_test.cpp
        physics/other_equipment_test.cpp
        physics/player_knowledge_test.cpp
        physics/soundness_test.cpp
        physics/stroke_test.cpp
    USES GTest::gtest_main)
target_compile_definitions(core-tests PRIVATE SNOOKER_DRILLS="${PROJECT_SOURCE_DIR}/resources/drills")

# This one replaces operator new, so it is a program of its own.
if(NOT SNOOKER_SANITIZE)
    snooker_tests(allocation-tests SOURCES physics/allocation_test.cpp USES GTest::gtest_main)
endif()

add_subdirectory(arcade)
