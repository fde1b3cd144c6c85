#include "gui/coach/nb-coach-panel.h"

#include "core/nb-signal.h"
#include "gui/widgets/nb-template.h"

struct _NbCoachPanel {
    NbFocusableBin parent_instance;
    GtkWidget *buttons;
    guint ids[NB_COACH_BUTTON_COUNT];
};

NB_DEFINE_WIDGET(NbCoachPanel, nb_coach_panel, NB_TYPE_FOCUSABLE_BIN)

static guint chosen_signal;

static void clicked_cb(NbCoachPanel *self, GtkWidget *button)
{
    g_autoptr(NbCoachPanel) kept = g_object_ref(self); /* a handler may take the panel away */
    GtkWidget *place = gtk_widget_get_parent(button);
    guint index = 0;

    while ((place = gtk_widget_get_prev_sibling(place)) != NULL) {
        index++;
    }
    g_signal_emit(kept, chosen_signal, 0, self->ids[index]);
}

static void nb_coach_panel_class_init(NbCoachPanelClass *klass)
{
    chosen_signal = nb_signal_new(NB_TYPE_COACH_PANEL, "chosen", G_TYPE_UINT);
    NB_INSTALL_PROPERTIES(klass, {"caption", G_TYPE_STRING}, {"text", G_TYPE_STRING},
                          {"point", G_TYPE_STRING}, {"instruction", G_TYPE_STRING},
                          {"spoken", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "coach/nb-coach-panel");
    NB_BIND_CHILDREN(klass, NbCoachPanel, buttons);
    NB_BIND_CALLBACKS(klass, clicked_cb);
}

static void show_buttons(NbCoachPanel *self, const NbCoachButton *buttons)
{
    GtkWidget *place = gtk_widget_get_first_child(self->buttons);
    gboolean has_any = FALSE;

    for (guint i = 0; place != NULL; i++, place = gtk_widget_get_next_sibling(place)) {
        GtkWidget *button = gtk_widget_get_first_child(place);

        self->ids[i] = buttons[i].id;
        has_any |= buttons[i].label != NULL;
        nb_button_show_label(GTK_BUTTON(button), buttons[i].label);
        gtk_widget_set_tooltip_text(button, buttons[i].keys);
    }
    gtk_widget_set_visible(self->buttons, has_any);
}

void nb_coach_panel_show(NbCoachPanel *self, const NbCoachWords *words)
{
    g_autofree char *all =
        NB_JOIN(" ", words->caption, words->text, words->point, words->instruction, words->unseen);

    g_object_set(self, "caption", words->caption, "text", words->text, "point", words->point,
                 "instruction", words->instruction, "spoken", all, NULL);
    show_buttons(self, words->buttons);
}
