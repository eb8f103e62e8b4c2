snooker_library(common SOURCES dice.cpp USES geometry)
