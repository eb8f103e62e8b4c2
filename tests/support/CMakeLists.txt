snooker_library(support
    SOURCES
        cases.cpp
        fine_cushion.cpp
        players.cpp
        soundness.cpp
    USES formats)
target_compile_definitions(support PRIVATE SNOOKER_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
