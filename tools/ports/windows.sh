#!/usr/bin/env bash
# Installs what is missing, and builds the player for Windows: build-windows/tiltcast.exe.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
source "$(dirname "$0")/common.sh"

configure_port windows "$root/build-windows" "$@"
build "$root/build-windows" tiltcast
echo "Built $root/build-windows/tiltcast.exe"
