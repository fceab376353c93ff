#!/usr/bin/env bash
# Checks the format and the lint rules of all the code, or of the C files given.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${build_needs[@]}" libcmocka-dev=cmocka clang-format=clang-format \
    clang-tidy=clang-tidy shellcheck=shellcheck mypy=mypy jq=jq lua-check=luacheck
cd "$root"
if [[ $# -eq 0 ]]; then
    shellcheck .ci/run tools/*.sh tools/ports/*.sh tools/pack/*.sh
    luacheck --quiet game docs maps tests/script
    mypy --strict --cache-dir=/dev/null tools/compare/compare.py
    mapfile -t files < <(find docs engine game tools tests -name '*.[ch]')
    set -- "${files[@]}"
fi
clang-format --dry-run --Werror "$@"

# Kernels are the same source for every instruction set, so each is read once, as one or another.
configure build
mkdir -p build/lint
jq 'group_by(.file) | to_entries | map(.value[.key % (.value | length)])' \
    build/compile_commands.json >build/lint/compile_commands.json
jq -r '.[].file' build/lint/compile_commands.json | grep -Fxf <(realpath "$@") |
    xargs -P "$jobs" -n 8 clang-tidy -p build/lint --quiet 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
