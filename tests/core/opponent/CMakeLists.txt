snooker_tests(opponent-tests
    SOURCES
        appraiser_test.cpp
        arm_test.cpp
        layout_test.cpp
        planner_test.cpp
        review_test.cpp
        turn_test.cpp
    USES opponent GTest::gtest_main)
