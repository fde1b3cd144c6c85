#!/bin/sh
# Usage: build-libraries.sh WORK
# Cross-builds the rows of libraries.txt into WORK/stack. Run again, it goes on where it stopped,
# and builds anew a library whose row or source has changed.
# shellcheck disable=SC2317 # the functions are called by name
set -eu

here=$(dirname "$(realpath "$0")")
work=$1
stack=$work/stack
host=x86_64-w64-mingw32ucrt
jobs=$(nproc)

# shellcheck source=data/windows/adapt-sources.sh
. "$here/adapt-sources.sh"

# Build systems. Each gets the folder in the source and the options, and works in ./build.

with_meson() {
    [ -f build/build.ninja ] || meson setup build "$@" --prefix "$stack" --libdir lib \
        --cross-file "$work/stack.ini" --cross-file "$here/cross.ini" --wrap-mode nodownload \
        --auto-features disabled -Ddebug=false -Doptimization="$level"
    ninja -C build -j "$jobs" -k 0 install
}

with_cmake() {
    cmake -B build -G Ninja -S "$@" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
        -DCMAKE_C_COMPILER=$host-gcc -DCMAKE_CXX_COMPILER=$host-g++ \
        -DCMAKE_RC_COMPILER=$host-windres -DCMAKE_FIND_ROOT_PATH="$stack" \
        -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY \
        -DCMAKE_INSTALL_PREFIX="$stack" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="-O$level" \
        -DBUILD_SHARED_LIBS=ON
    ninja -C build -j "$jobs" install
}

with_auto() {
    configure=$PWD/$1/configure
    [ -e "$configure" ] || autoreconf -fi "$1"
    shift
    : >config.h # libintl, built alone, still asks for its parent's.
    mkdir -p build && cd build
    [ -f Makefile ] || "$configure" --host=x86_64-w64-mingw32 --prefix="$stack" --disable-static \
        --disable-dependency-tracking CC=$host-gcc CXX=$host-g++ RC=$host-windres \
        WINDRES=$host-windres DLLTOOL=$host-dlltool CFLAGS="-O$level" "$@"
    make -j "$jobs" install
}

# install_dll PKG_CONFIG_NAME LIBRARY VERSION COMPILER_ARGUMENT...
install_dll() {
    library=$2
    printf 'Name: %s\nDescription:\nLibs: -l%s\nVersion: %s\n' "$1" "$2" "$3" \
        >"$stack/lib/pkgconfig/$1.pc"
    shift 3
    $host-gcc "-O$level" -shared "$@" -o "$stack/bin/lib$library.dll" \
        "-Wl,--out-implib,$stack/lib/lib$library.dll.a"
}

# Debian removes win32/, which both of zlib's own builds for Windows need.
with_zlib() {
    install_dll zlib z "$(sed -n 's/^#define ZLIB_VERSION "\(.*\)"/\1/p' "$1/zlib.h")" \
        -DHAVE_UNISTD_H "$1"/*.c
    cp "$1/zlib.h" "$1/zconf.h" "$stack/include"
}

# Its configure takes MinGW for Unix, so that only makes the single C file.
with_sqlite() {
    mkdir -p build && cd build
    "../$1/configure" --disable-tcl
    make sqlite3.c
    install_dll sqlite3 sqlite3 "$(cat "../$1/VERSION")" -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
    cp sqlite3.h "$stack/include"
}

# One library

unpack() {
    if ls "$work/sources/$name"/*.dsc; then
        dpkg-source --no-copy -x "$work/sources/$name"/*.dsc tree
    else
        mkdir tree
        tar -xf "$work/sources/$name"/*.orig.tar.?z -C tree --strip-components=1
    fi
    (cd tree && adapt "$name")
}

# It runs as a program of its own, because `set -e` does nothing left of an `||`.
build_row() {
    name=$1 level=$2 system=$3 folder=$4
    shift 4
    cd "$work/libraries/$name"
    [ -e unpacked ] || { rm -rf tree build; unpack; }
    touch unpacked
    "with_$system" "tree/$folder" "$@"
    touch "$work/libraries/$name/installed"
}

# Empties the library's folder unless it was made from this row and these files.
prepare_folder() {
    recipe="$* $(ls "$work/sources/$1")"
    folder=$work/libraries/$1
    [ "$(cat "$folder/recipe" 2>/dev/null)" = "$recipe" ] || rm -rf "$folder"
    mkdir -p "$folder"
    echo "$recipe" >"$folder/recipe"
}

build_all() {
    "$here/fetch-sources.sh" "$work"
    mkdir -p "$stack/bin" "$stack/include" "$stack/lib/pkgconfig"
    [ -f "$work/stack.ini" ] || printf "[constants]\nstack = '%s'\n" "$stack" >"$work/stack.ini"
    count=$(grep -cv '^#' "$here/libraries.txt")
    # shellcheck disable=SC2086 # a row is a list of words
    grep -v '^#' "$here/libraries.txt" | cat -n | while read -r number name row; do
        prepare_folder "$name" $row
        [ ! -e "$folder/installed" ] || continue
        log=$work/logs/$name.log
        echo "[$number/$count] $(date +%H:%M) Building $name (build-windows/logs/$name.log)"
        "$0" "$work" "$name" $row </dev/null >"$log" 2>&1 || { tail -n 30 "$log" >&2; exit 1; }
    done
}

shift
if [ $# = 0 ]; then build_all; else build_row "$@"; fi
