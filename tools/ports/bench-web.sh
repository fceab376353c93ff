#!/usr/bin/env bash
# Times frames in Chromium, beside the native baseline's on one thread. Arguments go to `tiltcast bench`.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${build_needs[@]}" chromium=chromium
install_page_tools
"$root/tools/ports/web.sh"
configure "$root/build"
build "$root/build" tiltcast
node "$root/tools/ports/web/tests/bench.js" "$@"
