#include "gui/widgets/nb-keypad-key.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbKeypadKey {
    GtkButton parent_instance;
    GtkLabel *face;
    GtkLabel *badge;
    guint digit;
};

G_DEFINE_FINAL_TYPE(NbKeypadKey, nb_keypad_key, GTK_TYPE_BUTTON)

static guint mark_requested_signal;

static const struct {
    const char *badge;
    const char *words;
} marks[] = {
    [NB_MARK_NONE] = {NULL, N_("no mark")},
    [NB_MARK_OUT] = {"✕", N_("marked out")},
    [NB_MARK_IN] = {"○", N_("marked in")},
};

/* Claiming the press keeps the button from also being clicked. */
static void request_mark_cb(GtkGesture *gesture)
{
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    g_signal_emit(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture)),
                  mark_requested_signal, 0);
}

static void nb_keypad_key_class_init(NbKeypadKeyClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-keypad-key"));
    gtk_widget_class_bind_template_child(widget_class, NbKeypadKey, face);
    gtk_widget_class_bind_template_child(widget_class, NbKeypadKey, badge);
    gtk_widget_class_bind_template_callback(widget_class, request_mark_cb);
    mark_requested_signal = g_signal_new("mark-requested", NB_TYPE_KEYPAD_KEY, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nb_keypad_key_init(NbKeypadKey *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

NbKeypadKey *nb_keypad_key_new(guint digit)
{
    NbKeypadKey *self = g_object_new(NB_TYPE_KEYPAD_KEY, NULL);
    const char face[] = {(char)('0' + digit), '\0'};

    self->digit = digit;
    gtk_label_set_text(self->face, face);
    nb_keypad_key_set_mark(self, NB_MARK_NONE);
    return self;
}

guint nb_keypad_key_get_digit(const NbKeypadKey *self)
{
    return self->digit;
}

static char *dup_name(const NbKeypadKey *self, NbMark mark)
{
    if (mark == NB_MARK_NONE) {
        return g_strdup(gtk_label_get_text(self->face));
    }
    return nb_mark_describe(self->digit, mark);
}

void nb_keypad_key_set_mark(NbKeypadKey *self, NbMark mark)
{
    g_autofree char *name = dup_name(self, mark);

    nb_label_show_text(self->badge, marks[mark].badge);
    nb_widget_set_css_class(GTK_WIDGET(self), "out", mark == NB_MARK_OUT);
    nb_widget_set_css_class(GTK_WIDGET(self), "in", mark == NB_MARK_IN);
    nb_set_accessible_name(GTK_WIDGET(self), name);
}

char *nb_mark_describe(guint digit, NbMark mark)
{
    return g_strdup_printf("%u, %s", digit, _(marks[mark].words));
}
