#include "gui/modes/nb-title-button.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"
#include "modes/daily/nb-daily.h"

#include <glib/gi18n.h>

struct _NbTitleButton {
    GtkButton parent_instance;
    GtkLabel *mode;
    GtkLabel *number;
    GtkWidget *mark;
    NbGameManager *manager;
};

G_DEFINE_FINAL_TYPE(NbTitleButton, nb_title_button, GTK_TYPE_BUTTON)

static gboolean wants_mark(NbGameManager *manager)
{
    return nb_game_manager_get_mode(manager) != &nb_daily_mode &&
           nb_daily_is_waiting(nb_game_manager_get_context(manager, &nb_daily_mode));
}

static const char *choose_title(const NbMode *mode)
{
    if (mode->short_title != NULL) {
        return _(mode->short_title);
    }
    return _(mode->title);
}

static void refresh_cb(NbTitleButton *self)
{
    g_autofree char *number =
        g_strdup_printf(_("Game %u"), nb_game_manager_get_game_number(self->manager));
    g_autoptr(GString) name = g_string_new(_("Game Modes"));
    g_autoptr(GString) tooltip = g_string_new(_("Game Modes"));

    gtk_label_set_text(self->mode, choose_title(nb_game_manager_get_mode(self->manager)));
    gtk_label_set_text(self->number, number);
    gtk_widget_set_visible(GTK_WIDGET(self->number),
                           !nb_game_manager_get_mode(self->manager)->is_no_game);
    gtk_widget_set_visible(self->mark, wants_mark(self->manager));
    nb_label_append_to_name(self->mode, name);
    nb_label_append_to_name(self->number, name);
    g_string_append(tooltip, " (Ctrl+M)");
    if (gtk_widget_get_visible(self->mark)) {
        g_string_append_printf(name, ", %s", _("Today’s number is waiting"));
        g_string_append_printf(tooltip, "\n%s", _("Today’s number is waiting"));
    }
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tooltip->str);
}

static void finalize(GObject *object)
{
    g_clear_object(&NB_TITLE_BUTTON(object)->manager);
    G_OBJECT_CLASS(nb_title_button_parent_class)->finalize(object);
}

static void nb_title_button_class_init(NbTitleButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("modes/nb-title-button"));
    gtk_widget_class_bind_template_child(widget_class, NbTitleButton, mode);
    gtk_widget_class_bind_template_child(widget_class, NbTitleButton, number);
    gtk_widget_class_bind_template_child(widget_class, NbTitleButton, mark);
}

static void nb_title_button_init(NbTitleButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* A window that becomes active again may have waited past midnight. */
void nb_title_button_attach(NbTitleButton *self, NbGameManager *manager)
{
    self->manager = g_object_ref(manager);
    g_signal_connect_object(manager, "notify::mode", G_CALLBACK(refresh_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(manager, "notify::game-number", G_CALLBACK(refresh_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "notify::is-active",
                            G_CALLBACK(refresh_cb), self, G_CONNECT_SWAPPED);
    refresh_cb(self);
}
