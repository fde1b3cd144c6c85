#!/bin/sh
# Usage: package.sh WORK
# Builds the game against WORK/stack, and leaves the installer and its sources in WORK.
set -eu

here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
work=$1
stack=$work/stack
app=$work/NumberBaseball
host=x86_64-w64-mingw32ucrt
installer=$work/NumberBaseball-setup.exe
archive=$work/NumberBaseball-sources.tar
warning=$work/DO-NOT-PUBLISH.txt
most_bytes=15000000

# The tests are configured too, but built only when they are to run.
build_game() {
    [ -f "$work/game/build.ninja" ] || meson setup "$work/game" "$root" --prefix / -Ddebug=false \
        --cross-file "$work/stack.ini" --cross-file "$here/cross.ini" >"$work/logs/game.log"
    ninja -C "$work/game" src/gui/number-baseball.exe src/terminal/number-baseball-cli.exe \
        src/server/nb-server.dll po/ko/LC_MESSAGES/number-baseball.mo
    meson install -C "$work/game" --no-rebuild --destdir "$app" --quiet
}

# Copies the DLLs that a file imports, and theirs. What we did not build is Windows's own.
copy_imports() {
    for name in $($host-objdump -p "$1" | sed -n 's/.*DLL Name: //p'); do
        [ ! -e "$app/bin/$name" ] || continue
        if [ -e "$stack/bin/$name" ]; then
            cp "$stack/bin/$name" "$app/bin"
            (copy_imports "$stack/bin/$name")
        elif [ -e "$($host-gcc -print-file-name="$name")" ]; then
            echo "$1 needs the compiler's $name, which is not shipped." >&2
            return 1
        fi
    done
}

copy_libraries() {
    cp "$($host-gcc -print-file-name=libwinpthread-1.dll)" "$app/bin"
    rm -f "$app"/lib/*/*.dll.a
    for program in "$app"/bin/*.exe "$app"/lib/*/*.dll; do copy_imports "$program"; done
    $host-strip "$app"/bin/* "$app"/lib/*/*.dll
    cp "$stack"/share/glib-2.0/schemas/org.gtk.gtk4.*.xml "$app/share/glib-2.0/schemas"
    glib-compile-schemas "$app/share/glib-2.0/schemas"
    rm "$app"/share/glib-2.0/schemas/*.xml
    for domain in glib20 gtk40 libadwaita; do
        cp "$stack/share/locale/ko/LC_MESSAGES/$domain.mo" "$app/share/locale/ko/LC_MESSAGES"
    done
}

# draw_icons SIZE SVG... To GTK, black in a .symbolic.png is the colour of the text.
draw_icons() {
    size=$1
    shift
    for svg; do
        png=$work/icons/hicolor/${size}x$size/apps/$(basename "$svg" .svg).symbolic.png
        [ -n "$(find "$png" -newer "$svg" 2>/dev/null)" ] ||
            rsvg-convert -s "$work/black.css" -w "$size" "$svg" -o "$png"
    done
}

# No SVG loader is shipped. Nor is an index.theme: one that lacks GTK's own folders crashes it.
copy_icons() {
    echo 'rect,circle,path { fill: #000 !important; }' >"$work/black.css"
    for size in 16 32 48 64 128 256; do
        mkdir -p "$work/icons/hicolor/${size}x$size/apps"
        rsvg-convert -w $size "$root"/data/icons/hicolor/scalable/apps/*.svg \
            -o "$work/icons/hicolor/${size}x$size/apps/org.numberbaseball.NumberBaseball.png"
    done
    for size in 16 32 48 64; do
        draw_icons $size "$root"/ui/icons/*.svg \
            "$work"/libraries/libadwaita-1/tree/src/icons/scalable/actions/*.svg
    done
    draw_icons 32 "$work"/libraries/gtk4/tree/gtk/icons/scalable/*/*-symbolic.svg
    cp -R "$work/icons" "$app/share"
}

# copy_licence PACKAGE NAME FILE... Debian's copyright file names each part's authors.
copy_licence() {
    tree=$work/libraries/$1/tree
    text=$app/licenses/$2.txt
    shift 2
    for file; do
        case $file in /*) cat "$file" ;; *) cat "$tree/$file" ;; esac
    done >"$text"
    [ ! -f "$tree/debian/copyright" ] || cat "$tree/debian/copyright" >>"$text"
}

copy_licences() {
    mkdir "$app/licenses"
    cp "$root/LICENSE" "$app/licenses/Number Baseball.txt"
    cp "$here/notice.txt" "$app/licenses/README.txt"
    grep -v '^#' "$here/licences.txt" | sed 's/ *| */|/g' |
        while IFS='|' read -r package name licence files; do
            # shellcheck disable=SC2086 # a list of files
            copy_licence "$package" "$name" $files
            echo "$name: $licence" >>"$app/licenses/README.txt"
        done
}

# The uninstaller deletes by name, so that whatever else is in the folder stays.
list_removals() {
    # shellcheck disable=SC2016 # NSIS's own variable
    find "$app" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' \
        -o -printf 'Delete "$INSTDIR/%P"\n' | tr / '\134'
}

make_installer() {
    list_removals >"$work/removals.nsh"
    makensis -V2 -WX -INPUTCHARSET UTF8 "-DWORK=$work" "-DKIBIBYTES=$(du -sk "$app" | cut -f1)" \
        "-DVERSION=$(sed -n 's/.*NB_VERSION "\(.*\)"/\1/p' "$work/game/nb-config.h")" \
        "$here/installer.nsi"
    [ "$(stat -c %s "$installer")" -le $most_bytes ] ||
        { echo "$installer is larger than $most_bytes bytes." >&2; return 1; }
}

archive_sources() {
    tar -cf "$archive" --owner=0 --group=0 -C "$work" sources -C "$root" \
        LICENSE README.md run meson.build meson_options.txt data docs po src tests ui
}

warn_of_missing_patches() {
    unpatched=$(awk '!/^#/ { print $1 }' "$here/libraries.txt" | while read -r name; do
        [ -n "$(find "$work/sources/$name" -name '*.dsc')" ] || echo "$name"
    done | xargs)
    [ -n "$unpatched" ] || return 0
    cat >"$warning" <<TEXT
Do not publish this build. These libraries could be had only without Debian's patches, which may
include security fixes: $unpatched
To try again, delete their folders in build-windows/sources and repeat ./run windows.
TEXT
    cat "$warning" >&2
}

rm -rf "$app" "$installer" "$archive" "$warning"
echo 'Building the game'
build_game
echo 'Making the installer'
copy_libraries
copy_icons
copy_licences
make_installer
archive_sources
(cd "$work/.." && du -h --apparent-size "${work##*/}"/NumberBaseball-*)
warn_of_missing_patches
