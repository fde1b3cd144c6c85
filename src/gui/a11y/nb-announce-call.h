/* For GTK 4.14 and later, which have a call for announcements. The game is compiled against 4.8,
 * so the call is looked up while it runs. */
#pragma once

#include <gtk/gtk.h>

typedef void (*NbAnnounceFunc)(GtkAccessible *source, const char *text, int priority);

/* GTK's own call, or NULL. */
NbAnnounceFunc nb_announce_call_find(void);

gboolean nb_announce_call_exists(void);
void nb_announce_call(GtkWindow *window, const char *text);

/* Puts @func, which may be NULL, in place of GTK's own: a test can then try both ways on any GTK.
 */
void nb_announce_call_replace(NbAnnounceFunc func);

/* Whether Orca 50 may say nothing of a name or description that changes so: it drops a text that
 * is 85% like the last. */
gboolean nb_change_may_go_unspoken(const char *old_text, const char *new_text);
