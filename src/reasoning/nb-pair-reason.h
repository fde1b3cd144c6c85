/* A step's reason while it is being written, and the reasons of the techniques with two hints. */
#pragma once

#include "reasoning/nb-step.h"

typedef struct {
    char *name; /* "inning 2" */
    NbResult result;
    guint matches;
    guint digits;
} NbCitedHint;

typedef struct {
    const NbStep *step;
    guint length;
    NbCitedHint first;
    NbCitedHint second;
    GString *text;
} NbReasonDraft;

/* Each adds a sentence that begins with "But", unless there is nothing to recall. */
void nb_reason_draft_recall(const NbReasonDraft *self, NbFactSet facts);
void nb_reason_draft_recall_grounds(const NbReasonDraft *self);

void nb_pair_reason_compare(const NbReasonDraft *self);
void nb_pair_reason_compare_strikes(const NbReasonDraft *self);
void nb_pair_reason_add_up(const NbReasonDraft *self);
