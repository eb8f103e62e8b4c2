snooker_library(arcade
    SOURCES
        shark_game.cpp
        snake.cpp
        snake_game.cpp
        snake_level.cpp
    USES common)
