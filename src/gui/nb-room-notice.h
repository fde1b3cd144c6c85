/* The room as every mode sees it: the line that says that one is open or was left, the way back to
 * it, and the question before quitting. */
#pragma once

#include "gui/nb-window.h"
#include "gui/widgets/nb-notice-bar.h"

/* After the window's actions, and before any other question of quitting. */
void nb_room_notice_install(NbWindow *window, NbNoticeBar *bar);
