#include "gui/dialogs/nb-question.h"

#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbQuestion {
    NbDialog parent_instance;
    GtkLabel *heading;
    GtkLabel *body;
    GtkOrientable *buttons;
    GtkButton *cancel;
    GtkButton *other;
    GtkButton *accept;
    const char *answer;
};

G_DEFINE_FINAL_TYPE(NbQuestion, nb_question, NB_TYPE_DIALOG)

static guint answered_signal;

/* Each button's id in the template is its answer. */
static void button_clicked_cb(NbQuestion *self, GtkBuildable *button)
{
    self->answer = gtk_buildable_get_buildable_id(button);
    gtk_window_close(GTK_WINDOW(self));
}

/* Out of the way before it answers, so that a handler may ask another question. */
static gboolean close_request(GtkWindow *window)
{
    g_autoptr(NbQuestion) self = g_object_ref(NB_QUESTION(window));

    GTK_WINDOW_CLASS(nb_question_parent_class)->close_request(window);
    gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
    gtk_window_set_transient_for(window, NULL);
    g_signal_emit(self, answered_signal, g_quark_from_string(self->answer));
    gtk_window_destroy(window);
    return GDK_EVENT_STOP;
}

static void nb_question_class_init(NbQuestionClass *klass)
{
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    NB_LOAD_TEMPLATE(klass, "dialogs/nb-question");
    NB_BIND_CHILDREN(klass, NbQuestion, heading, body, buttons, cancel, other, accept);
    NB_BIND_CALLBACKS(klass, button_clicked_cb);
    answered_signal =
        g_signal_new("answered", NB_TYPE_QUESTION, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                     NULL, NULL, G_TYPE_NONE, 0);
}

static void nb_question_init(NbQuestion *self)
{
    self->answer = "cancel";
    gtk_widget_init_template(GTK_WIDGET(self));
}

static gboolean fit_in_a_line(GtkWidget *buttons)
{
    const int room = 300; /* in the narrowest window */
    int width = 0;

    gtk_widget_measure(buttons, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    return width <= room * nb_widget_get_text_scale(buttons);
}

NbQuestion *nb_question_ask(GtkWidget *parent, const NbQuestionText *text)
{
    NbQuestion *self = g_object_new(NB_TYPE_QUESTION, "title", text->heading, NULL);

    gtk_label_set_text(self->heading, text->heading);
    nb_label_show_text(self->body, text->body);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(self->body), -1);
    nb_button_show_label(self->cancel, text->cancel);
    nb_button_show_label(self->other, text->other);
    nb_button_show_label(self->accept, text->accept);
    nb_widget_set_css_class(GTK_WIDGET(self->accept), "destructive-action", text->is_destructive);
    nb_widget_set_css_class(GTK_WIDGET(self->accept), "suggested-action", text->is_usual);
    if (text->other != NULL || !fit_in_a_line(GTK_WIDGET(self->buttons))) {
        gtk_orientable_set_orientation(self->buttons, GTK_ORIENTATION_VERTICAL);
    }
    nb_dialog_present(NB_DIALOG(self), parent);
    return self;
}

void nb_question_tell(GtkWidget *parent, const char *heading, const char *body)
{
    nb_question_ask(parent, &(NbQuestionText){.heading = heading, .body = body, .cancel = _("OK")});
}
