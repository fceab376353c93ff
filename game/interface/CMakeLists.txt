pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET GLOBAL freetype2)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
tiltcast_add_part(interface tiltcast_rules tiltcast_platform PkgConfig::CGLM PkgConfig::FREETYPE
  PkgConfig::UTF8PROC m)

# One font is compiled in: for games that name none, for what theirs lacks, and to show why it failed.
set(font "${PROJECT_SOURCE_DIR}/textures/interface/built_in_font.png")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${font}")
file(READ "${font}" font_digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," font_bytes "${font_digits}")
file(CONFIGURE OUTPUT built_in_font.inc CONTENT "${font_bytes}\n")
target_include_directories(tiltcast_interface PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
