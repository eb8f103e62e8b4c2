// Written by snooker-fit.
