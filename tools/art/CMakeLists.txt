file(GLOB_RECURSE art_sources CONFIGURE_DEPENDS *.c)
add_executable(tiltcast_art ${art_sources})
target_include_directories(tiltcast_art PRIVATE .)
target_compile_definitions(tiltcast_art PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(tiltcast_art PRIVATE tiltcast_engine PkgConfig::CGLM m)

# The game that `tiltcast new` copies must stand alone, so it has its own copy of a little art.
set(template_art
    materials/panel.png materials/panel_lamp.png materials/tiles.png materials/ceiling.png
    materials/ceiling_lamp.png materials/door.png materials/door_yellow.png materials/crate.png
    materials/exit_pad.png sprites/medkit.png sprites/yellow_key.png interface/riveter.png
    sounds/riveter.wav sounds/door_open.wav sounds/pickup.wav sounds/machine_die.wav)
foreach(frame walk1 walk3 attack0 death3)
  list(APPEND template_art models/crawler/${frame}.obj models/crawler/${frame}.mtl)
endforeach()
list(TRANSFORM template_art PREPEND textures/)

# `cmake --build build --target art` remakes all of it.
add_custom_target(art
                  COMMAND tiltcast_art
                  COMMAND ${CMAKE_COMMAND} -E copy ${template_art} maps/template/art
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
