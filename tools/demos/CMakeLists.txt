# `cmake --build build --target demos` remakes the recordings in maps/demos/.
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)
file(GLOB bot_sources CONFIGURE_DEPENDS *.c)
list(FILTER bot_sources EXCLUDE REGEX "/main\\.c$")
add_library(tiltcast_bot STATIC ${bot_sources})
target_include_directories(tiltcast_bot PUBLIC ..)
target_link_libraries(tiltcast_bot PUBLIC tiltcast_rules)

add_executable(tiltcast_demos main.c)
set_target_properties(tiltcast_demos PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(tiltcast_demos PRIVATE tiltcast_bot PkgConfig::POPT)
add_custom_target(demos COMMAND tiltcast_demos maps/game.json maps/demos
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
