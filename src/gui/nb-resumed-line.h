/* Says that a game has come back, and offers to drop it with no record: on a shared computer it
 * may be someone else's. The line goes when the player goes on with the game, or leaves it. */
#pragma once

#include "gui/nb-window.h"
#include "gui/widgets/nb-notice-bar.h"

void nb_resumed_line_install(NbNoticeBar *bar, NbWindow *window);
