/* Asks where to put the career as CSV, writes it there, and says how that went. */
#pragma once

#include "store/nb-store.h"

#include <gtk/gtk.h>

void nb_career_ask_to_export(GtkWidget *parent, NbStore *store);
