#!/usr/bin/env bash
# Builds the player for Windows and tests it under Wine: the suites, the same results as the native
# program, and a packed game in a window. Screenshots go to build-windows/screenshots.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
source "$(dirname "$0")/common.sh"

folder=$root/build-windows
install_missing "${build_needs[@]}" "${test_needs[@]}" wine=wine wine64=/usr/lib/wine/wine64 \
    x11-apps=xwd bsdutils=script
configure "$root/build" -DTILTCAST_TESTS=ON
build "$root/build" tiltcast rendering_same_bytes interface_wine
configure_port windows "$folder" -DTILTCAST_WERROR=ON
build "$folder"

# A Windows of our own, which fetches no extras, adds no menus and opens no debugger.
export WINEPREFIX=$folder/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d'
unset DISPLAY WAYLAND_DISPLAY
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill || true' EXIT
wineserver --persistent # or else each program waits for Wine to start
wine wineboot >/dev/null 2>&1

# compare.sh plays the same recordings as the suite replays_hashes.
run_tests "$folder" -E replays_hashes
run_tests "$root/build" -R rendering_same_bytes
diff "$root/build/picture-hashes.txt" "$folder/picture-hashes.txt"
"$root/tools/ports/compare.sh" wine "$folder/tiltcast.exe"

wineserver --kill # one that started with no display cannot open windows
wineserver --wait
run_tests "$root/build" -C wine -R interface_wine
