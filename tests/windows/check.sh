#!/bin/sh
# Usage: check.sh WORK
# Runs under Wine, in a new prefix: the suites below the window, the console, the installed game.
set -eu

here=$(dirname "$(realpath "$0")")
work=$1
game=$work/game
suites='windows core store play modes room terminal reasoning solver'

[ -n "${ON_PRIVATE_DISPLAY:-}" ] ||
    ON_PRIVATE_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1366x768x24 -noreset' "$0" "$@"

export WINEPREFIX="$work/wine" WINEPATH="$work/stack/bin;$work/NumberBaseball/bin" WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LOCPATH="$work/locales" LC_ALL=ko_KR.UTF-8
unset LANG LANGUAGE TMPDIR # Debian's Wine 10 crashes if TMPDIR is set

list_programs() {
    for source in "$here/../$1"/test-*.c; do
        name=$(basename "$source" .c)
        grep -q "^$name " "$here/linux-only.txt" || echo "tests/$1/$name.exe"
    done
}

set_value() { wine reg add "$1" /f /v "$2" /t "$3" /d "$4" >/dev/null; }

# A LOGFONT of 9 points, as Windows has, in a font that is here.
print_message_font() {
    printf 'f4ffffff%024d90010000%016d' 0 0
    printf 'NanumGothic' | od -An -tx1 | sed 's/ \(..\)/\100/g' | tr -d '\n'
    printf '%084d' 0
}

make_prefix() {
    mkdir -p "$LOCPATH"
    [ -d "$LOCPATH/$LC_ALL" ] || localedef -i ko_KR -f UTF-8 "$LOCPATH/$LC_ALL" 2>/dev/null
    rm -rf "$WINEPREFIX"
    wine wineboot --init
    cp "$game/tests/windows/wine-keyboard.dll" "$WINEPREFIX/drive_c/windows/system32"
    for layout in 00000409 00000412 e0010412; do
        set_value "HKLM\\System\\CurrentControlSet\\Control\\Keyboard Layouts\\$layout" \
            'Layout File' REG_SZ wine-keyboard.dll
    done
    set_value 'HKCU\Control Panel\Desktop\WindowMetrics' MessageFont REG_BINARY \
        "$(print_message_font)"
    wineserver --wait
    wineserver --persistent
}

# report NAME COMMAND...
report() {
    log=$work/logs/wine-$1.log
    name=$1
    shift
    if "$@" </dev/null >"$log" 2>&1; then
        echo "ok      $name: $(grep '^ok ' "$log" | grep -cv '# SKIP')"
    else
        echo "FAILED  $name (build-windows/logs/wine-$name.log)"
        tail -n 5 "$log"
        status=1
    fi
}

# With no terminal and no LANG, GLib asks Wine for the console's code page and aborts.
# shellcheck disable=SC2046,SC2317 # a list of options; called by report
run_program() {
    LANG=$LC_ALL timeout 900 wine "$game/$1" \
        $(awk '/^\// { print "-s", $1 }' "$here/linux-only.txt")
}

# shellcheck disable=SC2317
wait_for_screen() {
    for _ in $(seq 60); do
        sed 's/\x1b\[[0-9?;]*[A-Za-z]//g' "$screen" | grep -q "$1" && return
        sleep 1
    done
    return 1
}

# Wine's console on a pseudo-terminal: full-width digits go in, and Korean comes out.
# shellcheck disable=SC2317
play_on_console() {
    screen=$work/logs/wine-screen.log
    : >"$screen"
    { wait_for_screen 입력 && printf '７１３\r' && wait_for_screen 스트라이크 && printf '2\r'; } |
        timeout 150 script -qefc \
            "wine $work/NumberBaseball/bin/number-baseball-cli.exe classic --secret 713" "$screen" &&
        wait_for_screen 3스트라이크 && printf '\nok 1 console\n'
}

# A letter that no font has is drawn as a box with its number, and so is missing from the text.
# shellcheck disable=SC2317
write_worksheet() {
    sheet=$WINEPREFIX/drive_c/학습지.pdf
    timeout 150 wine "$work/NumberBaseball/bin/number-baseball.exe" --worksheet 'C:\학습지.pdf' &&
        pdftotext "$sheet" - | grep -q '숫자 야구' && echo 'ok 1 worksheet'
}

run_suite() {
    # shellcheck disable=SC2046 # a list of targets
    ninja -C "$game" --quiet $(list_programs "$1")
    for program in $(list_programs "$1"); do
        report "$(basename "$program" .exe)" run_program "$program"
    done
}

ninja -C "$game" --quiet tests/windows/wine-keyboard.dll
openbox --sm-disable >/dev/null 2>&1 &
trap 'wineserver --kill' EXIT
echo 'Making a Wine prefix'
make_prefix >"$work/logs/wine.log" 2>&1

status=0
report console play_on_console
report worksheet write_worksheet
for suite in $suites; do run_suite "$suite"; done
exit $status
