/* The guesses and answers of one log or argument so far, under one assumption about its length and
 * numbering. */
#pragma once

#include "core/nb-clue.h"
#include "terminal/clues/nb-table.h"

enum { NB_MAX_CLUES = 1000 };

typedef struct {
    NbRules rules;
    gboolean is_length_given;
    gboolean is_numbered; /* a log's lines begin with a number that nothing sets off */
    GArray *clues;
    guint first_line;        /* of the first clue; 0 in an argument */
    gboolean is_far_fetched; /* it may dispute another reading, but not stand alone */
    gboolean has_cows;
    gboolean has_lone_b;
} NbReading;

/* Lines count from 1, and 0 is none. */
typedef struct {
    NbReading *reading;
    gboolean is_argument;
    guint line;
    guint blamed;
    NbTable table;        /* of the last text before the first guess */
    gboolean needs_order; /* there are bare counts that no header names */
    NbEntry entry;        /* the last guess */
    guint entry_line;
    guint guesses;
    int first_number;
    gboolean is_waiting; /* for its answer */
    char *unread;        /* the first text since, which may be meant as the answer */
    guint unread_line;
    NbCode secret;    /* once a guess has won */
    gboolean is_over; /* a further guess would be of another game */
} NbScorecard;

gboolean nb_scorecard_read_clues(NbScorecard *self, NbOutline rest, gboolean is_row,
                                 GError **error);
gboolean nb_scorecard_read_answer(NbScorecard *self, NbOutline *rest, gboolean is_row,
                                  GError **error);
gboolean nb_scorecard_check_answered(NbScorecard *self, GError **error);

gboolean nb_scorecard_refuse_order(GError **error);

/* One guess, as a game takes it. With a length of 0 in @rules, it decides the length. */
gboolean nb_clue_read_code(const char *text, NbRules *rules, NbCode *code, GError **error);
