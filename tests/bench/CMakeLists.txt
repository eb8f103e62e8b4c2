find_package(benchmark REQUIRED)

add_executable(snooker-bench
    main.cpp
    arcade_bench.cpp
    broadcast_bench.cpp
    clip_bench.cpp
    crowded_folder.cpp
    painting_bench.cpp
    physics_bench.cpp
    process_bench.cpp
    records_bench.cpp)
target_include_directories(snooker-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(snooker-bench PRIVATE shell pilot support benchmark::benchmark)

add_executable(snooker-soak soak.cpp)
target_link_libraries(snooker-soak PRIVATE support Threads::Threads)

add_executable(snooker-probe probe.cpp)
target_link_libraries(snooker-probe PRIVATE shell support)
target_compile_definitions(snooker-bench PRIVATE SNOOKER_PROBE="$<TARGET_FILE:snooker-probe>")
add_dependencies(snooker-bench snooker-probe)
