tiltcast_add_part(interface tiltcast_rules tiltcast_platform PkgConfig::CGLM m)

# The shipped font is also compiled in, for games that name none and for showing why one failed.
set(font "${PROJECT_SOURCE_DIR}/textures/interface/font.png")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${font}")
file(READ "${font}" font_digits HEX)
string(REGEX REPLACE "(..)" "0x\\1," font_bytes "${font_digits}")
file(CONFIGURE OUTPUT built_in_font.inc CONTENT "${font_bytes}\n")
target_include_directories(tiltcast_interface PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
