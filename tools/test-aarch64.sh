#!/usr/bin/env bash
# Builds the engine for AArch64 and, on Debian, runs its tests and the shipped recordings under
# qemu-user. Arguments go to ctest; with none, its pictures are also compared with this processor's.
# The arm64 libraries are unpacked in the build folder, so the system gains no second architecture.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

folder=$root/build-aarch64
export AARCH64_ROOT=$folder/root
libraries=(libcjson1 libcjson-dev libcglm0 libcglm-dev libstb0 libstb-dev libcmocka0 libcmocka-dev
    liblua5.4-0 liblua5.4-dev)

unpack_libraries() {
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o "Dir::State::Lists=$folder/apt" -o "Dir::Cache=$folder/apt" -o Dir::State::Status=/dev/null)
    mkdir -p "$folder/apt/partial"
    cd "$folder/apt"
    "${apt[@]}" update
    "${apt[@]}" download "${libraries[@]}"
    for package in ./*.deb; do
        dpkg-deb --extract "$package" "$AARCH64_ROOT"
    done
}

install_missing "${build_needs[@]}" libcmocka-dev=cmocka qemu-user=qemu-aarch64 \
    gcc-aarch64-linux-gnu=aarch64-linux-gnu-gcc \
    libc6-dev-arm64-cross=/usr/aarch64-linux-gnu/include/stdio.h
[[ -d $AARCH64_ROOT ]] || (unpack_libraries)
configure "$folder" --toolchain "$root/tools/cmake/aarch64.cmake" -DTILTCAST_PROGRAM=OFF
build "$folder"
run_tests "$folder" "$@"

[[ $# -eq 0 ]] || exit 0
configure "$root/build" -DTILTCAST_TESTS=ON
build "$root/build" rendering_same_bytes
run_tests "$root/build" -R rendering_same_bytes
diff "$root/build/picture-hashes.txt" "$folder/picture-hashes.txt"
echo "All $(wc -l <"$folder/picture-hashes.txt") pictures are the same on AArch64 as on $(uname -m)."
