/* The puzzle: the clues are given, and exactly one secret fits them. Its choice is a level, or a
 * puzzle of a worksheet. */
#pragma once

#include "modes/nb-mode.h"
#include "modes/sheet/nb-sheet.h"

extern const NbGameKind nb_puzzle_kind;

char *nb_puzzle_dup_printed_choice(NbSheet sheet, guint number, const NbGradedPuzzle *puzzle);

/* The number of the printed puzzle that any mode's @choice names, and its @sheet; or 0. */
guint nb_puzzle_find_on_sheet(const char *choice, NbSheet *sheet);
gboolean nb_puzzle_is_printed(const char *choice);

/* Names the first of the @given clues that a wrong @answer breaks. */
char *nb_puzzle_explain_broken(NbClues given, NbCode answer);
