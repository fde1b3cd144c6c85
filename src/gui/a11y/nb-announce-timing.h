/* For every version of GTK.
 * Picks the moment at which a screen reader will hear news in a window, and hear it once. */
#pragma once

#include <gtk/gtk.h>

typedef struct NbAnnounceTiming NbAnnounceTiming;

/* Called after each request and each move of the focus. Returns whether there was news. */
typedef gboolean (*NbSpeakFunc)(GtkWindow *window, gboolean focus_is_new);

/* It belongs to @window. */
NbAnnounceTiming *nb_announce_timing_new(GtkWindow *window, NbSpeakFunc speak);

void nb_announce_timing_request(NbAnnounceTiming *self);

/* Whether the window has lost the focus, to a dialog or to another program. */
gboolean nb_announce_timing_is_away(const NbAnnounceTiming *self);
