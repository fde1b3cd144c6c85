#include "gui/nb-dialog-actions.h"

#include "gui/dialogs/nb-about-dialog.h"
#include "gui/dialogs/nb-help-dialog.h"
#include "gui/dialogs/nb-preferences-dialog.h"
#include "gui/dialogs/nb-shortcuts-dialog.h"
#include "gui/records/nb-records-dialog.h"
#include "gui/widgets/nb-action.h"

static void records_cb(NbWindow *window)
{
    nb_dialog_present(nb_records_dialog_new(window), GTK_WIDGET(window));
}

static void preferences_cb(NbWindow *window)
{
    nb_dialog_present(nb_preferences_dialog_new(window), GTK_WIDGET(window));
}

static void how_to_play_cb(NbWindow *window)
{
    nb_dialog_present(g_object_new(NB_TYPE_HELP_DIALOG, NULL), GTK_WIDGET(window));
}

static void shortcuts_cb(NbWindow *window)
{
    nb_dialog_present(g_object_new(NB_TYPE_SHORTCUTS_DIALOG, NULL), GTK_WIDGET(window));
}

static void about_cb(NbWindow *window)
{
    nb_dialog_present(g_object_new(NB_TYPE_ABOUT_DIALOG, NULL), GTK_WIDGET(window));
}

static const struct {
    const char *name;
    void (*open)(NbWindow *window);
} actions[] = {
    {"records", records_cb},
    {"preferences", preferences_cb},
    {"how-to-play", how_to_play_cb},
    {"shortcuts", shortcuts_cb},
    {"about", about_cb},
};

void nb_dialog_actions_install(NbWindow *window)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        nb_action_add(G_ACTION_MAP(window), g_simple_action_new(actions[i].name, NULL),
                      G_CALLBACK(actions[i].open), G_OBJECT(window));
    }
}
