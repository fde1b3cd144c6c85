#include "gui/coach/nb-coach-panel.h"

#include "core/nb-signal.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

struct _NbCoachPanel {
    NbFocusableBin parent_instance;
    GtkLabel *caption;
    GtkLabel *text;
    GtkLabel *point;
    GtkWidget *buttons;
    guint ids[NB_COACH_BUTTON_COUNT];
};

G_DEFINE_FINAL_TYPE(NbCoachPanel, nb_coach_panel, NB_TYPE_FOCUSABLE_BIN)

static guint chosen_signal;

static void clicked_cb(NbCoachPanel *self, GtkWidget *button)
{
    g_autoptr(NbCoachPanel) kept = g_object_ref(self); /* a handler may take the panel away */
    guint index = 0;

    while ((button = gtk_widget_get_prev_sibling(button)) != NULL) {
        index++;
    }
    g_signal_emit(kept, chosen_signal, 0, self->ids[index]);
}

static void nb_coach_panel_class_init(NbCoachPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    chosen_signal = nb_signal_new(NB_TYPE_COACH_PANEL, "chosen", G_TYPE_UINT);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("coach/nb-coach-panel"));
    gtk_widget_class_bind_template_child(widget_class, NbCoachPanel, caption);
    gtk_widget_class_bind_template_child(widget_class, NbCoachPanel, text);
    gtk_widget_class_bind_template_child(widget_class, NbCoachPanel, point);
    gtk_widget_class_bind_template_child(widget_class, NbCoachPanel, buttons);
    gtk_widget_class_bind_template_callback(widget_class, clicked_cb);
}

static void nb_coach_panel_init(NbCoachPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

NbCoachPanel *nb_coach_panel_new(void)
{
    return g_object_new(NB_TYPE_COACH_PANEL, NULL);
}

static void show_buttons(NbCoachPanel *self, const NbCoachButton *buttons)
{
    GtkWidget *button = gtk_widget_get_first_child(self->buttons);
    gboolean has_any = FALSE;

    for (guint i = 0; i < NB_COACH_BUTTON_COUNT; i++) {
        self->ids[i] = buttons[i].id;
        if (buttons[i].label != NULL) {
            has_any = TRUE;
            gtk_button_set_label(GTK_BUTTON(button), buttons[i].label);
            nb_set_accessible_name(button, buttons[i].label);
            gtk_widget_set_tooltip_text(button, buttons[i].keys);
        }
        gtk_widget_set_visible(button, buttons[i].label != NULL);
        button = gtk_widget_get_next_sibling(button);
    }
    gtk_widget_set_visible(self->buttons, has_any);
}

static void name_panel(NbCoachPanel *self, const NbCoachWords *words)
{
    const char *const parts[] = {words->caption, words->text, words->point, words->unseen};
    g_autoptr(GString) name = g_string_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] != NULL) {
            g_string_append_printf(name, "%s ", parts[i]);
        }
    }
    nb_set_accessible_name(GTK_WIDGET(self), g_strchomp(name->str));
}

void nb_coach_panel_show(NbCoachPanel *self, const NbCoachWords *words)
{
    nb_label_show_text(self->caption, words->caption);
    nb_label_show_text(self->text, words->text);
    nb_label_show_text(self->point, words->point);
    show_buttons(self, words->buttons);
    name_panel(self, words);
}

void nb_coach_panel_say(NbCoachPanel *self, const NbCoachWords *words)
{
    nb_coach_panel_show(self, words);
    nb_announce(GTK_WIDGET(self), words->text);
    nb_announce(GTK_WIDGET(self), words->point);
}
