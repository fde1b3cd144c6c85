/* The shell around one page: the header, the difficulty selector, and the way to the dialogs. */
#pragma once

#include "gui/pages/nb-page.h"
#include "play/nb-players.h"

#include <adwaita.h>

#define NB_TYPE_WINDOW (nb_window_get_type())
G_DECLARE_FINAL_TYPE(NbWindow, nb_window, NB, WINDOW, AdwApplicationWindow)

/* It shows the manager of whoever is up. */
NbWindow *nb_window_new(GtkApplication *application, NbPlayers *players, GSettings *settings);

/* Shows another manager, which is in a mode. The one before is paused and let go. */
void nb_window_set_manager(NbWindow *self, NbGameManager *manager);

/* Calls @callback (@owner) on this @signal of whichever manager is shown, and for each new one. */
void nb_window_follow(NbWindow *self, const char *signal, GCallback callback, gpointer owner);

/* @activate gets the window, then the parameter of the GVariant @type, if any. Unless NULL,
 * @enabled_by is a property of the manager: a flag, or a text that must be there. */
void nb_window_add_action(NbWindow *self, const char *name, const char *type, GCallback activate,
                          const char *enabled_by);

/* Tells the manager whether the board is played on, only in view, or hidden. */
void nb_window_update_pause(NbWindow *self);

NbPage *nb_window_get_page(const NbWindow *self);
NbGameManager *nb_window_get_manager(const NbWindow *self);
NbPlayers *nb_window_get_players(const NbWindow *self);
GSettings *nb_window_get_settings(const NbWindow *self);
