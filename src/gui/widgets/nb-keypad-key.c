#include "gui/widgets/nb-keypad-key.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbKeypadKey {
    GtkButton parent_instance;
    GtkLabel *face;
    GtkLabel *badge;
    guint digit;
    NbNoteView view;
};

NB_DEFINE_WIDGET(NbKeypadKey, nb_keypad_key, GTK_TYPE_BUTTON)

/* Claiming the press keeps the button from also being clicked. */
static void mark_cb(GtkGesture *gesture)
{
    GtkWidget *self = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture));

    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_activate_action(self, "win.mark", "i", NB_KEYPAD_KEY(self)->digit);
}

static void nb_keypad_key_class_init(NbKeypadKeyClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "widgets/nb-keypad-key");
    NB_BIND_CHILDREN(klass, NbKeypadKey, face, badge);
    NB_BIND_CALLBACKS(klass, mark_cb);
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
