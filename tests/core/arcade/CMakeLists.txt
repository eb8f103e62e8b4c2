snooker_tests(arcade-tests
    SOURCES
        level_test.cpp
        shark_test.cpp
        snake_test.cpp
    USES arcade_formats pilot GTest::gtest_main)
target_compile_definitions(arcade-tests PRIVATE SNOOKER_LEVELS="${PROJECT_SOURCE_DIR}/resources/levels")
