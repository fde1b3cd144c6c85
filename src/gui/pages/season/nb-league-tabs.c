#include "gui/pages/season/nb-league-tabs.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

static const char *get_label(const NbGameManager *manager, guint length)
{
    static const char *const lengths[] = {N_("3 digits"), N_("4 digits"), N_("5 digits")};
    static const char *const leagues[] = {NC_("league", "Town"), NC_("league", "Country"),
                                          NC_("league", "Pro")};

    if (nb_game_manager_is_in_season(manager)) {
        return g_dpgettext2(NULL, "league", leagues[length - NB_MIN_LENGTH]);
    }
    return _(lengths[length - NB_MIN_LENGTH]);
}

static GtkWidget *new_way_back(const NbStage *stage)
{
    g_autofree char *label = g_strdup_printf(_("‹ Map · Stage %u"), nb_stage_get_index(stage) + 1);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE,
                                     "tooltip-text", "Ctrl+O", NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();

    nb_button_set_detailed_action(button, "win.stage('')");
    nb_set_accessible_name(button, _("Back to the season’s map"));
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_GLOBAL);
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new_with_arguments(gtk_keyval_trigger_new(GDK_KEY_o, GDK_CONTROL_MASK),
                                        gtk_named_action_new("win.stage"), "s", ""));
    gtk_widget_add_controller(button, keys);
    return button;
}

void nb_league_tabs_show(GtkBox *selector, const NbGameManager *manager)
{
    const NbStage *stage = nb_property_get_pointer(manager, "stage");
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(selector));

    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        g_object_set(button, "label", get_label(manager, length), "visible", stage == NULL, NULL);
        button = gtk_widget_get_next_sibling(button);
    }
    if (button != NULL) {
        gtk_box_remove(selector, button);
    }
    if (stage != NULL) {
        gtk_box_append(selector, new_way_back(stage));
    }
}
