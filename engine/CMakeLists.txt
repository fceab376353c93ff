pkg_check_modules(ENGINE_LIBRARIES REQUIRED IMPORTED_TARGET libcjson cglm stb)

# Kernels are the scene and paint folders, and any file named *_kernel.c.
set(kernel_pattern "/src/(scene|paint)/[^/]*$|_kernel\\.c$")
file(GLOB_RECURSE plain_sources CONFIGURE_DEPENDS src/*.c)
set(kernel_sources ${plain_sources})
list(FILTER plain_sources EXCLUDE REGEX "${kernel_pattern}")
list(FILTER kernel_sources INCLUDE REGEX "${kernel_pattern}")

add_library(tiltcast_engine STATIC ${plain_sources})
target_include_directories(tiltcast_engine PUBLIC include PRIVATE src)
target_link_libraries(tiltcast_engine PRIVATE PkgConfig::ENGINE_LIBRARIES Threads::Threads m)

function(add_kernels isa)
  add_library(tiltcast_kernels_${isa} OBJECT ${kernel_sources})
  target_include_directories(tiltcast_kernels_${isa} PRIVATE include src)
  target_compile_definitions(tiltcast_kernels_${isa} PRIVATE ISA=${isa})
  target_compile_options(tiltcast_kernels_${isa} PRIVATE ${ARGN})
  target_sources(tiltcast_engine PRIVATE $<TARGET_OBJECTS:tiltcast_kernels_${isa}>)
endfunction()

if(kernel_sources)
  add_kernels(baseline)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_kernels(avx2 -mavx2 -mbmi -mbmi2)
    add_kernels(avx512 -mavx2 -mbmi -mbmi2 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi)
  endif()
endif()
