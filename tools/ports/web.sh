#!/usr/bin/env bash
# Builds the player for browsers into build-web/player, after installing whatever is missing.
set -euo pipefail
# shellcheck source=tools/ports/common.sh
source "$(dirname "$0")/common.sh"

configure_port web "$root/build-web"
build "$root/build-web" player
echo "Built build-web/player. 'tiltcast pack DIR --for web -o OUT' puts a game in it." >&2
