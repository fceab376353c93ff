cmake_minimum_required(VERSION 3.20)
project(tiltcast VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A first-person engine that draws on the CPU")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(TILTCAST_PROGRAM "Build the game and the tiltcast command, not only the library" ${is_top_level})
option(TILTCAST_TESTS "Build the tests, if cmocka is installed" ${is_top_level})
option(TILTCAST_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(TILTCAST_WERROR "Treat warnings as errors" OFF)
set(TILTCAST_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/parts.cmake)

add_subdirectory(engine)
include(cmake/library.cmake)

if(TILTCAST_PROGRAM)
  set(data_folders maps textures)
  add_subdirectory(game/rules)
  add_subdirectory(game/platform)
  add_subdirectory(game/interface)
  add_subdirectory(tools/import)
  add_subdirectory(tools/bench)
  add_subdirectory(tools/cli)
  add_subdirectory(tools/art)
  add_subdirectory(docs/examples)
endif()

if(is_top_level)
  include(cmake/install.cmake)
endif()

if(TILTCAST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
