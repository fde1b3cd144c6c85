/* Two children, side by side where there is room for both, and else only the one in front. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_TWIN_PANES (nb_twin_panes_get_type())
G_DECLARE_FINAL_TYPE(NbTwinPanes, nb_twin_panes, NB, TWIN_PANES, GtkWidget)

void nb_twin_panes_set_front(NbTwinPanes *self, const GtkWidget *child);
