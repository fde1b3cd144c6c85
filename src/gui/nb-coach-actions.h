/* The window's actions "coach" and "review", each enabled only where the mode has it. */
#pragma once

#include "gui/nb-window.h"

void nb_coach_actions_install(NbWindow *window);
