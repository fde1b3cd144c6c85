/* What is said of a round and of a guest's game, the same on a guest's page and in the window. */
#pragma once

#include "modes/room/nb-round.h"

/* "Home Run Derby" */
const char *nb_round_kind_get_title(NbRoundKind kind);

/* "Round 2 · Home Run Derby" */
char *nb_round_dup_title(const NbRound *round);

/* "Rank 3" */
char *nb_place_describe(guint place);

/* What the guest is to do now or to wait for, or how their game ended. */
char *nb_entry_dup_call(const NbEntry *entry);

/* The clue that a puzzle's answer in @inning, from 1, breaks; or NULL. */
char *nb_entry_dup_remark(const NbEntry *entry, guint inning);

/* The review in a line; NULL while the guest still throws, or if they never did. */
char *nb_entry_dup_review(const NbEntry *entry);

/* Of a duel: the guest's title, or the computer's club. */
char *nb_entry_dup_rival_title(const NbEntry *entry);
