/* A player's shirt, with its number. It is a picture: whatever holds it says whose it is. */
#pragma once

#include "core/nb-player.h"

#include <adwaita.h>

#define NB_TYPE_SHIRT (nb_shirt_get_type())
G_DECLARE_FINAL_TYPE(NbShirt, nb_shirt, NB, SHIRT, AdwBin)

/* A card with no name gets a plain shirt. */
void nb_shirt_show(NbShirt *self, NbPlayerCard card);

/* The name, or what stands for none. */
const char *nb_card_get_title(NbPlayerCard card);

/* "Minsu, number 7", for a screen reader. */
char *nb_card_describe(NbPlayerCard card);

const char *nb_colour_get_title(guint colour);
