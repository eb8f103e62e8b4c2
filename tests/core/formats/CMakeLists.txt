snooker_tests(formats-tests SOURCES files_test.cpp json_test.cpp USES GTest::gtest_main)
