/* Says once, when a daily game is played to its end, that streaks need the career, and offers to
 * turn that on. */
#pragma once

#include "gui/widgets/nb-notice-bar.h"
#include "play/nb-game-manager.h"

/* The line goes with the next game or mode. */
void nb_streak_offer_follow(NbNoticeBar *bar, NbGameManager *manager, GSettings *settings);
