find_package(PkgConfig REQUIRED)
pkg_check_modules(WebP REQUIRED IMPORTED_TARGET GLOBAL libwebp)

snooker_library(sharing
    SOURCES
        changed_tiles.cpp
        footage.cpp
        webp_writer.cpp
    USES formats studio PkgConfig::WebP)

set_target_properties(sharing PROPERTIES AUTOMOC OFF)
