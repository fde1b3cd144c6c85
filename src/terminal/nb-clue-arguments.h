/* The one way from a command's arguments to clues, and what every such command says of them. */
#pragma once

#include "terminal/clues/nb-clue-reader.h"

/* "-" is standard input. @rules are as for nb_clue_reader_new(). Warnings go to standard error.
 * NULL, with @error for nb_options_report(), if anything cannot be read. */
NbClueReader *nb_clue_arguments_read(NbRules rules, char **arguments, GError **error);

/* For people, before anything else: the clues as they were read. */
void nb_clue_arguments_print(NbClues clues);
void nb_clue_arguments_print_one(NbClues clues, guint index);

/* For people, where no number fits: says so if one would with --zero. */
void nb_clue_arguments_suggest_zero(NbRules rules, NbClues clues);
