file(GLOB_RECURSE art_sources CONFIGURE_DEPENDS *.c)
add_executable(tiltcast_art ${art_sources})
target_include_directories(tiltcast_art PRIVATE . "${PROJECT_SOURCE_DIR}/game")
target_compile_definitions(tiltcast_art PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(tiltcast_art PRIVATE tiltcast_engine PkgConfig::CGLM PkgConfig::UTF8PROC PkgConfig::SNDFILE m)

# `cmake --build build --target art` remakes all of it.
add_custom_target(art COMMAND tiltcast_art WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
