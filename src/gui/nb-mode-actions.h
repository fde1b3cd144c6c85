/* The window's actions for the modes:
 *   "modes"            opens the chooser
 *   "mode" (s)         enters the mode of that name
 *   "choose"           opens the dialog for the mode's own choice, if it has one
 *   "play-choice" (s)  starts a game with that choice
 *   "invitation" (s)   enters the mode that this text invites to, and plays it
 *   "share"            copies what the mode has to share */
#pragma once

#include "gui/nb-window.h"

/* Keeps @menu filled with the items that the mode in play has. */
void nb_mode_actions_install(NbWindow *window, GMenu *menu);
