/* A result in its words: the balls on a round ground, the strikes on a square one. */
#pragma once

#include "core/nb-result.h"

#include <gtk/gtk.h>

#define NB_TYPE_RESULT_CHIPS (nb_result_chips_get_type())
G_DECLARE_FINAL_TYPE(NbResultChips, nb_result_chips, NB, RESULT_CHIPS, GtkBox)

void nb_result_chips_set_result(NbResultChips *self, NbResult result);
