/* The players in the order of their names, and a field that narrows them down by name or number.
 * Signal "picked" (the slot; 0 for a guest). */
#pragma once

#include "core/nb-player.h"

#include <gtk/gtk.h>

#define NB_TYPE_PLAYER_LIST (nb_player_list_get_type())
G_DECLARE_FINAL_TYPE(NbPlayerList, nb_player_list, NB, PLAYER_LIST, GtkBox)

/* All but @left_out, which may be NULL. The field shows only if they are many. */
void nb_player_list_offer_others(NbPlayerList *self, const NbProgress *left_out);

/* The registered ones, and a guest, whom the field names. */
void nb_player_list_offer_friends(NbPlayerList *self, const NbProgress *left_out);

const char *nb_player_list_get_typed(NbPlayerList *self);

/* "★ 12", and the same in words. */
char *nb_player_dup_stars(const NbProgress *player);
char *nb_player_describe(const NbProgress *player);
