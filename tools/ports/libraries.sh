#!/usr/bin/env bash
# libraries.sh web|windows: installs the target's compiler, builds the libraries from Debian's source
# packages unless the cache holds them, and prints the folder that they are in.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=tools/ports/private_apt.sh
source "$root/tools/ports/private_apt.sh"

target=${1:-}
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tiltcast
recipe=$root/tools/ports/libraries
packages=(cjson cmocka expat flac freetype libogg libsdl2 libsndfile libvorbis libzip libzstd lua5.4
    mpg123 popt utf8proc zlib)
case $target in
web) needs=(emscripten=emcc) ;;
windows) needs=(clang=clang lld=ld.lld gcc-mingw-w64-x86-64-posix=x86_64-w64-mingw32-gcc-posix) ;;
*)
    echo "Usage: $0 web|windows" >&2
    exit 2
    ;;
esac

# unpack PACKAGE: the makers' sources, with Debian's fixes.
unpack() {
    local folder=$work/sources/$1 archive name
    for archive in "$work/$1"_*.orig*.tar.*; do
        name=${archive##*.orig} # orig-NAME.tar.xz is a part that goes in the folder NAME
        name=${name%.tar.*}
        mkdir -p "$folder/${name#-}"
        tar -xf "$archive" -C "$folder/${name#-}" --strip-components=1
    done
    tar -xf "$work/$1"_*.debian.tar.* -C "$folder"
    [[ -f $folder/debian/patches/series ]] || return 0
    sed 's/#.*//' "$folder/debian/patches/series" | while read -r name _; do
        [[ -z $name ]] || patch --batch --forward --silent -p1 -d "$folder" -i "debian/patches/$name"
    done
}

# apt checks each archive against its signed list, so the packages' other files are not needed.
fetch_sources() {
    local package
    list_sources
    (cd "$work" && private_apt source --tar-only "${packages[@]}" &&
        private_apt source --diff-only "${packages[@]}")
    for package in "${packages[@]}"; do
        unpack "$package"
    done
}

# In the form that tools/pack/sources.sh reads.
describe_sources() {
    echo "The source packages of $(sed -n 's/^PRETTY_NAME=//p' /etc/os-release | tr -d '"'):"
    head --quiet --lines=1 "$work"/sources/*/debian/changelog |
        sed -E '/^cmocka /d; s/^(\S+) \((\S+)\).*/  \1 \2/'
}

build_libraries() {
    echo "Building the libraries for $target into $prefix"
    rm -rf "$work"
    fetch_sources
    cmake -S "$recipe" -B "$work/build" -G Ninja --log-level=WARNING -DSOURCES="$work/sources" \
        -DCMAKE_TOOLCHAIN_FILE="$root/tools/ports/$target.cmake" >/dev/null
    build "$work/build"
    cmake --install "$work/build" --prefix "$work/prefix" >/dev/null
    describe_sources >"$work/prefix/share/licences/sources.txt"
    mv "$work/prefix" "$prefix"
    rm -rf "$work"
}

install_missing "${needs[@]}" cmake=cmake ninja-build=ninja pkg-config=pkg-config patch=patch \
    xz-utils=xz bzip2=bzip2 libcglm-dev=cglm libstb-dev=stb
key=$({
    cat "$0" "$root/tools/ports/$target.cmake" "$recipe"/*
    dpkg-query --show "${needs[@]%%=*}" libcglm-dev libstb-dev
} | sha256sum)
prefix=$cache/$target-${key:0:12}
work=$cache/$target-work
mkdir -p "$cache"
exec 9>"$cache/$target.lock"
flock 9
[[ -d $prefix ]] || build_libraries >&2
echo "$prefix"
