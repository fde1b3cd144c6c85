/* The least total straight from its definition, sharing nothing with the real search. Its only
 * shortcut is that n candidates need at least 2n - 1 guesses. */
#pragma once

#include "core/nb-clue.h"

enum { NAIVE_MAX_SIZE = 32 };

typedef struct Naive Naive;

Naive *naive_new(NbRules rules, NbClues clues);
void naive_free(Naive *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Naive, naive_free)

guint naive_total(Naive *self);
guint naive_total_after(Naive *self, NbCode guess);

/* The least total among guesses that could be the secret. */
guint naive_total_of_candidates(Naive *self);
