snooker_tests(e2e-tests SOURCES cli_test.cpp USES GTest::gtest_main)
target_compile_definitions(e2e-tests PRIVATE SNOOKER_CLI="$<TARGET_FILE:snooker-cli>")
add_dependencies(e2e-tests snooker-cli)
