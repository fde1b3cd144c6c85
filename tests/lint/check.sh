#!/bin/sh
# Usage: check.sh [--only 'CHECK...'] [FILE...]
# Prints every breach of the code rules in the files, or in the whole tree; status 1 if there is
# one. It reads the compiler's flags from a configured build folder: LINT_BUILD, or ./build.
# shellcheck disable=SC2317 # the checks are called by name
set -u
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
build=$(realpath -m "${LINT_BUILD:-$root/build}")
checks="format tokens layers shell eslint tsc types tidy"
system_flags=$(pkg-config --cflags libadwaita-1 json-glib-1.0 | sed 's/\(^\| \)-I/ -isystem/g')

list_tree() {
    find run .ci data src tests ui/guest -path tests/lint/samples -prune -o -type f -print | sort
}

# Both read file names, relative to the root, from standard input.
for_all() { xargs -r -d '\n' "$@"; }
for_each() { xargs -r -d '\n' -n 1 -P "$(nproc)" "$@"; }

c_files() { printf '%s\n' "$files" | grep "$1"; }

# The compilers here lack Windows's headers; ./run windows checks those files.
for_this_system() { grep -v '/windows/'; }

check_format() { c_files '\.[ch]$' | for_all clang-format-14 --dry-run --Werror; }

# The raw lexer sees only the tokens we typed: none from GLib's macros, strings or comments.
check_tokens() {
    c_files '\.[ch]$' | for_all clang-22 -cc1 -dump-raw-tokens 2>"$scratch/tokens" ||
        { tail "$scratch/tokens"; return 1; }
    place='.*Loc=<(.*)>.*'
    ! sed -En -e "s/^question +'\?'$place/\1: ternary operator/p" \
        -e "s/^raw_identifier +'goto'$place/\1: goto: use g_autoptr and return/p" \
        -e "s/^raw_identifier +'(_?exit|_Exit|quick_exit|(g_)?abort)'$place/\3: \1: return a status/p" \
        "$scratch/tokens" | grep .
}

check_layers() { c_files '\(^\|/\)src/.*\.[ch]$' | for_all awk -f "$here/layers.awk"; }

check_shell() {
    printf '%s\n' "$files" | while read -r file; do
        head -n 1 "$file" | grep -qaE '^#!/bin/sh|^# shellcheck shell=' && echo "$file"
    done | for_all shellcheck --external-sources --format=gcc
}

scripts() { printf '%s\n' "$files" | grep '\.js$'; }

# Only Debian's own Node.js looks in that folder by itself.
check_eslint() {
    scripts | NODE_PATH=/usr/share/nodejs for_all eslint --no-eslintrc --config "$here/eslint.yaml" \
        --format unix --report-unused-disable-directives
}

# The script's types are in its JSDoc. ES2019 is what Safari 14 has in full.
check_tsc() {
    scripts | for_all tsc --allowJs --checkJs --noEmit --strict --noImplicitReturns --skipLibCheck \
        --moduleDetection force --target es2019 --lib es2019,dom --typeRoots "$scratch" \
        --pretty false
}

check_types() {
    # shellcheck disable=SC2086 # a list of flags
    c_files '\(^\|/\)src/.*\.c$' | for_this_system | for_each gcc -S -o /dev/null -std=gnu11 -O2 \
        "@$here/gcc-warnings.txt" -Isrc "-I$build" $system_flags
}

# Version 22 skips the system's headers, and so takes a fifth of 14's time on a file with GTK's.
# A file that is not in the build borrows a neighbour's flags, and may need GTK's on top. The
# analyzer's usual 225,000 nodes would give a third of all the time to a few loops.
tidy() {
    # shellcheck disable=SC2046,SC2086 # a list of flags
    for_each clang-tidy-22 --quiet -p "$scratch" \
        --experimental-custom-checks --config-file="$here/nesting.yaml" \
        $(printf ' --extra-arg=%s' $system_flags -Xclang -analyzer-config -Xclang max-nodes=50000 "$@")
}

# tidy_with HEADER: reading that one is much of a file's time, so it is precompiled. _GNU_SOURCE
# would come too late in the files that ask for it. Without __clang_analyzer__, GLib does not say
# that a failed assertion ends a path.
tidy_with() {
    sources=$(cat)
    [ -n "$sources" ] || return 0
    versions=$(grep -oE -- '-D[A-Z]+_VERSION_[A-Z0-9_=]+' "$build/compile_commands.json" | sort -u)
    # shellcheck disable=SC2086 # lists of flags
    echo "#include <$1>" | clang-22 -x c-header -std=gnu11 -D_GNU_SOURCE -D__clang_analyzer__ \
        $versions $system_flags - -o "$scratch/header.pch" || return 1
    printf '%s\n' "$sources" | tidy -include-pch "$scratch/header.pch" -Xclang -fno-validate-pch
}

# It cannot read gcc's precompiled header.
check_tidy() {
    sed 's/ -fpch-preprocess -include [^ ]*//' "$build/compile_commands.json" \
        >"$scratch/compile_commands.json" || return 1
    c_files '/gui/.*\.c$' | tidy_with adwaita.h
    window_status=$?
    c_files '\.c$' | grep -v /gui/ | for_this_system | tidy_with gio/gio.h && [ "$window_status" = 0 ]
}

if [ "${1:-}" = --only ]; then
    checks=$2
    shift 2
fi
files=
if [ $# -gt 0 ]; then
    files=$(realpath -e --relative-to="$root" -- "$@") || exit 1
fi
cd "$root" || exit 1
[ -n "$files" ] || files=$(list_tree)
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT

status=0
for check in $checks; do
    "check_$check" || status=1
done
exit $status
