/* A ballpark's B, S and O lamps: a row for each, with a lamp for each place.
 * Properties: "length", and the "turn" that lights them; it may be NULL. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_LAMPS (nb_lamps_get_type())
G_DECLARE_FINAL_TYPE(NbLamps, nb_lamps, NB, LAMPS, GtkGrid)
