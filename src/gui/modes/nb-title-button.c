#include "gui/modes/nb-title-button.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbTitleButton {
    GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(NbTitleButton, nb_title_button, GTK_TYPE_BUTTON)

static char *dup_title(G_GNUC_UNUSED NbTitleButton *self, const NbMode *mode)
{
    if (mode->short_title != NULL) {
        return g_strdup(_(mode->short_title));
    }
    return g_strdup(_(mode->title));
}

static char *dup_number(G_GNUC_UNUSED NbTitleButton *self, guint number)
{
    if (number == 0) {
        return NULL;
    }
    return g_strdup_printf(_("Game %u"), number);
}

static void describe(NbTitleButton *self, const NbGameManager *manager)
{
    const char *reminder = nb_property_get_text(manager, "reminder");
    g_autofree char *title = dup_title(self, nb_game_manager_get_mode(manager));
    g_autofree char *number = dup_number(self, nb_property_get_number(manager, "game-number"));
    g_autofree char *name = NB_JOIN(", ", _("Game Modes"), title, number, reminder);
    g_autofree char *tooltip = g_strconcat(_("Game Modes"), " (Ctrl+M)", NULL);

    nb_set_accessible_name(GTK_WIDGET(self), name);
    nb_property_take_text(self, "tooltip-text", NB_JOIN("\n", tooltip, reminder));
}

static void manager_changed_cb(NbTitleButton *self)
{
    if (nb_property_get_pointer(self, "manager") != NULL) {
        describe(self, nb_property_get_pointer(self, "manager"));
    }
}

static void nb_title_button_class_init(NbTitleButtonClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"manager", NB_TYPE_GAME_MANAGER});
    NB_LOAD_TEMPLATE(klass, "modes/nb-title-button");
    NB_BIND_CALLBACKS(klass, dup_title, dup_number);
}

static void nb_title_button_init(NbTitleButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nb_follow(self, "manager", "notify", G_CALLBACK(manager_changed_cb));
}
