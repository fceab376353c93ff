#!/usr/bin/env bash
# animate.sh DEMO FROM TO FILE.gif: draws those seconds of a recording as an animation.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

if [[ $# -ne 4 ]]; then
    echo "Usage: $0 DEMO FROM TO FILE.gif" >&2
    exit 2
fi
install_missing "${build_needs[@]}" ffmpeg=ffmpeg
configure "$root/build"
build "$root/build" tiltcast
frames=$(mktemp -d)
trap 'rm -r "$frames"' EXIT

# A GIF's delays are whole hundredths of a second.
number=0
for time in $(LC_ALL=C seq "$2" 0.06 "$3"); do
    "$root/build/tiltcast" shot "$1" --time "$time" --size 960x540 -o "$frames/$((number++)).png"
done
ffmpeg -nostdin -loglevel error -framerate 100/6 -i "$frames/%d.png" -y -filter_complex \
    'scale=480:-1:flags=area,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' "$4"
