/* A result at a glance: "1B" "1S", or a dash for nothing. Screen readers get the words instead.
 * The write-only properties "balls" and "strikes" serve templates. */
#pragma once

#include "core/nb-result.h"

#include <gtk/gtk.h>

#define NB_TYPE_RESULT_CHIPS (nb_result_chips_get_type())
G_DECLARE_FINAL_TYPE(NbResultChips, nb_result_chips, NB, RESULT_CHIPS, GtkBox)

void nb_result_chips_set_result(NbResultChips *self, NbResult result);

/* For chips that are laid out otherwise. A count of 0 hides its label. */
void nb_result_chips_show_counts(GtkLabel *balls, GtkLabel *strikes, NbResult result);
