#!/usr/bin/env bash
# Installs what is missing, builds, and runs `tiltcast ARGS`. With no arguments it starts the game.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${build_needs[@]}"
program=$root/build/tiltcast
[[ -x $program ]] || echo "Building Tiltcast. The first time takes a minute or two." >&2
configure "$root/build"
build "$root/build" tiltcast

if [[ $# -gt 0 || -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} ]]; then
    exec "$program" "$@"
fi

picture=$root/build/first-level.png
echo "There is no display to play on. The first level's picture is $picture" >&2
"$program" shot "$root/maps" -o "$picture"
cd "$root"
"$program" bench maps --spin --frames 120
