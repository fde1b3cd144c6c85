/* A desktop without a session bus, as under sudo. With one, this changes nothing. */
#pragma once

#include <gtk/gtk.h>

/* Before the first window is made. */
void nb_no_bus_prepare(GApplication *application);

/* Once it is presented. Changes of @settings that cannot be saved then last for this run, and the
 * player is told at the first. */
void nb_no_bus_finish(GtkWindow *window, GSettings *settings);
