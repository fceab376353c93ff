#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. Arguments go to ctest: `-L video`, say.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${build_needs[@]}"
install_missing "${test_needs[@]}" || echo "The tests that need those are skipped." >&2
configure "$root/build" -DTILTCAST_TESTS=ON
build "$root/build"
run_tests "$root/build" "$@"
