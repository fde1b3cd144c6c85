/* The three stars, each over its title. Property: "count", how many are earned. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_STAR_ROW (nb_star_row_get_type())
G_DECLARE_FINAL_TYPE(NbStarRow, nb_star_row, NB, STAR_ROW, GtkBox)
