# Compiler settings for the whole tree, and the instruction sets that kernels are built for.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT is_port) # the library may go into a shared one
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()

# Fused multiply-adds round differently, so pictures and replays would depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wvla)

if(TILTCAST_WERROR)
  add_compile_options(-Werror)
endif()

if(TILTCAST_SANITIZE)
  add_compile_definitions(TILTCAST_SANITIZED)
  add_compile_options(-fsanitize=${TILTCAST_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TILTCAST_SANITIZE})
endif()

if(TILTCAST_FUZZ)
  # A call at every comparison would leave the fuzzers most of their time in the pixel loops.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

set(kernel_isas baseline)
set(kernel_flags_baseline "")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND kernel_isas avx2 avx512)
  set(kernel_flags_baseline -msse4.1)
endif()
if(EMSCRIPTEN)
  set(kernel_flags_baseline -msimd128)
endif()
# PREFETCHW needs no test at run time: a processor with AVX2 that lacks it ignores it.
set(kernel_flags_avx2 -mavx2 -mbmi -mbmi2 -mprfchw)
set(kernel_flags_avx512 ${kernel_flags_avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi)

# An object library of kernel sources, compiled for one instruction set.
function(tiltcast_add_kernels target isa)
  add_library(${target} OBJECT ${ARGN})
  target_compile_definitions(${target} PRIVATE ISA=${isa})
  target_compile_options(${target} PRIVATE ${kernel_flags_${isa}})
  target_link_libraries(${target} PRIVATE tiltcast_engine_internals)
endfunction()
