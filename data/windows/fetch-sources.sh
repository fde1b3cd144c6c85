#!/bin/sh
# Usage: fetch-sources.sh WORK
# Downloads each library's source package into WORK/sources/NAME, once. One that could be had only
# without Debian's patches has no .dsc file there.
set -eu

here=$(dirname "$(realpath "$0")")
work=$1

# With lists of its own, so that the system needs no deb-src lines.
apt_sources() {
    apt-get -q -o "Dir::Etc::SourceList=$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt" \
        -o APT::Sandbox::User=root "$@"
}

read_lists() {
    mkdir -p "$work/apt/lists/partial"
    # shellcheck disable=SC2016 # apt's own variables
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
        grep -v -e -backports | sort -u >"$work/apt/sources.list"
    apt_sources update >"$work/logs/apt.log" 2>&1 || tail -n 3 "$work/logs/apt.log" >&2
}

download() {
    apt_sources source --download-only --only-source "$1" && return
    rm -f ./*.dsc ./*.debian.tar.*
    # apt keeps the name of a file that it got only in part.
    tar -tf ./*.orig.tar.?z >/dev/null
}

mkdir -p "$work/logs"
lists_are_read=false
names=$(awk '!/^#/ { print $1 }' "$here/libraries.txt")
for name in $names; do
    folder=$work/sources/$name
    [ ! -d "$folder" ] || continue
    $lists_are_read || read_lists
    lists_are_read=true
    echo "Downloading $name"
    mkdir -p "$folder.part"
    (cd "$folder.part" && download "$name") >"$work/logs/$name.log" 2>&1 ||
        { tail "$work/logs/$name.log" >&2; exit 1; }
    mv "$folder.part" "$folder"
done
