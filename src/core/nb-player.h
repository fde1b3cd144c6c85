/* Who a player is. That is kept in the player's own progress, which therefore stands for them. */
#pragma once

#include "core/nb-name.h"
#include "core/nb-progress.h"

/* Erasing the progress leaves these keys. */
#define NB_PLAYER_KEYS "player/"

/* Each player has a slot. The first may be unnamed, so there is one more than there are names. */
enum { NB_MOST_PLAYERS = 40, NB_FIRST_SLOT = 1, NB_LAST_SLOT = NB_MOST_PLAYERS + 1 };
enum { NB_HIGHEST_SHIRT_NUMBER = 99, NB_COLOUR_COUNT = 8 };

typedef struct {
    const char *name; /* NULL for the unnamed player */
    guint number;
    guint colour;
} NbPlayerCard;

/* The name lasts until the card is set. */
NbPlayerCard nb_player_get_card(const NbProgress *player);

/* @card has a name from nb_name_read(). The first card also gives the player an id. */
void nb_player_set_card(NbProgress *player, NbPlayerCard card);

gboolean nb_player_is_registered(const NbProgress *player);

/* How other players' files refer to this one: random, and the same under any name. Or NULL. */
const char *nb_player_get_id(const NbProgress *player);

/* "red", as it is stored and styled. */
const char *nb_colour_get_name(guint colour);

/* A stored duel holds ids, and is put into words where no folder is at hand. So the program has one
 * source of players, which may be NULL. The three after it give NULL where there is none such. */
typedef NbProgress *(*NbPlayerSource)(gpointer data, guint slot);
void nb_player_set_source(NbPlayerSource source, gpointer data);

const NbProgress *nb_player_at(guint slot);
const NbProgress *nb_player_find_by_id(const char *id);
const NbProgress *nb_player_find_by_name(const char *name);
