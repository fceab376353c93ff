pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(tiltcast_platform STATIC ${sources})
target_include_directories(tiltcast_platform PUBLIC ..)
target_link_libraries(tiltcast_platform PUBLIC tiltcast_engine PRIVATE PkgConfig::SDL2 m)
