cmake_minimum_required(VERSION 3.20)
project(tiltcast VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A first-person engine that draws on the CPU")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Fused multiply-adds round differently, so pictures and replays would depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-semantic-interposition -Wall -Wextra
                    -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(engine)
