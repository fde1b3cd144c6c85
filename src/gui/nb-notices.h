/* The lines of news above the page. Install them when the bars are in their window. */
#pragma once

#include "gui/widgets/nb-notice-bar.h"
#include "play/nb-game-manager.h"

/* Tells the player, once, that games cannot be saved and why, or where a damaged file was put. */
void nb_notices_follow_store(NbNoticeBar *bar, NbStore *store);

/* Says that a game has come back, and offers to drop it with no record: on a shared computer it
 * may be someone else's. The line goes when the player goes on with the game, or leaves it. */
void nb_notices_follow_resumed(NbNoticeBar *bar, NbGameManager *manager);
