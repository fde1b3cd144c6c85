/* The player's own marks on the digits. They never affect the game. */
#pragma once

#include "core/nb-rules.h"

typedef enum { NB_MARK_NONE, NB_MARK_OUT, NB_MARK_IN } NbMark;

typedef struct {
    NbMark marks[NB_DIGIT_COUNT];
    NbMark places[NB_MAX_LENGTH][NB_DIGIT_COUNT]; /* out: not here; in: here */
} NbNotes;

/* None, out, in, none. */
void nb_notes_cycle(NbNotes *notes, guint digit);
/* The same for a cell, going on from what nb_notes_complete() shows there. @place counts from 0. */
void nb_notes_cycle_place(NbNotes *notes, guint place, guint digit);

/* Writes each mark that @more has over @notes, as far as @rules have its place and digit. */
void nb_notes_add(NbNotes *notes, const NbNotes *more, NbRules rules);

/* With the bookkeeping filled in where there is no mark: a digit that is out is in no place, and a
 * placed digit is in, is nowhere else and has its place to itself. This is shown and never stored,
 * so it goes with the mark that caused it. */
NbNotes nb_notes_complete(const NbNotes *notes);

gboolean nb_notes_are_empty(const NbNotes *notes);

typedef enum {
    NB_CONFLICT_NONE,
    NB_CONFLICT_SHARED_PLACE,
    NB_CONFLICT_TWO_PLACES,
    NB_CONFLICT_OUT_YET_PLACED,
    NB_CONFLICT_TOO_MANY_IN,
    NB_CONFLICT_TOO_FEW_LEFT,
    NB_CONFLICT_NO_PLACE, /* for a digit that is in */
    NB_CONFLICT_NO_DIGIT, /* for a place */
    NB_CONFLICT_NO_NUMBER /* for a reason less plain */
} NbConflictKind;

typedef struct {
    NbConflictKind kind;
    guint digits; /* a bit for each that is to blame */
    guint places;
} NbConflict;

/* The plainest reason why no number fits @notes, if there is one. It knows nothing of any game. */
NbConflict nb_notes_find_conflict(const NbNotes *notes, NbRules rules);
