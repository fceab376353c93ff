#!/usr/bin/env bash
# Checks the format and the lint rules of all the code, or of the files given.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${build_needs[@]}" libcmocka-dev=cmocka clang-format=clang-format \
    clang-tidy=clang-tidy shellcheck=shellcheck mypy=mypy jq=jq lua-check=luacheck
cd "$root"
if [[ $# -eq 0 ]]; then
    luacheck --quiet game docs maps tests/script
    mypy --strict --cache-dir=/dev/null tools/compare/compare.py
    mapfile -t files < <(find docs engine game tools tests -name node_modules -prune -o \
        \( -name '*.[ch]' -o -name '*.sh' -o -name '*.js' \) -print)
    set -- .ci/run "${files[@]}"
fi
sources=() shell=() lua=() page=()
for file in "$@"; do
    case $file in
    *.[ch]) sources+=("$file") ;;
    *.sh | .ci/run) shell+=("$file") ;;
    *.lua) lua+=("$file") ;;
    *.js | *.ts) page+=("$file") ;;
    esac
done
[[ ${#shell[@]} -eq 0 ]] || shellcheck -x "${shell[@]}"
[[ ${#lua[@]} -eq 0 ]] || luacheck --quiet "${lua[@]}"
if [[ ${#page[@]} -gt 0 ]]; then # Prettier, ESLint and tsc, on them all
    install_page_tools
    npm run --silent --prefix tools/ports/web lint
fi
[[ ${#sources[@]} -gt 0 ]] || exit 0
set -- "${sources[@]}"
clang-format --dry-run --Werror "$@"

# Kernels are the same source for every instruction set, so each is read once, as one or another.
configure build
mkdir -p build/lint
jq 'group_by(.file) | to_entries | map(.value[.key % (.value | length)])' \
    build/compile_commands.json >build/lint/compile_commands.json
jq -r '.[].file' build/lint/compile_commands.json | { grep -Fxf <(realpath "$@") || true; } |
    xargs -r -P "$jobs" -n 8 clang-tidy -p build/lint --quiet 2>&1 |
    sed '/^[0-9]* warnings\? generated\.$/d'
