#!/usr/bin/env bash
# compare.sh COMMAND...: a port's tiltcast, which COMMAND runs, must do just what the native one does.
# Each shipped and released recording is replayed, and a moment of each shipped one is drawn.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/../common.sh"

port=("$@")
cd "$root" # paths are relative, so that every system spells them alike
configure build
build build tiltcast
results=$(mktemp -d build/compare-XXXXXX)
trap 'rm -r "$results"' EXIT

# record NAME COMMAND...: writes what the program gives into a folder of that name.
record() {
    local folder=$results/$1 recording
    mkdir "$folder"
    while read -r recording; do
        "${@:2}" replay "$recording" --json </dev/null | tr -d '\r' >"$folder/${recording//\//-}.json"
    done < <(find maps tests/replays/released -name '*.demo')
    while read -r recording; do
        "${@:2}" shot "$recording" --time 8 --size 640x360 -o "$folder/${recording//\//-}.png" </dev/null
    done < <(find maps -name '*.demo' -not -path 'maps/first-release/*')
}

record native build/tiltcast &
record port "${port[@]}"
wait $!
diff -r "$results/native" "$results/port"
echo "All $(find "$results/port" -type f | wc -l) hashes and pictures are the native ones."
