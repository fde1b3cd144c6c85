/* On GTK 4.8 Orca is silent on changed labels, alerts and toasts. It does speak a new description
 * or name of the focused control, so announcements go into its description. Where GTK has a call
 * for them, only the news that is read together with a new focus does. */
#include "gui/a11y/nb-announcer.h"

#include "gui/a11y/nb-announce-call.h"
#include "gui/a11y/nb-reader-focus.h"

/* Orca reads a control's description a moment after it gets the focus, and the focus comes back a
 * moment after a dialog closes. News in either moment would be lost, or spoken twice. */
enum { READING_MS = 400, RETURNING_MS = 1000 };

typedef struct {
    GtkWindow *window;
    GPtrArray *pending;
    GtkWidget *renamed; /* weak */
    GtkWidget *speaker; /* weak */
    char *old_name;     /* of the renamed control */
    char *spoken;
    gboolean focus_is_new;
    gboolean is_away; /* the window has lost the focus, to a dialog or to another program */
    guint source;
} Announcer;

static G_DEFINE_QUARK(nb_announcer, announcer)
static G_DEFINE_QUARK(nb_accessible_name, name)

static void report(GtkWidget *widget, GtkAccessibleProperty property, const char *text)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, text, -1);
}

static const char *get_name(GtkWidget *widget)
{
    return g_object_get_qdata(G_OBJECT(widget), name_quark());
}

/* Old news must not be read again when the focus comes back. */
static void hush(GtkWidget *speaker)
{
    g_autofree char *tooltip = NULL;

    if (speaker != NULL) {
        tooltip = g_strconcat("", gtk_widget_get_tooltip_text(speaker), NULL);
        report(speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tooltip);
    }
}

/* The full stop makes the voice pause between two announcements. */
static void append_sentence(GString *text, const char *sentence)
{
    if (text->len > 0 && strchr(".!?", text->str[text->len - 1]) == NULL &&
        !g_str_has_suffix(text->str, "…")) {
        g_string_append_c(text, '.');
    }
    if (text->len > 0) {
        g_string_append_c(text, ' ');
    }
    g_string_append(text, sentence);
}

static gboolean focus_has_role(const Announcer *self, GtkAccessibleRole role)
{
    return gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(nb_reader_focus_get(self->window))) ==
           role;
}

/* Orca 48 skips the name of a group that it enters from a list, and says its description twice. */
static gboolean enters_group(const Announcer *self)
{
    return nb_announce_call_exists() && self->focus_is_new &&
           focus_has_role(self, GTK_ACCESSIBLE_ROLE_GROUP);
}

static gboolean is_spoken_anyway(const Announcer *self, const char *sentence)
{
    GtkWidget *focus = nb_reader_focus_get(self->window);

    return (self->focus_is_new || self->renamed == focus) && !enters_group(self) &&
           g_strcmp0(sentence, get_name(focus)) == 0;
}

static GString *join_pending(const Announcer *self)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < self->pending->len; i++) {
        const char *sentence = self->pending->pdata[i];

        if (!is_spoken_anyway(self, sentence)) {
            append_sentence(text, sentence);
        }
    }
    return text;
}

static void speak_pending(Announcer *self)
{
    GString *text = join_pending(self);

    /* The same text twice is no change, and would be spoken once. */
    if (text->len > 0 && g_strcmp0(text->str, self->spoken) == 0) {
        g_string_append_c(text, ' ');
    }
    g_free(self->spoken);
    self->spoken = g_string_free(text, FALSE);
    g_ptr_array_set_size(self->pending, 0);
    g_set_weak_pointer(&self->speaker, nb_reader_focus_get(self->window));
    report(self->speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, self->spoken);
}

/* Not hush(): Orca is still on that control, and would read its tooltip. */
static void forget_description(const Announcer *self)
{
    if (self->speaker != NULL) {
        report(self->speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");
    }
}

static gboolean has_unspoken_name(const Announcer *self)
{
    return self->renamed == nb_reader_focus_get(self->window) && self->old_name != NULL &&
           get_name(self->renamed) != NULL &&
           !g_str_equal(self->old_name, get_name(self->renamed)) &&
           nb_change_may_go_unspoken(self->old_name, get_name(self->renamed));
}

static void announce_pending(Announcer *self)
{
    g_autoptr(GString) text = join_pending(self);

    if (has_unspoken_name(self)) {
        append_sentence(text, get_name(self->renamed));
    }
    g_ptr_array_set_size(self->pending, 0);
    if (text->len > 0) {
        forget_description(self);
        nb_announce_call(self->window, text->str);
    }
}

static void speak_name(Announcer *self)
{
    if (self->renamed != NULL) {
        report(self->renamed, GTK_ACCESSIBLE_PROPERTY_LABEL, get_name(self->renamed));
        g_clear_weak_pointer(&self->renamed);
    }
}

/* News for a label waits at launch, since a later report of the focus would not bring it out. */
static void tell_news(Announcer *self, gboolean is_label)
{
    const gboolean has_joined = nb_reader_focus_has_joined(self->window);
    const gboolean comes_with_focus =
        self->is_away || (self->focus_is_new && !is_label && !enters_group(self));

    if (nb_announce_call_exists() && has_joined && !comes_with_focus) {
        announce_pending(self);
    } else if (self->pending->len > 0 && (has_joined || !is_label)) {
        speak_pending(self);
    }
}

/* What happened comes first, then the new name, which is the next question. With the focus, Orca
 * reads the description of anything but a label. */
static void speak(Announcer *self)
{
    const gboolean is_label = focus_has_role(self, GTK_ACCESSIBLE_ROLE_LABEL);

    if (self->focus_is_new && is_label) {
        nb_reader_focus_repeat(self->window);
    }
    tell_news(self, is_label);
    speak_name(self);
    if (self->focus_is_new && !is_label) {
        nb_reader_focus_repeat(self->window);
    }
}

static gboolean speak_cb(Announcer *self)
{
    GtkWidget *last_speaker = self->speaker;
    const gboolean is_being_read = self->pending->len > 0 && self->focus_is_new;

    self->source = 0;
    speak(self);
    self->focus_is_new = FALSE;
    if (last_speaker != nb_reader_focus_get(self->window)) {
        hush(last_speaker);
    }
    if (is_being_read && gtk_window_is_active(self->window)) {
        self->source = g_timeout_add(READING_MS, G_SOURCE_FUNC(speak_cb), self);
    }
    return G_SOURCE_REMOVE;
}

/* The idle runs ahead of the screen reader's questions about what it has heard so far. */
static void speak_soon(Announcer *self)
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

static void focus_moved_cb(Announcer *self)
{
    if (!nb_reader_focus_is_repeating(GTK_WIDGET(self->window))) {
        self->focus_is_new = TRUE;
        g_clear_handle_id(&self->source, g_source_remove);
        speak_soon(self);
    }
}

static void active_changed_cb(Announcer *self)
{
    self->is_away = !gtk_window_is_active(self->window);
    if (self->is_away) {
        forget_description(self);
    } else {
        focus_moved_cb(self);
    }
}

static void joined_cb(GtkWindow *window)
{
    speak_soon(g_object_get_qdata(G_OBJECT(window), announcer_quark()));
}

static void free_announcer(Announcer *self)
{
    g_clear_handle_id(&self->source, g_source_remove);
    g_clear_weak_pointer(&self->renamed);
    g_clear_weak_pointer(&self->speaker);
    g_ptr_array_unref(self->pending);
    g_free(self->old_name);
    g_free(self->spoken);
    g_free(self);
}

void nb_announcer_install(GtkWindow *window)
{
    Announcer *self = g_new0(Announcer, 1);

    self->window = window;
    self->pending = g_ptr_array_new_with_free_func(g_free);
    g_object_set_qdata_full(G_OBJECT(window), announcer_quark(), self,
                            (GDestroyNotify)free_announcer);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved_cb), self);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(active_changed_cb), self);
    nb_reader_focus_watch(window, joined_cb);
}

static Announcer *find_announcer(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);

    if (root == NULL) {
        return NULL;
    }
    return g_object_get_qdata(G_OBJECT(root), announcer_quark());
}

void nb_announce(GtkWidget *widget, const char *text)
{
    Announcer *self = find_announcer(widget);

    if (self != NULL && text != NULL && text[0] != '\0') {
        g_ptr_array_add(self->pending, g_strdup(text));
        speak_soon(self);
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

void nb_announcer_wait(GtkWidget *widget, gboolean waits)
{
    Announcer *self = find_announcer(widget);

    if (self == NULL || self->is_away || self->focus_is_new || self->pending->len == 0) {
        return;
    }
    g_clear_handle_id(&self->source, g_source_remove);
    if (waits) {
        self->source = g_timeout_add(READING_MS, G_SOURCE_FUNC(speak_cb), self);
    } else {
        speak_soon(self);
    }
}

static void rename_soon(Announcer *self, GtkWidget *widget)
{
    if (self->renamed != widget) {
        speak_name(self);
        g_free(self->old_name);
        self->old_name = g_strdup(get_name(widget));
    }
    g_set_weak_pointer(&self->renamed, widget);
    speak_soon(self);
}

void nb_set_accessible_name(GtkWidget *widget, const char *name)
{
    Announcer *self = find_announcer(widget);

    if (g_strcmp0(name, get_name(widget)) == 0) {
        return;
    }
    if (self != NULL && widget == nb_reader_focus_get(self->window)) {
        rename_soon(self, widget);
    } else {
        report(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    }
    g_object_set_qdata_full(G_OBJECT(widget), name_quark(), g_strdup(name), g_free);
}

void nb_report_checked_cb(GtkToggleButton *button)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_CHECKED,
                                gtk_toggle_button_get_active(button), -1);
}
