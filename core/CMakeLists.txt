# Each layer uses only those above it.
add_subdirectory(geometry)
add_subdirectory(common)
add_subdirectory(physics)
add_subdirectory(rules)
add_subdirectory(match)
add_subdirectory(opponent)
add_subdirectory(arcade)
add_subdirectory(records)
