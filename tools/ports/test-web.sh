#!/usr/bin/env bash
# Builds for WebAssembly, runs the suites under Node, compares with the native build, and plays
# packed games in headless Chromium. Its pictures are left in build-web/screenshots.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${build_needs[@]}" chromium=chromium freedoom=/usr/share/games/doom/freedoom1.wad
install_page_tools
configure_port web "$root/build-web" -DTILTCAST_WERROR=ON
build "$root/build-web"
run_tests "$root/build-web" --exclude-regex replays_hashes # compare.sh replays them all
"$root/tools/ports/compare.sh" node "$root/build-web/tiltcast.js"
node --test --test-reporter=spec "$root"/tools/ports/web/tests/*.test.js
