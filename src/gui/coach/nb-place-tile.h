/* One place of the secret, with the digits that can still stand there laid out like the keypad. */
#pragma once

#include "solver/nb-facts.h"

#include <gtk/gtk.h>

#define NB_TYPE_PLACE_TILE (nb_place_tile_get_type())
G_DECLARE_FINAL_TYPE(NbPlaceTile, nb_place_tile, NB, PLACE_TILE, GtkFlowBoxChild)

GtkWidget *nb_place_tile_new(const NbFacts *facts, guint place);
