#!/usr/bin/env bash
# sources.sh web|windows|linux OUT.tar.gz: gathers what the LGPL asks to have published beside a packed
# game: those of the player's libraries that are under it, and the source that builds the player.
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=tools/ports/private_apt.sh
source "$root/tools/ports/private_apt.sh"

fail() {
    echo "$1" >&2
    exit "${2:-1}"
}

[[ $# -eq 2 && $1 =~ ^(web|windows|linux)$ ]] || fail "Usage: $0 web|windows|linux OUT.tar.gz" 2
output=$2
list=$root/build/tiltcast-data/players/$1/licences/sources.txt
[[ -f $list ]] || fail "The player for $1 is not built; 'tiltcast pack' gives the command."
[[ ! -e $output ]] || fail "$output is there already; remove it, or give another name."
mapfile -t packages < <(awk '$1 ~ /^(libsndfile|mpg123|lame)$/ { print $1 "=" $2 }' "$list")
[[ ${#packages[@]} -gt 0 ]] || fail "$list names no versions; build the player again."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/sources/{libraries,tiltcast}
list_sources
for part in --tar-only --diff-only; do # the makers' archives, and Debian's changes
    (cd "$work/sources/libraries" && private_apt source "$part" "${packages[@]}") ||
        fail "Cannot fetch ${packages[*]}. If they have been replaced, see https://snapshot.debian.org."
done
parts=(CMakeLists.txt LICENSE README.md docs engine game tests tools textures/interface/built_in_font.png)
tar -C "$root" --exclude=node_modules -cf - "${parts[@]}" | tar -C "$work/sources/tiltcast" -xf -
tar -C "$work" --owner=0 --group=0 -czf "$work/sources.tar.gz" sources
mv "$work/sources.tar.gz" "$output"
echo "Wrote $output. Publish it in the same place as the game." >&2
