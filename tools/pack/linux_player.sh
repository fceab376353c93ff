#!/usr/bin/env bash
# linux_player.sh FOLDER COMPILER OBJECT...: links the program so that it starts on any Linux desktop.
# A library is linked in if the system has it as an archive, and otherwise goes in FOLDER/lib.
# Only those that belong to the desktop are left to the friend's machine.
set -euo pipefail
export LC_ALL=C

folder=$1 compiler=$2 objects=("${@:3}")
work=$folder.tmp
modules=(sdl2 freetype2 libutf8proc lua5.4 popt expat libzstd zlib stb cglm libcjson libzip sndfile)
desktop='^lib(c|m|z|dl|rt|pthread|gcc_s|crypto|asound|pulse.*|X(11|ext|cursor|i|fixes|randr)|drm|gbm|'
desktop+='wayland-.*|xkbcommon)(\.|$)|^ld-linux'

path_of() {
    "$compiler" -print-file-name="$1"
}

# Fills `flags` for the linker, and `inside` with the libraries' files that go along.
choose_libraries() {
    local module flag archive
    for module in "${modules[@]}"; do
        read -r flag _ < <(pkg-config --libs-only-l "$module")
        if [[ ! -f $(path_of "lib${flag#-l}.a") ]]; then
            flags+=("$flag")
            continue
        fi
        for flag in $(pkg-config --static --libs-only-l "$module"); do
            archive=$(path_of "lib${flag#-l}.a")
            if [[ -f $archive && ! lib${flag#-l} =~ $desktop ]]; then
                flags+=("$archive")
                inside+=("$archive")
            else
                flags+=("$flag")
            fi
        done
    done
}

# Copies what a program or a library needs, and what that needs in turn. Fills `needed` with the rest.
gather() {
    local name path
    for name in $(readelf --dynamic "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p'); do
        if [[ $name =~ $desktop ]]; then
            needed+=("$name")
        elif [[ ! -e $work/lib/$name ]]; then
            path=$(path_of "$name")
            cp "$path" "$work/lib/$name"
            inside+=("$path")
            gather "$path"
        fi
    done
}

# Debian's copyright files only name the common licences, so those that they name go along too.
copy_licences() {
    local patterns=() path packages package name
    for path in "${inside[@]}"; do
        path=$(realpath "$path")
        patterns+=("*${path#/usr}") # dpkg may know it under /lib
    done
    mapfile -t packages < <(dpkg-query --search "${patterns[@]}" | sed 's/: .*//' | sort -u)
    for package in "${packages[@]%:*}"; do
        cp "/usr/share/doc/$package/copyright" "$work/licences/${package%-dev}.txt"
    done
    while read -r name; do
        cp "/usr/share/common-licenses/$name" "$work/licences/$name.txt"
    done < <(grep -ohE 'common-licenses/(LGPL-2(\.1)?|GPL-2|Apache-2\.0)' "$work"/licences/* |
        cut -d/ -f2 | sort -u)
    {
        echo "The source packages of $(sed -n 's/^PRETTY_NAME=//p' /etc/os-release | tr -d '"'):"
        dpkg-query --show --showformat='  ${source:Package} ${source:Version}\n' "${packages[@]}" |
            sort -u
    } >"$work/licences/sources.txt"
}

describe() {
    local glibc
    glibc=$(readelf --version-info "$work/tiltcast" "$work"/lib/* | grep -oE 'GLIBC_[0-9.]+' |
        sort --version-sort | tail -n 1)
    echo "Start the program in this folder to play. Keep the other files beside it."
    echo
    echo "It needs Linux on $(uname -m), glibc ${glibc#GLIBC_} or later, and these libraries of a desktop:"
    printf '  %s\n' "${needed[@]}" | sort -u
}

flags=() needed=()
inside=("$(path_of libcglm.so)") # it is used through its headers
rm -rf "$work"
mkdir -p "$work"/{lib,licences}
choose_libraries
# The older kind of search path also serves the libraries in lib/, as they look for each other.
# shellcheck disable=SC2016
"$compiler" -o "$work/tiltcast" -s -pthread -Wl,--gc-sections,--as-needed,--exclude-libs,ALL \
    -Wl,--disable-new-dtags,-rpath,'$ORIGIN/lib' \
    -Wl,--start-group "${objects[@]}" "${flags[@]}" -Wl,--end-group -lm
gather "$work/tiltcast"
copy_licences
describe >"$work/README.txt"
rm -rf "$folder"
mv "$work" "$folder"
