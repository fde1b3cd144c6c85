/* Whom a duel is against: the computer at one of its levels, or a friend. */
#pragma once

#include "modes/duel/nb-duelist.h"

typedef struct {
    const char *name;  /* in stored games */
    const char *title; /* this and the next are yet to be translated */
    const char *blurb;
    NbLevel level;
    guint starter; /* between friends, the player who has the top: 0 for Player 1 */
} NbOpponent;

/* Both return NULL when there is no such opponent. The first is the default. */
const NbOpponent *nb_opponent_at(guint index);
const NbOpponent *nb_opponent_find(const char *name);

/* The friend, in a duel that the player @starter begins. */
const NbOpponent *nb_opponent_get_friend(guint starter);

gboolean nb_opponent_is_friend(const NbOpponent *self);

/* What plays the bottom side against the player. */
NbDuelist *nb_opponent_new_duelist(const NbOpponent *self, NbRules rules, guint32 seed);

/* Which player, from 0, has @side; and so also which side that player has. */
guint nb_opponent_find_player(const NbOpponent *self, guint side);

/* What to call @side of a duel against @self: "You" and "Ace", or "Player 1" and "Player 2". */
const char *nb_opponent_name_side(const NbOpponent *self, guint side);

/* A duel's mode_text, and its inverse, which gives NULL for any other text. */
char *nb_opponent_dup_text(const NbOpponent *self, guint32 seed);
const NbOpponent *nb_opponent_read_text(const char *text, guint32 *seed);
