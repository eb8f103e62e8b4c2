# The arcade's screens use the window's services and the window opens them, so they share its library.
set(modules
    arcade arcade_dialog arcade_screen arcade_strip card sparkles
    shark/fish_art shark/sea_painter shark/shapes shark/shark_art shark/shark_screen shark/water
    snake/chase_camera snake/diorama snake/field_painter snake/minimap snake/props snake/skin
    snake/snake_painter snake/snake_screen snake/terrain)
list(TRANSFORM modules APPEND .cpp)
target_sources(ui PRIVATE ${modules})
