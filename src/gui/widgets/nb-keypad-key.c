#include "gui/widgets/nb-keypad-key.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbKeypadKey {
    GtkButton parent_instance;
    GtkLabel *face;
    GtkLabel *badge;
    guint digit;
    NbNoteView view;
};

G_DEFINE_FINAL_TYPE(NbKeypadKey, nb_keypad_key, GTK_TYPE_BUTTON)

static guint mark_requested_signal;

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
    mark_requested_signal = nb_signal_new(NB_TYPE_KEYPAD_KEY, "mark-requested", G_TYPE_NONE);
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
    nb_set_accessible_name(GTK_WIDGET(self), face);
    return self;
}

guint nb_keypad_key_get_digit(const NbKeypadKey *self)
{
    return self->digit;
}

void nb_keypad_key_show(NbKeypadKey *self, NbNoteView view)
{
    static const char *const badges[][NB_MARK_IN + 1] = {{NULL, "×", "○"}, {NULL, "×?", "○?"}};
    g_autofree char *name = NULL;

    if (nb_note_view_equal(view, self->view)) {
        return;
    }
    self->view = view;
    name = nb_note_view_name_key(view, self->digit);
    nb_label_show_text(self->badge, badges[view.is_supposed][view.fact]);
    nb_note_view_style(view, GTK_WIDGET(self));
    nb_set_accessible_name(GTK_WIDGET(self), name);
}
