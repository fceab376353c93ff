#!/usr/bin/env bash
# tools/fuzz.sh [SECONDS [READER...]]: fuzzes each reader under ASan and UBSan, by default for five
# minutes. Each starts from tests/fuzz/seeds/READER, and keeps what it learns in build-asan/corpus.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

folder=$root/build-asan
seconds=${1:-300}
readers=("${@:2}")
if [[ ${#readers[@]} -eq 0 ]]; then
    mapfile -t readers < <(basename -s .c "$root"/tests/fuzz/fuzz_*.c | sed 's/^fuzz_//')
fi

install_missing "${build_needs[@]}" libcmocka-dev=cmocka
configure_sanitized "$folder" address,undefined -DTILTCAST_FUZZ=ON
build "$folder" "${readers[@]/#/fuzz_}"

# A reader's dictionary is the words that its sources have in quotes.
declare -A sources=([map]=engine/src/map [obj]=engine/src/models [tiled]=tools/import/tiled
    [picture]=engine/src/pictures [wad]=tools/import/doom [doom_text]=tools/import/doom
    [tiled_project]=tools/import/tiled [settings]=game/interface [script]=game/script)

for reader in "${readers[@]}"; do
    corpus=$folder/corpus/$reader
    seeds=$root/tests/fuzz/seeds/$reader
    mkdir -p "$corpus"
    [[ -d $seeds ]] || seeds=$corpus
    grep -rhoE '"[A-Za-z_][A-Za-z0-9_]{0,24}"' "$root/${sources[$reader]:-game/rules}" |
        sort -u >"$corpus.dict"
    if ! "$folder/tests/fuzz_$reader" -seed="${SEED:-1}" -max_total_time="$seconds" -timeout=20 \
        -dict="$corpus.dict" -artifact_prefix="$folder/" "$corpus" "$seeds" 2>"$corpus.log"; then
        tail -n 60 "$corpus.log"
        exit 1
    fi
    echo "$reader: $(tail -n 1 "$corpus.log")"
done
