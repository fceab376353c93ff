# `cmake --build build --target demos` remakes the recordings in maps/demos/.
file(GLOB demos_sources CONFIGURE_DEPENDS *.c)
add_executable(tiltcast_demos ${demos_sources})
set_target_properties(tiltcast_demos PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(tiltcast_demos PRIVATE ..)
target_link_libraries(tiltcast_demos PRIVATE tiltcast_rules)
add_custom_target(demos COMMAND tiltcast_demos maps/game.json maps/demos
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
