/* Whom a duel is against: the computer as one of its clubs, or a friend. */
#pragma once

#include "core/nb-player.h"
#include "modes/duel/nb-duelist.h"

typedef struct {
    const char *name;  /* in stored games */
    const char *title; /* this and the next two are yet to be translated */
    const char *short_title;
    const char *blurb; /* a club's habit */
    NbLevel level;
    guint starter;        /* between friends, the player who has the top: 0 for Player 1 */
    const char *seats[2]; /* who the two friends are, as it is stored; NULL against the computer */
} NbOpponent;

/* Both return NULL when there is no such opponent. The clubs are at their levels. No opponent is
 * ever freed, and equal ones are the same pointer. */
const NbOpponent *nb_opponent_at(guint index);
const NbOpponent *nb_opponent_find(const char *choice);

/* The same friends, in a duel that the player @starter begins. */
const NbOpponent *nb_opponent_with_starter(const NbOpponent *self, guint starter);

/* The choice for the same friends, but with @name for the player @index. That is the registered
 * player who has it, or else a guest; NULL is a guest with no name. Fails if the other has it. */
char *nb_opponent_dup_choice(const NbOpponent *self, guint index, const char *name, GError **error);

/* The same with @player, if registered, as the first of two friends who have no names. */
const NbOpponent *nb_opponent_with_host(const NbOpponent *self, const NbProgress *player);

/* Of the player @index, if that is or was a registered one; else NULL. */
const char *nb_opponent_get_id(const NbOpponent *self, guint index);

/* The same while they are registered. */
const NbProgress *nb_opponent_find_registered(const NbOpponent *self, guint index);

/* The present name of the player @index. One who has none, or was removed, is "Player 2". */
const char *nb_opponent_name_player(const NbOpponent *self, guint index);

gboolean nb_opponent_is_friend(const NbOpponent *self);

/* What plays the bottom side against the player. */
NbDuelist *nb_opponent_new_duelist(const NbOpponent *self, NbRules rules, guint32 seed);

/* Which player, from 0, has @side; and so also which side that player has. */
guint nb_opponent_find_player(const NbOpponent *self, guint side);

/* What a sentence calls @side of a duel against @self: "You" and "Ace", or the friends' names. */
const char *nb_opponent_name_side(const NbOpponent *self, guint side);

/* A duel's mode_text, and its inverse, which gives NULL for any other text. */
char *nb_opponent_dup_text(const NbOpponent *self, guint32 seed);
const NbOpponent *nb_opponent_read_text(const char *text, guint32 *seed);
