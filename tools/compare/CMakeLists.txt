# Preloaded into dsda-doom by compare.py.
pkg_check_modules(STOPWATCH_SDL REQUIRED IMPORTED_TARGET sdl2)
add_library(doom_stopwatch MODULE doom_stopwatch.c)
target_link_libraries(doom_stopwatch PRIVATE PkgConfig::STOPWATCH_SDL ${CMAKE_DL_LIBS})
set_target_properties(doom_stopwatch PROPERTIES PREFIX ""
                                                LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
