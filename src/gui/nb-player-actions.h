/* The window's actions on players. docs/architecture.md lists them. Each tells why it is refused.
 */
#pragma once

#include "gui/nb-window.h"

void nb_player_actions_install(NbWindow *window);
