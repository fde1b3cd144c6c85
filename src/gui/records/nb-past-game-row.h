/* A line of the list of past games. The list view reuses it for one game after another. */
#pragma once

#include "core/nb-record.h"

#include <adwaita.h>

#define NB_TYPE_PAST_GAME_ROW (nb_past_game_row_get_type())
G_DECLARE_FINAL_TYPE(NbPastGameRow, nb_past_game_row, NB, PAST_GAME_ROW, AdwBin)

/* Also names the list's item that it is in. */
void nb_past_game_row_show(NbPastGameRow *self, NbRecord *record);

/* Copies what the game's mode shares, if anything. */
void nb_past_game_row_share(NbPastGameRow *self);
