/* A ballpark's B, S and O lamps: a row for each, with a lamp for each place. */
#pragma once

#include "core/nb-clue.h"

#include <gtk/gtk.h>

#define NB_TYPE_LAMPS (nb_lamps_get_type())
G_DECLARE_FINAL_TYPE(NbLamps, nb_lamps, NB, LAMPS, GtkGrid)

/* With no @result they are all dark. */
void nb_lamps_show(NbLamps *self, const NbResult *result, guint length);
