#!/bin/sh
# Checks the checker: a pass file must be silent, and a fail file reported on exactly its BREACH lines.
cd "$(dirname "$0")" || exit 1

# breaches FILE [OPTION...]
breaches() {
    file=$1
    shift
    report=$(./check.sh "$@" "$file" 2>&1) && return 1
    found=$(echo "$report" | sed -n '/: note:/d; s/^.*fail\.[a-z]*[:(]\([0-9]*\)[:,].*/\1/p' | sort -nu | xargs)
    wanted=$(grep -n '/\* BREACH' "$file" | cut -d: -f1 | xargs)
    [ "$found" = "$wanted" ] && return 0
    printf '%s\nfound:  %s\nwanted: %s\n' "$report" "$found" "$wanted"
    return 1
}

./check.sh samples/src/gui/pass.c samples/pass.js &&
    breaches samples/src/core/fail.c &&
    breaches samples/src/gui/widgets/fail.c --only layers &&
    breaches samples/fail.js
