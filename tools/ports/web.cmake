# The toolchain for WebAssembly. TILTCAST_LIBRARIES is the folder that libraries.sh prints.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CROSSCOMPILING_EMULATOR node)
set(EMSCRIPTEN ON)
set(ENV{PKG_CONFIG_LIBDIR} "${TILTCAST_LIBRARIES}/lib/pkgconfig")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TILTCAST_LIBRARIES)

# emcc takes longer to start than most files take to compile, so its clang is called directly, with
# the flags that emcc would give it.
if(NOT DEFINED EMSCRIPTEN_FLAGS)
  function(ask variable)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE
                    COMMAND_ERROR_IS_FATAL ANY)
    set(${variable} "${answer}" CACHE INTERNAL "")
  endfunction()
  ask(EMSCRIPTEN_LLVM em-config LLVM_ROOT)
  ask(EMSCRIPTEN_CLANG_VERSION em-config CLANG_ADD_VERSION)
  ask(EMSCRIPTEN_FLAGS emcc --cflags)
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES EMSCRIPTEN_LLVM EMSCRIPTEN_CLANG_VERSION
     EMSCRIPTEN_FLAGS)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_COMPILER "${EMSCRIPTEN_LLVM}/clang-${EMSCRIPTEN_CLANG_VERSION}")
set(CMAKE_C_FLAGS_INIT "${EMSCRIPTEN_FLAGS} -msimd128")

# Debian's emcc finds its JavaScript parser only with Debian's own Node, unless it is told where.
set(CMAKE_C_LINK_EXECUTABLE
    "env NODE_PATH=/usr/share/nodejs emcc <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
set(CMAKE_EXECUTABLE_SUFFIX_C .js)
