/* What the duel page says. */
#pragma once

#include "modes/duel/nb-duel.h"

/* The secret that @side hid: "Player 2’s number". */
char *nb_duel_dup_owner(NbDuel *duel, guint side);

/* The score of the friends' series, or NULL. */
char *nb_duel_dup_series(NbDuel *duel);

/* What the entry asks of whoever throws next. */
char *nb_duel_dup_prompt(NbDuel *duel);

/* The other side's last throw and what follows from it, to stand in the prompt's place; or NULL. */
char *nb_duel_dup_news(NbDuel *duel);

/* Whose turn it is, where that is not plain; or NULL. */
char *nb_duel_dup_call(NbDuel *duel);

/* Below the verdict: both secrets, and the friends' series or else the heading of @record, which
 * may be NULL. */
char *nb_duel_dup_details(NbDuel *duel, const NbRecord *record);
