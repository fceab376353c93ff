# Of the sources named *_posix.c and *_windows.c in a list, keeps those of the target's system; and
# likewise of *_desktop.c and *_web.c.
function(tiltcast_keep_own_system list)
  if(EMSCRIPTEN)
    list(FILTER ${list} EXCLUDE REGEX "_desktop\\.c$")
  else()
    list(FILTER ${list} EXCLUDE REGEX "_web\\.c$")
  endif()
  if(WIN32)
    list(FILTER ${list} EXCLUDE REGEX "_posix\\.c$")
  else()
    list(FILTER ${list} EXCLUDE REGEX "_windows\\.c$")
  endif()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# Makes the current folder's sources the static library tiltcast_<name>, linked to the engine and
# to the libraries that follow the name. Its headers are included as "<folder>/<file>.h".
function(tiltcast_add_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  tiltcast_keep_own_system(sources)
  add_library(tiltcast_${name} STATIC ${sources})
  get_filename_component(parent "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)
  target_include_directories(tiltcast_${name} PUBLIC "${parent}")
  target_link_libraries(tiltcast_${name} PUBLIC tiltcast_engine ${ARGN})
  set_property(GLOBAL APPEND PROPERTY tiltcast_parts tiltcast_${name})
endfunction()

# Writes a file's bytes as a list of numbers, for a source of the target to include.
function(tiltcast_embed target path name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
  file(CONFIGURE OUTPUT ${name} CONTENT "${bytes}\n")
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()
