# shellcheck shell=bash
# Shared by the scripts: installing what is missing, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=$(nproc)

# Each need is DEBIAN_PACKAGE=PROOF, where the proof is a program, a file or a pkg-config module.
# shellcheck disable=SC2034
build_needs=(build-essential=cc ninja-build=ninja cmake=cmake pkg-config=pkg-config
    libsdl2-dev=sdl2 libcglm-dev=cglm libcjson-dev=libcjson libstb-dev=stb libpopt-dev=popt
    zlib1g-dev=zlib libzstd-dev=libzstd libexpat1-dev=expat libzip-dev=libzip
    libfreetype-dev=freetype2 libutf8proc-dev=libutf8proc libsndfile1-dev=sndfile
    liblua5.4-dev=lua5.4)
# shellcheck disable=SC2034
test_needs=(libcmocka-dev=cmocka "g++=c++" xvfb=Xvfb xauth=xauth xdotool=xdotool
    fonts-dejavu-core=/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf netpbm=ilbmtoppm
    openbox=openbox x11-utils=xprop freedoom=/usr/share/games/doom/freedoom2.wad
    sox=sox vorbis-tools=oggenc lame=lame flac=flac)

is_present() {
    [[ $1 == /* && -e $1 ]] || command -v "$1" >/dev/null || pkg-config --exists "$1" 2>/dev/null
}

as_root() {
    if [[ $EUID -eq 0 ]]; then
        "$@"
    else
        sudo "$@"
    fi
}

can_install() {
    command -v apt-get >/dev/null && { [[ $EUID -eq 0 ]] || command -v sudo >/dev/null; }
}

install_packages() {
    echo "Installing $*"
    as_root true || return # sudo may be there and refuse
    as_root apt-get update -qq || true # one dead source need not stop the rest
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=600 "$@" # another installation may be under way
}

# Fails, naming the packages, where it cannot install them.
install_missing() {
    local need missing=()
    for need in "$@"; do
        is_present "${need#*=}" || missing+=("${need%%=*}")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    if ! { can_install && install_packages "${missing[@]}" >&2; }; then
        echo "Please install these packages (by their Debian names): ${missing[*]}" >&2
        return 1
    fi
}

# The npm packages that check and test the browser's page.
install_page_tools() {
    local folder=$root/tools/ports/web
    install_missing npm=npm
    [[ $folder/node_modules -nt $folder/package-lock.json ]] ||
        npm ci --prefix "$folder" --no-audit --no-fund --loglevel=error >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$1" --log-level=WARNING --no-warn-unused-cli \
        "${@:2}" >/dev/null
}

# build FOLDER [TARGET...]
build() {
    cmake --build "$1" --parallel "$jobs" ${2:+--target} "${@:2}" >&2
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
    ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

# configure_sanitized FOLDER SANITIZERS [CMAKE_OPTION...]
configure_sanitized() {
    install_missing clang=clang
    install_missing "libclang-rt-dev=$(clang -print-runtime-dir)/libclang_rt.fuzzer-$(uname -m).a"
    configure "$1" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_C_FLAGS="-O1 -gline-tables-only" -DTILTCAST_WERROR=ON -DTILTCAST_SANITIZE="$2" "${@:3}"
}
