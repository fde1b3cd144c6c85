/* The window's actions that begin, end or share a game. docs/architecture.md lists them. Whatever
 * would discard progress asks first. */
#pragma once

#include "gui/nb-window.h"

void nb_game_actions_install(NbWindow *window);

/* For options that ask for other rules than those of the game that came back: see
 * nb_game_manager_falls_short(). Later games get @rules too, but the settings stay. */
void nb_game_actions_meet_options(NbWindow *window, NbRules demanded, NbRules rules);
