/* The shell around one page: the header, the difficulty selector, and the way to the dialogs. */
#pragma once

#include "gui/nb-game-actions.h"
#include "gui/pages/nb-page.h"
#include "store/nb-store.h"

#include <adwaita.h>

#define NB_TYPE_WINDOW (nb_window_get_type())
G_DECLARE_FINAL_TYPE(NbWindow, nb_window, NB, WINDOW, AdwApplicationWindow)

/* Has its page once @lobby enters a mode. New games get @rules until the player chooses others. */
NbWindow *nb_window_new(GtkApplication *application, NbLobby *lobby, NbStore *store,
                        GSettings *settings, NbRules rules);

NbPage *nb_window_get_page(const NbWindow *self);
NbLobby *nb_window_get_lobby(const NbWindow *self);
NbStore *nb_window_get_store(const NbWindow *self);
GSettings *nb_window_get_settings(const NbWindow *self);
NbGameActions *nb_window_get_game_actions(const NbWindow *self);
