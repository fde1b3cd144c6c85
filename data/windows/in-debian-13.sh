#!/bin/sh
# Usage, as root: in-debian-13.sh TREE SOURCE COMMAND...
# Runs the command in a Debian 13 tree, which it makes if need be, with SOURCE mounted as /src.
set -eu

tree=$1 source=$2
shift 2

# This system's own Debian mirrors, the one for security among them, but for Debian 13.
list_mirrors() {
    # shellcheck disable=SC2016 # apt's own variables
    apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' |
        sed -En 's/ [a-z]+(-security|-updates)? main$/ trixie\1 main/p' | sort -u
}

make_tree() {
    [ -n "$(list_mirrors)" ] || apt-get update -qq
    mirrors=$(list_mirrors)
    rm -rf "$tree"
    # shellcheck disable=SC2046 # with no mirror, debootstrap takes its own
    unshare --mount debootstrap --variant=minbase trixie "$tree" \
        $(echo "$mirrors" | awk '$3 == "trixie" { print $2; exit }') >"$tree.log"
    [ -z "$mirrors" ] || echo "$mirrors" >"$tree/etc/apt/sources.list"
    echo force-unsafe-io >"$tree/etc/dpkg/dpkg.cfg.d/unsafe-io"
    mkdir "$tree/src"
}

[ -d "$tree/src" ] || make_tree
cp /etc/resolv.conf /etc/hosts "$tree/etc"
# The mounts are the command's alone and end with it, so the tree is always safe to delete.
# shellcheck disable=SC2016 # for the inner shell
exec unshare --mount sh -ec '
    mount --bind "$2" "$1/src"
    mount --rbind /dev "$1/dev"
    mount -t proc proc "$1/proc"
    tree=$1 && shift 2
    exec chroot "$tree" env -u TMPDIR HOME=/root PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 "$@"
' sh "$tree" "$source" "$@"
