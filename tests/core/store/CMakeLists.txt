snooker_tests(store-tests SOURCES processes_test.cpp store_test.cpp USES store GTest::gtest_main)
