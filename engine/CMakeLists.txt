pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(CGLM REQUIRED IMPORTED_TARGET GLOBAL cglm)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)

# Kernels are the scene and paint folders, and any file named *_kernel.c.
set(kernel_pattern "/src/(scene|paint)/|_kernel\\.c$")
file(GLOB_RECURSE plain_sources CONFIGURE_DEPENDS src/*.c)
tiltcast_keep_own_system(plain_sources)
set(kernel_sources ${plain_sources})
list(FILTER plain_sources EXCLUDE REGEX "${kernel_pattern}")
list(FILTER kernel_sources INCLUDE REGEX "${kernel_pattern}")

# What the engine's own sources and its tests are compiled against.
add_library(tiltcast_engine_internals INTERFACE)
target_include_directories(tiltcast_engine_internals INTERFACE include src)
target_link_libraries(tiltcast_engine_internals
                      INTERFACE PkgConfig::CJSON PkgConfig::CGLM PkgConfig::STB)

add_library(tiltcast_engine STATIC ${plain_sources})
target_include_directories(tiltcast_engine PUBLIC include)
target_link_libraries(tiltcast_engine PUBLIC PkgConfig::CJSON m
                      PRIVATE tiltcast_engine_internals $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

# stb's JPEG writer shifts bits out of a signed number, and relies on their being dropped.
set_source_files_properties(src/pictures/picture_write.c PROPERTIES COMPILE_OPTIONS -fwrapv)

foreach(isa IN LISTS kernel_isas)
  tiltcast_add_kernels(tiltcast_kernels_${isa} ${isa} ${kernel_sources})
  target_sources(tiltcast_engine PRIVATE $<TARGET_OBJECTS:tiltcast_kernels_${isa}>)
endforeach()
