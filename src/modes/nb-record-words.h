/* A finished game in words, for every list of records and for the CSV. */
#pragma once

#include "modes/nb-mode.h"

/* "Won" */
const char *nb_outcome_get_title(NbOutcome outcome);

/* An NbLabelFunc. A mode that this version lacks goes by its name. */
NbRecordLabels nb_record_words_label(const NbGameState *game);

/* The outcome, or NULL where it goes without saying: a win against nobody. */
const char *nb_record_words_get_tag(const NbGameState *game);

/* "3 digits · Secret 713 · 1:07 · Coached", and what the mode adds. @spell writes the secret. */
char *nb_record_words_dup_details(const NbGameState *game, NbCodeText (*spell)(NbCode code));

/* "2026-12-25 13:52", as the clock read where the game was played. */
char *nb_record_words_dup_date(const NbGameState *game);
