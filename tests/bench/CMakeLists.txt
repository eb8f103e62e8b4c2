find_package(benchmark REQUIRED)

add_executable(snooker-bench
    main.cpp
    painting_bench.cpp
    physics_bench.cpp
    records_bench.cpp)
target_include_directories(snooker-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(snooker-bench PRIVATE ui support benchmark::benchmark)

add_executable(snooker-soak soak.cpp)
target_link_libraries(snooker-soak PRIVATE support Threads::Threads)

add_subdirectory(opponent)
