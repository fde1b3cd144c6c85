/* Drawing without GL: a board of text needs none, and loading it doubles launch time and memory. */
#pragma once

#include <glib.h>

/* Call it before GTK starts. What the user has set is left alone. */
void nb_renderer_prefer_light(guint gtk_minor_version);
