cmake_minimum_required(VERSION 3.22)
project(SnookerBattle VERSION 1.0.0 LANGUAGES CXX)

option(SNOOKER_GAME "Build the game's window as well as the engine" ON)
option(SNOOKER_TESTS "Build the tests" OFF)
option(SNOOKER_BENCHMARKS "Build the benchmarks" OFF)
option(SNOOKER_STRICT "Treat warnings as errors" OFF)
set(SNOOKER_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(SNOOKER_HOMEPAGE "" CACHE STRING "The homepage shown in About")
set(SNOOKER_CONTACT "" CACHE STRING "The contact address shown in About")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Library.cmake)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql)

add_subdirectory(core)
add_subdirectory(app)
if(SNOOKER_TESTS OR SNOOKER_BENCHMARKS)
    enable_testing()
    add_subdirectory(tests)
endif()
