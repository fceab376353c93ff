# shellcheck shell=bash
# Shared by the ports' scripts. A TARGET is web or windows.

# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# configure_port TARGET FOLDER [CMAKE_OPTION...]: gets the tools and the libraries first.
configure_port() {
    local libraries
    libraries=$("$root/tools/ports/libraries.sh" "$1")
    # CMake would keep the paths that it found in an older set of libraries.
    grep -qsF "$libraries" "$2/CMakeCache.txt" || rm -f "$2/CMakeCache.txt"
    configure "$2" -DCMAKE_TOOLCHAIN_FILE="$root/tools/ports/$1.cmake" \
        -DTILTCAST_LIBRARIES="$libraries" "${@:3}"
}
