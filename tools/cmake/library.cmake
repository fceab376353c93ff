# tiltcast::tiltcast, the library for other programs: the engine as one object in which only the
# tc_ names are global, so that none of the others can clash with a user's own.
set(sealed_object "${PROJECT_BINARY_DIR}/tiltcast.o")
add_custom_command(
  OUTPUT "${sealed_object}"
  COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:tiltcast_engine> -o "${sealed_object}"
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=tc_* "${sealed_object}"
  DEPENDS tiltcast_engine
  VERBATIM)

add_library(tiltcast_library STATIC "${sealed_object}")
add_library(tiltcast::tiltcast ALIAS tiltcast_library)
set_target_properties(tiltcast_library PROPERTIES OUTPUT_NAME tiltcast EXPORT_NAME tiltcast
                                                  LINKER_LANGUAGE C)
target_include_directories(tiltcast_library
                           INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
target_link_libraries(tiltcast_library INTERFACE PkgConfig::CJSON PkgConfig::STB Threads::Threads m)
