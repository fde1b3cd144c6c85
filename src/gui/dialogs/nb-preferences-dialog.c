#include "gui/dialogs/nb-preferences-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/records/nb-career-eraser.h"
#include "gui/widgets/nb-template.h"

struct _NbPreferencesDialog {
    NbDialog parent_instance;
    GtkLabel *language_notice;
    NbGameManager *manager;
};

NB_DEFINE_WIDGET(NbPreferencesDialog, nb_preferences_dialog, NB_TYPE_DIALOG)

static const char *const keys[] = {"allow-zero",   "show-clock",   "show-candidates",
                                   "keep-records", "color-scheme", "language"};

static void language_changed_cb(NbPreferencesDialog *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self->language_notice), "notice");
    nb_announce(GTK_WIDGET(self), gtk_label_get_text(self->language_notice));
}

static void keeping_changed_cb(NbPreferencesDialog *self, const char *key, GSettings *settings)
{
    if (!g_settings_get_boolean(settings, key)) {
        nb_career_offer_to_erase(GTK_WIDGET(self), self->manager);
    }
}

static void nb_preferences_dialog_class_init(NbPreferencesDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "dialogs/nb-preferences-dialog");
    NB_BIND_CHILDREN(klass, NbPreferencesDialog, language_notice);
}

NbDialog *nb_preferences_dialog_new(NbGameManager *manager, GSettings *settings)
{
    NbPreferencesDialog *self = g_object_new(NB_TYPE_PREFERENCES_DIALOG, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(settings, keys[i]);

        g_action_map_add_action(G_ACTION_MAP(actions), action);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "settings", G_ACTION_GROUP(actions));
    g_signal_connect_object(settings, "changed::language", G_CALLBACK(language_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(settings, "changed::keep-records", G_CALLBACK(keeping_changed_cb), self,
                            G_CONNECT_SWAPPED);
    self->manager = manager;
    return NB_DIALOG(self);
}
