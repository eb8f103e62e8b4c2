add_executable(snooker-fit fit.cpp learner.cpp practice.cpp)
target_link_libraries(snooker-fit PRIVATE opponent)
