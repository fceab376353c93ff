# Cross-compiles for AArch64 against Debian's arm64 packages, unpacked in $ENV{AARCH64_ROOT}, and
# runs the tests with qemu-user. tools/test-aarch64.sh sets it up.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)

set(unpacked "$ENV{AARCH64_ROOT}")
set(libraries "${unpacked}/usr/lib/aarch64-linux-gnu")
set(ENV{PKG_CONFIG_LIBDIR} "${libraries}/pkgconfig:${unpacked}/usr/share/pkgconfig")
set(ENV{PKG_CONFIG_SYSROOT_DIR} "${unpacked}")
set(CMAKE_C_FLAGS_INIT "-isystem ${unpacked}/usr/include")
set(CMAKE_LIBRARY_PATH "${libraries}")
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu
                                  -E "LD_LIBRARY_PATH=${libraries}")
# Debian keeps the headers that differ by processor apart.
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES $ENV{AARCH64_ROOT}/usr/include/aarch64-linux-gnu)
