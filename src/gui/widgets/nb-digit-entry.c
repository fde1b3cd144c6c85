#include "gui/widgets/nb-digit-entry.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-reader-focus.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-slots.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbDigitEntry {
    GtkBox parent_instance;
    NbSlots *slots;
    GtkEditable *entry;
    gboolean enter_is_held;
};

G_DEFINE_FINAL_TYPE(NbDigitEntry, nb_digit_entry, GTK_TYPE_BOX)

enum { LONGEST_TEXT = 256 };

enum { SUBMITTED, STEPPED, ESCAPED, N_SIGNALS };
static guint signals[N_SIGNALS];

static char *dup_message(NbDigitEntry *self, const char *refusal, const char *remark,
                         const char *warning, const char *prompt)
{
    const char *const texts[] = {refusal, remark, warning};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (texts[i] != NULL) {
            return g_strdup(texts[i]);
        }
    }
    if (nb_property_get_flag(self, "small")) {
        return NULL;
    }
    return g_strdup(prompt);
}

static guint count_slots(G_GNUC_UNUSED NbDigitEntry *self, gboolean is_small, guint length)
{
    if (is_small) {
        return 1;
    }
    return length;
}

static void name_cb(NbDigitEntry *self)
{
    nb_set_accessible_name(GTK_WIDGET(self->entry), nb_property_get_text(self, "prompt"));
}

static void drop_refusal(NbDigitEntry *self)
{
    g_object_set(self, "refusal", NULL, NULL);
}

/* A remark on a guess outlasts the clearing of that guess. */
static void text_changed_cb(NbDigitEntry *self)
{
    if (nb_digit_entry_get_text(self)[0] != '\0') {
        g_object_set(self, "remark", NULL, NULL);
    }
    nb_widget_set_css_class(GTK_WIDGET(self), "filled", nb_digit_entry_get_text(self)[0] != '\0');
    drop_refusal(self);
}

static void submit_cb(NbDigitEntry *self)
{
    g_autofree char *text = g_strdup(nb_digit_entry_get_text(self));

    gtk_widget_grab_focus(GTK_WIDGET(self));
    g_signal_emit(self, signals[SUBMITTED], 0, text);
}

/* A held Enter would follow each result with a refusal of the empty entry. */
static gboolean swallow_repeated_enter(NbDigitEntry *self, guint keyval)
{
    const gboolean was_held = self->enter_is_held;

    self->enter_is_held = nb_key_is_enter(keyval);
    return was_held && self->enter_is_held;
}

static void focus_left_cb(NbDigitEntry *self)
{
    if (!nb_reader_focus_is_repeating(GTK_WIDGET(self))) {
        self->enter_is_held = FALSE;
        drop_refusal(self);
    }
}

static void key_released_cb(NbDigitEntry *self, guint keyval)
{
    if (nb_key_is_enter(keyval)) {
        self->enter_is_held = FALSE;
    }
}

/* An empty entry in a dialog leaves Escape to that. */
static gboolean escape(NbDigitEntry *self)
{
    const gboolean has_text = nb_digit_entry_get_text(self)[0] != '\0';

    if (has_text) {
        nb_announce(GTK_WIDGET(self), _("The entry is cleared."));
    }
    nb_digit_entry_set_text(self, "");
    g_signal_emit(self, signals[ESCAPED], 0);
    return has_text || GTK_IS_APPLICATION_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static gboolean key_pressed_cb(NbDigitEntry *self, guint keyval)
{
    if (swallow_repeated_enter(self, keyval)) {
        return GDK_EVENT_STOP;
    }
    if (nb_key_find_step(keyval) != 0 &&
        g_signal_has_handler_pending(self, signals[STEPPED], 0, FALSE)) {
        drop_refusal(self);
        g_signal_emit(self, signals[STEPPED], 0, nb_key_find_step(keyval));
        return GDK_EVENT_STOP;
    }
    return keyval == GDK_KEY_Escape && escape(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkText *field = GTK_TEXT(nb_digit_entry_get_field(NB_DIGIT_ENTRY(widget)));

    return gtk_widget_is_focus(GTK_WIDGET(field)) || gtk_text_grab_focus_without_selecting(field);
}

static void nb_digit_entry_class_init(NbDigitEntryClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    NB_INSTALL_PROPERTIES(klass, {"length", G_TYPE_UINT}, {"refusal", G_TYPE_STRING},
                          {"remark", G_TYPE_STRING}, {"warning", G_TYPE_STRING},
                          {"prompt", G_TYPE_STRING}, {"button", G_TYPE_STRING},
                          {"small", G_TYPE_BOOLEAN}, {"steady", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-digit-entry", NB_TYPE_SLOTS);
    NB_BIND_CHILDREN(klass, NbDigitEntry, slots);
    NB_BIND_CALLBACKS(klass, dup_message, count_slots, name_cb, submit_cb, key_pressed_cb,
                      key_released_cb, focus_left_cb);
    signals[SUBMITTED] = nb_signal_new(NB_TYPE_DIGIT_ENTRY, "submitted", G_TYPE_STRING);
    signals[STEPPED] = nb_signal_new(NB_TYPE_DIGIT_ENTRY, "stepped", G_TYPE_INT);
    signals[ESCAPED] = nb_signal_new(NB_TYPE_DIGIT_ENTRY, "escaped", G_TYPE_NONE);
}

static void nb_digit_entry_init(NbDigitEntry *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_digit_entry_set_field_type(self, GTK_TYPE_ENTRY);
}

/* Any other input method swallows Enter, Backspace and Tab in Hangul mode. */
void nb_digit_entry_set_field_type(NbDigitEntry *self, GType type)
{
    self->entry = g_object_new(type, "width-chars", 1, "max-width-chars", 1, "xalign", 0.5, NULL);
    g_object_set(nb_digit_entry_get_field(self), "im-module", "gtk-im-context-simple",
                 "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "input-hints", GTK_INPUT_HINT_NO_EMOJI,
                 "max-length", LONGEST_TEXT, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->entry), "numeric");
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(submit_cb), self);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(text_changed_cb), self);
    nb_slots_set_entry(self->slots, self->entry);
}

void nb_digit_entry_ask(NbDigitEntry *self, const char *prompt, const char *button)
{
    nb_digit_entry_set_text(self, "");
    g_object_set(self, "small", button == NULL, "prompt", prompt, NULL);
    if (button != NULL) {
        g_object_set(self, "button", button, NULL);
    }
}

void nb_digit_entry_refuse(NbDigitEntry *self, const char *message)
{
    g_object_set(self, "refusal", message, NULL);
    gtk_editable_select_region(self->entry, 0, -1);
    nb_announce(GTK_WIDGET(self), message);
}

void nb_digit_entry_remark(NbDigitEntry *self, const char *remark)
{
    g_object_set(self, "refusal", NULL, "remark", remark, NULL);
}

GtkEditable *nb_digit_entry_get_field(const NbDigitEntry *self)
{
    return gtk_editable_get_delegate(self->entry);
}

const char *nb_digit_entry_get_text(const NbDigitEntry *self)
{
    return gtk_editable_get_text(self->entry);
}

/* Even an empty change makes Orca 43 skip the prompt when the focus comes here next. */
void nb_digit_entry_set_text(NbDigitEntry *self, const char *text)
{
    if (!g_str_equal(text, nb_digit_entry_get_text(self))) {
        gtk_editable_set_text(self->entry, text);
    }
    gtk_editable_set_position(self->entry, -1);
    drop_refusal(self);
}

void nb_digit_entry_press(NbDigitEntry *self, guint digit)
{
    if (nb_slots_are_full(self->slots)) {
        nb_announce(GTK_WIDGET(self), _("The entry is full."));
    } else {
        nb_editable_type_digit(self->entry, digit);
    }
}
