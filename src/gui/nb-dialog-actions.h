/* The window's actions that open a dialog. Each is built when it is asked for, and not before. */
#pragma once

#include "gui/nb-window.h"

void nb_dialog_actions_install(NbWindow *window);
