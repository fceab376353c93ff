# The toolchain for Windows: clang, with MinGW's headers and libraries. Not every GCC for Windows
# aligns the stack for AVX. TILTCAST_LIBRARIES is the folder that libraries.sh prints.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(ENV{PKG_CONFIG_LIBDIR} "${TILTCAST_LIBRARIES}/lib/pkgconfig")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TILTCAST_LIBRARIES)

set(triple x86_64-w64-mingw32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET ${triple})
set(CMAKE_RC_COMPILER ${triple}-windres)

# Left to itself, clang would search this system's headers too, and would not find libgcc.
execute_process(COMMAND ${triple}-gcc-posix -print-libgcc-file-name OUTPUT_VARIABLE libgcc
                COMMAND_ERROR_IS_FATAL ANY)
get_filename_component(gcc_folder "${libgcc}" DIRECTORY)
set(CMAKE_C_FLAGS_INIT
    "-nostdlibinc -idirafter /usr/${triple}/include -ffunction-sections -fdata-sections")
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-static -fuse-ld=lld -L${gcc_folder} -Wl,--gc-sections -Wno-unused-command-line-argument")
