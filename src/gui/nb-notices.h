/* The lines of news above the page. */
#pragma once

#include "gui/nb-window.h"
#include "gui/widgets/nb-notice-bar.h"

/* @trouble tells the player, once, that games cannot be saved and why, or where a damaged file was
 * put. @resumed says that a game has come back, and offers to drop it with no record: on a shared
 * computer it may be someone else's. It goes when the player goes on with the game, or leaves it.
 */
void nb_notices_install(NbWindow *window, NbNoticeBar *trouble, NbNoticeBar *resumed);
