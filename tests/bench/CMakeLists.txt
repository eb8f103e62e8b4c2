find_package(benchmark REQUIRED)

add_executable(snooker-bench main.cpp physics_bench.cpp)
target_link_libraries(snooker-bench PRIVATE support benchmark::benchmark)

add_executable(snooker-soak soak.cpp)
target_link_libraries(snooker-soak PRIVATE support Threads::Threads)

add_subdirectory(opponent)
