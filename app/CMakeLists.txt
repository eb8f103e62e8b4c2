add_subdirectory(cli)

add_executable(snooker-cli cli_main.cpp)
target_link_libraries(snooker-cli PRIVATE cli)
target_compile_definitions(snooker-cli PRIVATE SNOOKER_VERSION="${PROJECT_VERSION}")
install(TARGETS snooker-cli)
