# shellcheck shell=bash
# Getting Debian's source packages. The lists are kept in the folder $work, which the caller sets.
# shellcheck disable=SC2154

# Runs apt-get on lists of our own, so that the system's settings stay as they are.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceParts="$work/apt/parts" -o Dir::Etc::SourceList=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# Asks for source packages wherever the system gets its binary ones.
list_sources() {
    local parts list file
    eval "$(apt-config shell parts Dir::Etc::SourceParts/d list Dir::Etc::SourceList/f)"
    mkdir -p "$work"/apt/{parts,lists/partial,cache}
    for file in "$list" "$parts"*.list "$parts"*.sources; do
        if [[ -f $file ]]; then
            sed -E '/^deb-src\s/d; s/^deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
                >"$work/apt/parts/${file##*/}"
        fi
    done
    private_apt update || true # a source that has only binary packages need not stop the rest
}
