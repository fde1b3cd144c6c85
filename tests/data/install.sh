#!/bin/sh
# Usage: install.sh BUILD PREFIX
# Installs BUILD, and moves what it installed under its own prefix to PREFIX. meson gets a
# stand-in for BUILD, so that the log from which "ninja uninstall" works stays as it is.
set -eu
# Not in the test's own folder: GLib empties that through links to folders.
stand_in=$(mktemp -d)
trap 'rm -rf "$stand_in"' EXIT
mkdir "$stand_in/meson-logs" "$stand_in/meson-private"
cp "$1"/meson-private/*.dat "$stand_in/meson-private"
ln -s "$1/src" "$1/po" "$1/data" "$stand_in"
meson install -C "$stand_in" --no-rebuild --quiet --destdir "$stand_in/staged"
program=$(find "$stand_in/staged" -type f -name number-baseball-cli)
mv "${program%/*/*}" "$2"
glib-compile-schemas "$2/share/glib-2.0/schemas"
