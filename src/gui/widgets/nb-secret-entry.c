#include "gui/widgets/nb-secret-entry.h"

#include "core/nb-input.h"
#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-slots.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbSecretEntry {
    GtkBox parent_instance;
    GtkLabel *refusal;
    GtkLabel *prompt;
    NbSlots *slots;
    GtkEditable *entry;
    GtkButton *button;
    NbSecretDraft *draft;
    gboolean is_drawing_dots;
};

G_DEFINE_FINAL_TYPE(NbSecretEntry, nb_secret_entry, GTK_TYPE_BOX)

enum { PROP_BUTTON = 1 };

static guint submitted_signal;

static void show_draft(NbSecretEntry *self, const char *refusal)
{
    g_autoptr(GString) dots = g_string_new(NULL);

    for (guint i = 0; i < nb_secret_draft_count(self->draft); i++) {
        g_string_append(dots, "●");
    }
    self->is_drawing_dots = TRUE;
    /* Even an empty change makes Orca 43 skip the prompt when the focus comes here next. */
    if (!g_str_equal(gtk_editable_get_text(self->entry), dots->str)) {
        gtk_editable_set_text(self->entry, dots->str);
    }
    self->is_drawing_dots = FALSE;
    gtk_editable_set_position(self->entry, -1);
    nb_label_show_text(self->refusal, refusal);
    nb_widget_set_css_class(GTK_WIDGET(self->slots), "refused", refusal != NULL);
}

static void draft_changed(NbSecretEntry *self, int caret)
{
    const guint count = nb_secret_draft_count(self->draft);

    show_draft(self, NULL);
    gtk_editable_set_position(self->entry, caret);
    nb_announce_printf(GTK_WIDGET(self), ngettext("%u digit typed", "%u digits typed", count),
                       count);
}

/* What is pasted, or comes from an on-screen keyboard, never enters the widget either. */
static void insert_text_cb(NbSecretEntry *self, const char *text, int size, int *position,
                           GtkText *field)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *digits = NULL;

    if (self->is_drawing_dots) {
        return;
    }
    g_signal_stop_emission_by_name(field, "insert-text");

    digits = nb_input_read_digits(text, size, &error);
    if (digits == NULL) {
        nb_secret_entry_refuse(self, error->message);
        return;
    }
    for (const char *at = digits; *at != '\0'; at++) {
        *position += nb_secret_draft_insert(self->draft, (guint)*position, (guint)(*at - '0'));
    }
    draft_changed(self, *position);
}

static void delete_text_cb(NbSecretEntry *self, int start, int end, GtkText *field)
{
    if (self->is_drawing_dots || start == end) {
        return;
    }
    g_signal_stop_emission_by_name(field, "delete-text");
    nb_secret_draft_cut(self->draft, (guint)start, (guint)end);
    draft_changed(self, start);
}

static void submit_cb(NbSecretEntry *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    g_signal_emit(self, submitted_signal, 0);
}

static gboolean key_pressed_cb(NbSecretEntry *self, guint keyval, guint keycode,
                               GdkModifierType state)
{
    const int digit =
        nb_key_find_digit(gtk_widget_get_display(GTK_WIDGET(self)), keyval, keycode, state);

    if (digit >= 0 && (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0) {
        nb_secret_entry_type(self, (guint)digit);
        return GDK_EVENT_STOP;
    }
    if (keyval == GDK_KEY_Escape && nb_secret_draft_count(self->draft) > 0) {
        gtk_editable_delete_text(self->entry, 0, -1);
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkText *field = GTK_TEXT(gtk_editable_get_delegate(NB_SECRET_ENTRY(widget)->entry));

    return gtk_widget_is_focus(GTK_WIDGET(field)) || gtk_text_grab_focus_without_selecting(field);
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
    gtk_button_set_label(NB_SECRET_ENTRY(object)->button, g_value_get_string(value));
}

static void nb_secret_entry_class_init(NbSecretEntryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_BUTTON,
        g_param_spec_string("button", NULL, NULL, "", G_PARAM_WRITABLE));
    widget_class->grab_focus = grab_focus;
    g_type_ensure(NB_TYPE_SLOTS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("widgets/nb-secret-entry"));
    gtk_widget_class_bind_template_child(widget_class, NbSecretEntry, refusal);
    gtk_widget_class_bind_template_child(widget_class, NbSecretEntry, prompt);
    gtk_widget_class_bind_template_child(widget_class, NbSecretEntry, slots);
    gtk_widget_class_bind_template_child(widget_class, NbSecretEntry, entry);
    gtk_widget_class_bind_template_child(widget_class, NbSecretEntry, button);
    gtk_widget_class_bind_template_callback(widget_class, submit_cb);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
    submitted_signal = nb_signal_new(NB_TYPE_SECRET_ENTRY, "submitted", G_TYPE_NONE);
}

/* It is a password entry so that a screen reader does not echo the keys. */
static void nb_secret_entry_init(NbSecretEntry *self)
{
    GtkEditable *field = NULL;

    gtk_widget_init_template(GTK_WIDGET(self));
    field = gtk_editable_get_delegate(self->entry);
    g_object_set(field, "im-module", "gtk-im-context-simple", "input-purpose",
                 GTK_INPUT_PURPOSE_PIN, "invisible-char", g_utf8_get_char("●"), NULL);
    g_signal_connect_swapped(field, "insert-text", G_CALLBACK(insert_text_cb), self);
    g_signal_connect_swapped(field, "delete-text", G_CALLBACK(delete_text_cb), self);
}

void nb_secret_entry_ask(NbSecretEntry *self, const char *prompt, NbSecretDraft *draft)
{
    self->draft = draft;
    gtk_label_set_text(self->prompt, prompt);
    nb_set_accessible_name(GTK_WIDGET(self->entry), prompt);
    show_draft(self, NULL);
}

void nb_secret_entry_set_length(NbSecretEntry *self, guint length)
{
    nb_slots_set_count(self->slots, length);
}

void nb_secret_entry_refuse(NbSecretEntry *self, const char *message)
{
    show_draft(self, message);
    nb_announce(GTK_WIDGET(self), message);
}

void nb_secret_entry_type(NbSecretEntry *self, guint digit)
{
    nb_editable_type_digit(self->entry, digit);
}

void nb_secret_entry_erase(NbSecretEntry *self)
{
    g_signal_emit_by_name(gtk_editable_get_delegate(self->entry), "backspace");
}
