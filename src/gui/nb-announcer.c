/* On GTK 4.8 Orca is silent on changed labels, alerts and toasts. It does speak a new description
 * of the focused widget, so that is where announcements go. */
#include "gui/nb-announcer.h"

typedef struct {
    GtkWindow *window;
    GString *pending;
    guint idle;
    GtkWidget *speaker; /* weak */
    char *spoken;
} Announcer;

static G_DEFINE_QUARK(nb_announcer, announcer)

/* An entry's focus lies in its inner GtkText, which a screen reader does not see. */
static GtkWidget *find_speaker(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus == NULL) {
        return GTK_WIDGET(window);
    }
    if (GTK_IS_TEXT(focus)) {
        return gtk_widget_get_parent(focus);
    }
    return focus;
}

/* Old news must not be read again when the focus comes back. */
static void focus_moved_cb(Announcer *self)
{
    if (self->speaker != NULL && self->speaker != find_speaker(self->window)) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->speaker),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
        g_clear_weak_pointer(&self->speaker);
    }
}

static void speak_cb(Announcer *self)
{
    self->idle = 0;
    /* The same text twice is no change, and would be spoken once. */
    if (g_strcmp0(self->pending->str, self->spoken) == 0) {
        g_string_append_c(self->pending, ' ');
    }
    g_free(self->spoken);
    self->spoken = g_strdup(self->pending->str);
    g_string_truncate(self->pending, 0);
    g_set_weak_pointer(&self->speaker, find_speaker(self->window));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->speaker),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->spoken, -1);
}

static void free_announcer(Announcer *self)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_weak_pointer(&self->speaker);
    g_string_free(self->pending, TRUE);
    g_free(self->spoken);
    g_free(self);
}

static Announcer *announcer_of(GtkWindow *window)
{
    Announcer *self = g_object_get_qdata(G_OBJECT(window), announcer_quark());

    if (self != NULL) {
        return self;
    }
    self = g_new0(Announcer, 1);
    self->window = window;
    self->pending = g_string_new(NULL);
    g_object_set_qdata_full(G_OBJECT(window), announcer_quark(), self,
                            (GDestroyNotify)free_announcer);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved_cb), self);
    return self;
}

/* The full stop makes the voice pause between two announcements. */
static void end_sentence(GString *text)
{
    if (text->len == 0) {
        return;
    }
    if (strchr(".!?", text->str[text->len - 1]) == NULL) {
        g_string_append_c(text, '.');
    }
    g_string_append_c(text, ' ');
}

void nb_announce(GtkWidget *widget, const char *text)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    Announcer *self = NULL;

    if (root == NULL || text == NULL || text[0] == '\0') {
        return;
    }
    self = announcer_of(GTK_WINDOW(root));
    end_sentence(self->pending);
    g_string_append(self->pending, text);
    if (self->idle == 0) {
        self->idle = g_idle_add_once((GSourceOnceFunc)speak_cb, self);
    }
}

void nb_announce_printf(GtkWidget *widget, const char *format, ...)
{
    g_autofree char *text = NULL;
    va_list args;

    va_start(args, format);
    text = g_strdup_vprintf(format, args);
    va_end(args);
    nb_announce(widget, text);
}

void nb_set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
