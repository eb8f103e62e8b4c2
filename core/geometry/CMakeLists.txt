snooker_library(geometry SOURCES camera.cpp)
