snooker_library(pilot SOURCES pilot.cpp USES arcade)
