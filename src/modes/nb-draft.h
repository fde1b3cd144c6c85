/* A secret that is being typed. It lies here so that no widget has to hold its digits. */
#pragma once

#include "core/nb-code.h"

/* One digit more than fits is kept, so that a slip is refused and not cut off unseen. */
typedef struct {
    char digits[NB_MAX_LENGTH + 2];
} NbDraft;

void nb_draft_type(NbDraft *draft, guint digit);
void nb_draft_erase(NbDraft *draft);

/* Removes the digits from @start up to @end, or as many of them as there are. */
void nb_draft_cut(NbDraft *draft, guint start, guint end);
guint nb_draft_count(const NbDraft *draft);

/* Empties the draft either way. A refusal, an NB_INPUT_ERROR, names none of its digits. */
gboolean nb_draft_take(NbDraft *draft, NbRules rules, NbCode *secret, GError **error);
