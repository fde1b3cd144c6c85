#include "gui/widgets/nb-digit-entry.h"

#include "core/nb-rules.h"
#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/a11y/nb-reader-focus.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-slots.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbDigitEntry {
    GtkBox parent_instance;
    GtkOrientable *question;
    GtkLabel *prompt;
    GtkLabel *remark;
    GtkLabel *refusal;
    NbSlots *slots;
    GtkEditable *entry;
    GtkButton *button;
    guint length;
    gboolean enter_is_held;
};

G_DEFINE_FINAL_TYPE(NbDigitEntry, nb_digit_entry, GTK_TYPE_BOX)

enum { SUBMITTED, STEPPED, ESCAPED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void show_refusal(NbDigitEntry *self, const char *message)
{
    nb_label_show_text(self->refusal, message);
    nb_widget_set_css_class(GTK_WIDGET(self->slots), "refused", message != NULL);
}

/* A remark on a guess outlasts the clearing of that guess. */
static void text_changed_cb(NbDigitEntry *self)
{
    if (nb_digit_entry_get_text(self)[0] != '\0') {
        nb_digit_entry_remark(self, NULL);
    }
    show_refusal(self, NULL);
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

static void forget_enter(NbDigitEntry *self)
{
    if (!nb_reader_focus_is_repeating(GTK_WIDGET(self))) {
        self->enter_is_held = FALSE;
    }
}

static void focus_left_cb(NbDigitEntry *self)
{
    forget_enter(self);
    if (!nb_reader_focus_is_repeating(GTK_WIDGET(self))) {
        show_refusal(self, NULL);
    }
}

static void key_released_cb(NbDigitEntry *self, guint keyval)
{
    if (nb_key_is_enter(keyval)) {
        forget_enter(self);
    }
}

static void escape(NbDigitEntry *self)
{
    if (nb_digit_entry_get_text(self)[0] != '\0') {
        nb_announce(GTK_WIDGET(self), _("The entry is cleared."));
    }
    nb_digit_entry_set_text(self, "");
    g_signal_emit(self, signals[ESCAPED], 0);
}

static gboolean key_pressed_cb(NbDigitEntry *self, guint keyval)
{
    if (swallow_repeated_enter(self, keyval)) {
        return GDK_EVENT_STOP;
    }
    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down) {
        show_refusal(self, NULL);
        g_signal_emit(self, signals[STEPPED], 0, (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up));
        return GDK_EVENT_STOP;
    }
    if (keyval == GDK_KEY_Escape) {
        escape(self);
        return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkEditable *entry = NB_DIGIT_ENTRY(widget)->entry;

    return gtk_widget_is_focus(GTK_WIDGET(gtk_editable_get_delegate(entry))) ||
           gtk_entry_grab_focus_without_selecting(GTK_ENTRY(entry));
}

static void bind_template(GtkWidgetClass *klass)
{
    g_type_ensure(NB_TYPE_SLOTS);
    gtk_widget_class_set_template_from_resource(klass, NB_TEMPLATE("widgets/nb-digit-entry"));
    gtk_widget_class_bind_template_child(klass, NbDigitEntry, question);
    gtk_widget_class_bind_template_child(klass, NbDigitEntry, prompt);
    gtk_widget_class_bind_template_child(klass, NbDigitEntry, remark);
    gtk_widget_class_bind_template_child(klass, NbDigitEntry, refusal);
    gtk_widget_class_bind_template_child(klass, NbDigitEntry, slots);
    gtk_widget_class_bind_template_child(klass, NbDigitEntry, entry);
    gtk_widget_class_bind_template_child(klass, NbDigitEntry, button);
    gtk_widget_class_bind_template_callback(klass, text_changed_cb);
    gtk_widget_class_bind_template_callback(klass, submit_cb);
    gtk_widget_class_bind_template_callback(klass, key_pressed_cb);
    gtk_widget_class_bind_template_callback(klass, key_released_cb);
    gtk_widget_class_bind_template_callback(klass, focus_left_cb);
}

static void nb_digit_entry_class_init(NbDigitEntryClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    bind_template(GTK_WIDGET_CLASS(klass));
    signals[SUBMITTED] = nb_signal_new(NB_TYPE_DIGIT_ENTRY, "submitted", G_TYPE_STRING);
    signals[STEPPED] = nb_signal_new(NB_TYPE_DIGIT_ENTRY, "stepped", G_TYPE_INT);
    signals[ESCAPED] = nb_signal_new(NB_TYPE_DIGIT_ENTRY, "escaped", G_TYPE_NONE);
}

static void nb_digit_entry_init(NbDigitEntry *self)
{
    self->length = NB_MAX_LENGTH;
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void fit_slots(NbDigitEntry *self)
{
    if (gtk_widget_has_css_class(GTK_WIDGET(self), "small")) {
        nb_slots_set_count(self->slots, 1);
    } else {
        nb_slots_set_count(self->slots, self->length);
    }
}

void nb_digit_entry_set_length(NbDigitEntry *self, guint length)
{
    self->length = length;
    fit_slots(self);
}

static void set_small(NbDigitEntry *self, gboolean small)
{
    static const GtkOrientation orientations[] = {GTK_ORIENTATION_VERTICAL,
                                                  GTK_ORIENTATION_HORIZONTAL};

    gtk_orientable_set_orientation(self->question, orientations[small]);
    gtk_widget_set_hexpand(GTK_WIDGET(self->slots), !small);
    gtk_widget_set_visible(GTK_WIDGET(self->button), !small);
    nb_widget_set_css_class(GTK_WIDGET(self), "small", small);
    fit_slots(self);
}

void nb_digit_entry_ask(NbDigitEntry *self, const char *prompt, const char *button)
{
    nb_digit_entry_set_text(self, "");
    gtk_label_set_text(self->prompt, prompt);
    nb_set_accessible_name(GTK_WIDGET(self->entry), prompt);
    set_small(self, button == NULL);
    if (button != NULL) {
        gtk_button_set_label(self->button, button);
    }
}

void nb_digit_entry_refuse(NbDigitEntry *self, const char *message)
{
    show_refusal(self, message);
    gtk_editable_select_region(self->entry, 0, -1);
    nb_announce(GTK_WIDGET(self), message);
}

void nb_digit_entry_drop_refusal(NbDigitEntry *self)
{
    show_refusal(self, NULL);
}

void nb_digit_entry_remark(NbDigitEntry *self, const char *remark)
{
    show_refusal(self, NULL);
    nb_label_show_text(self->remark, remark);
    gtk_widget_set_visible(GTK_WIDGET(self->prompt), remark == NULL);
}

void nb_digit_entry_suggest(NbDigitEntry *self, const char *text)
{
    nb_digit_entry_set_text(self, text);
    gtk_editable_select_region(self->entry, 0, -1);
}

GtkText *nb_digit_entry_get_field(const NbDigitEntry *self)
{
    return GTK_TEXT(gtk_editable_get_delegate(self->entry));
}

const char *nb_digit_entry_get_text(const NbDigitEntry *self)
{
    return gtk_editable_get_text(self->entry);
}

void nb_digit_entry_set_text(NbDigitEntry *self, const char *text)
{
    gtk_editable_set_text(self->entry, text);
    gtk_editable_set_position(self->entry, -1);
    show_refusal(self, NULL);
}

void nb_digit_entry_type(NbDigitEntry *self, guint digit)
{
    nb_editable_type_digit(self->entry, digit);
}

void nb_digit_entry_erase(NbDigitEntry *self)
{
    g_signal_emit_by_name(gtk_editable_get_delegate(self->entry), "backspace");
}
