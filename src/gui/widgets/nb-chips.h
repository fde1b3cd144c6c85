/* A result at a glance: "1B" "1S", or a dash for nothing. Screen readers get the words instead.
 * The write-only properties "balls" and "strikes" serve templates. */
#pragma once

#include "core/nb-result.h"

#include <gtk/gtk.h>

#define NB_TYPE_CHIPS (nb_chips_get_type())
G_DECLARE_FINAL_TYPE(NbChips, nb_chips, NB, CHIPS, GtkBox)

void nb_chips_set_result(NbChips *self, NbResult result);

/* For chips that are laid out otherwise. A count of 0 hides its label. */
void nb_chips_show_counts(GtkLabel *balls, GtkLabel *strikes, NbResult result);
