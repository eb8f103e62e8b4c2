snooker_library(raster
    SOURCES
        canvas.cpp
        facet.cpp
        footprint.cpp
        frustum.cpp
        model.cpp
        polygon.cpp
        rasteriser.cpp
        texture.cpp
    USES geometry Qt6::Gui Qt6::Concurrent)

set_target_properties(raster PROPERTIES AUTOMOC OFF)
