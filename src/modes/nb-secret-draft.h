/* A secret that is being typed. It lies here so that no widget has to hold its digits. */
#pragma once

#include "core/nb-code.h"

/* One digit more than fits is kept, so that a slip is refused and not cut off unseen. */
typedef struct {
    char digits[NB_MAX_LENGTH + 2];
} NbSecretDraft;

/* Before the digit at @position, or at the end. FALSE if the draft is full. */
gboolean nb_secret_draft_insert(NbSecretDraft *draft, guint position, guint digit);

/* Removes the digits from @start up to @end, or as many of them as there are. */
void nb_secret_draft_cut(NbSecretDraft *draft, guint start, guint end);
guint nb_secret_draft_count(const NbSecretDraft *draft);

/* Empties the draft either way. A refusal, an NB_INPUT_ERROR, names none of its digits. */
gboolean nb_secret_draft_take(NbSecretDraft *draft, NbRules rules, NbCode *secret, GError **error);
