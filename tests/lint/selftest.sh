#!/bin/sh
# Checks the checker: pass.c must be silent, and fail.c must be reported on exactly its BREACH lines.
cd "$(dirname "$0")" || exit 1
./check.sh samples/src/gui/pass.c || exit 1
report=$(./check.sh samples/src/core/fail.c 2>&1) && exit 1
found=$(echo "$report" | sed -n '/: note:/d; s/^.*fail\.c:\([0-9]*\):.*/\1/p' | sort -nu | xargs)
wanted=$(grep -n '/\* BREACH' samples/src/core/fail.c | cut -d: -f1 | xargs)
[ "$found" = "$wanted" ] && exit 0
printf '%s\nfound:  %s\nwanted: %s\n' "$report" "$found" "$wanted"
exit 1
