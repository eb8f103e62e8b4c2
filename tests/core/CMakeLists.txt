snooker_tests(core-tests
    SOURCES
        geometry/camera_test.cpp
    USES GTest::gtest_main)
