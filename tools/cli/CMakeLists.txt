pkg_check_modules(CLI_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL popt sdl2)
get_property(parts GLOBAL PROPERTY tiltcast_parts)
set(archives tiltcast_engine ${parts})
list(TRANSFORM archives REPLACE ".+" "$<TARGET_FILE:\\0>")

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(tiltcast ${sources})
set_target_properties(tiltcast PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                                          WIN32_EXECUTABLE ON)
file(RELATIVE_PATH data_from_program "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_DATADIR}/tiltcast")
target_compile_definitions(tiltcast PRIVATE TILTCAST_VERSION="${PROJECT_VERSION}"
                                            DATA_FROM_PROGRAM="${data_from_program}"
                                            DATA_FOLDER="${CMAKE_INSTALL_FULL_DATADIR}/tiltcast")
# Whole archives, so that two functions of one name are an error and not a silent swap.
target_link_libraries(tiltcast PRIVATE -Wl,--whole-archive ${archives} -Wl,--no-whole-archive
                                       ${parts} PkgConfig::CLI_LIBRARIES)

# The program finds its data beside itself until it is installed.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/tiltcast-data")
foreach(folder IN LISTS data_folders)
  get_filename_component(name ${folder} NAME)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/tiltcast-data/${name}"
       SYMBOLIC)
endforeach()
