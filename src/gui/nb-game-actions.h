/* The window's actions that begin, end or share a game. docs/architecture.md lists them. Whatever
 * would discard progress asks first. */
#pragma once

#include "gui/nb-window.h"
#include "platform/nb-options.h"

void nb_game_actions_install(NbWindow *window);

/* Enters the mode that @options name, if any, and starts a game by their rules unless the one in
 * hand has them. Later games get those rules too, but the settings stay. */
void nb_game_actions_meet_options(NbWindow *window, const NbOptions *options);
