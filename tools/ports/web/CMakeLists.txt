# The player: the tiltcast program linked for a page, with the page itself, in the folder player/.
add_executable(engine page_events.c page_unzip.c $<TARGET_OBJECTS:tiltcast>)
target_compile_options(engine PRIVATE -Wno-missing-prototypes) # only the page calls them
get_property(parts GLOBAL PROPERTY tiltcast_parts)
target_link_libraries(engine PRIVATE ${parts} PkgConfig::CLI_LIBRARIES)
set_target_properties(engine PROPERTIES IS_FOR_PAGE ON)
target_link_options(engine PRIVATE -O2 -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
                    -sEXPORTED_RUNTIME_METHODS=FS,PATH,callMain,ccall
                    "SHELL:--js-library \"${CMAKE_CURRENT_SOURCE_DIR}/sdl_needs.js\"")

set(player "${PROJECT_BINARY_DIR}/player")
file(GLOB page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)
add_custom_command(OUTPUT "${player}/index.html" DEPENDS engine ${page} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E rm -rf "${player}"
  COMMAND ${CMAKE_COMMAND} -E copy_directory "${PROJECT_BINARY_DIR}/licences"
          "${player}/licences"
  COMMAND gzip -9 --no-name --stdout engine.wasm > "${player}/engine.wasm.gzip"
  COMMAND ${CMAKE_COMMAND} -E copy engine.js ${page} "${player}")
add_custom_target(player ALL DEPENDS "${player}/index.html")

# The same program under Node, for the tests.
add_library(node_folder OBJECT node_folder.c)
target_link_libraries(node_folder PRIVATE PkgConfig::SDL2)
target_link_libraries(tiltcast PRIVATE node_folder -Wl,--wrap=SDL_GetBasePath)
