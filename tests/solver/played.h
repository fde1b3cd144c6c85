/* Seeded games, played to be reviewed. */
#pragma once

#include "solver/nb-review.h"

typedef enum {
    PLAYER_CONSISTENT, /* always a number that fits */
    PLAYER_CARELESS,   /* any number at all, half of the time */
} Player;

const char *player_name(Player player);

/* A GArray of NbClue that ends with the winning guess. */
GArray *play_to_the_end(NbRules rules, Player player, GRand *rand);

/* Not rated yet. @given and @guesses are separated by spaces. */
NbReview *review_of(const char *secret, const char *given, const char *guesses);

/* @count turns that never win, each of which repeats the one before more often than not. */
GArray *play_for_long(NbRules rules, guint count, GRand *rand);
