#include "gui/a11y/nb-announce-timing.h"

#include "gui/a11y/nb-reader-focus.h"

/* Orca reads a control's description a moment after it gets the focus, and the focus comes back a
 * moment after a dialog closes. News in either moment would be lost, or spoken twice. */
enum { READING_MS = 400, RETURNING_MS = 1000 };

struct NbAnnounceTiming {
    GtkWindow *window;
    NbSpeakFunc speak;
    gboolean focus_is_new;
    gboolean is_away;
    guint source;
};

static G_DEFINE_QUARK(nb_announce_timing, timing)

static gboolean speak_cb(NbAnnounceTiming *self)
{
    const gboolean focus_is_new = self->focus_is_new;

    self->source = 0;
    self->focus_is_new = FALSE;
    if (self->speak(self->window, focus_is_new) && focus_is_new &&
        gtk_window_is_active(self->window)) {
        self->source = g_timeout_add(READING_MS, G_SOURCE_FUNC(speak_cb), self);
    }
    return G_SOURCE_REMOVE;
}

/* The idle runs ahead of the screen reader's questions about what it has heard so far. */
void nb_announce_timing_request(NbAnnounceTiming *self)
{
    if (self->source != 0) {
        return;
    }
    if (self->is_away) {
        self->source = g_timeout_add(RETURNING_MS, G_SOURCE_FUNC(speak_cb), self);
    } else {
        self->source = g_idle_add_full(G_PRIORITY_HIGH, G_SOURCE_FUNC(speak_cb), self, NULL);
    }
}

static void focus_moved_cb(NbAnnounceTiming *self)
{
    if (!nb_reader_focus_is_repeating(GTK_WIDGET(self->window))) {
        self->focus_is_new = TRUE;
        g_clear_handle_id(&self->source, g_source_remove);
        nb_announce_timing_request(self);
    }
}

static void active_changed_cb(NbAnnounceTiming *self)
{
    self->is_away = !gtk_window_is_active(self->window);
    if (!self->is_away) {
        focus_moved_cb(self);
    }
}

static void free_timing(NbAnnounceTiming *self)
{
    g_clear_handle_id(&self->source, g_source_remove);
    g_free(self);
}

NbAnnounceTiming *nb_announce_timing_new(GtkWindow *window, NbSpeakFunc speak)
{
    NbAnnounceTiming *self = g_new0(NbAnnounceTiming, 1);

    self->window = window;
    self->speak = speak;
    g_object_set_qdata_full(G_OBJECT(window), timing_quark(), self, (GDestroyNotify)free_timing);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved_cb), self);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(active_changed_cb), self);
    return self;
}

gboolean nb_announce_timing_is_away(const NbAnnounceTiming *self)
{
    return self->is_away;
}
