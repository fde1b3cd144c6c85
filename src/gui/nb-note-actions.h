/* The window's actions that change the player's notes, and say what changed. */
#pragma once

#include "gui/nb-window.h"

void nb_note_actions_install(NbWindow *window);
