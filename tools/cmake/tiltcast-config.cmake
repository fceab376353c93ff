# find_package(tiltcast) gives the target tiltcast::tiltcast.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
find_dependency(Threads)
pkg_check_modules(CJSON REQUIRED QUIET IMPORTED_TARGET libcjson)
pkg_check_modules(STB REQUIRED QUIET IMPORTED_TARGET stb)
include("${CMAKE_CURRENT_LIST_DIR}/tiltcast-targets.cmake")
