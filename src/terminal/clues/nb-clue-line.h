/* The parts of a written line: a label, a guess and an answer, of which any may be missing. */
#pragma once

#include "terminal/clues/nb-token.h"

typedef struct {
    NbTokens label;
    NbTokens guess;  /* one number, or a number for each digit and perhaps one for the line */
    NbTokens answer; /* or whatever else follows the guess */
    NbTokens rest;   /* from the line's next guess on */
    gboolean has_answer;
} NbClueLine;

/* @length is the game's, or 0. @bare_counts is how many counts make an answer without names. */
gboolean nb_clue_line_cut(NbTokens tokens, guint length, guint bare_counts, NbClueLine *line,
                          GError **error);

gboolean nb_clue_line_holds_guess(NbTokens tokens);

/* Refuses a label that holds part of an answer, which would be lost. */
gboolean nb_clue_line_check_label(const NbClueLine *line, GError **error);
