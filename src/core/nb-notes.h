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
gboolean nb_notes_are_empty(const NbNotes *notes);
