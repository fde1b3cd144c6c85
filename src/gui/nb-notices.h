/* What the window tells and asks about saving: the lines above the page, and the questions before
 * play and before quitting. */
#pragma once

#include "gui/dialogs/nb-question.h"
#include "gui/nb-window.h"
#include "gui/widgets/nb-notice-bar.h"

/* @trouble tells the player, once, that games cannot be saved and why, or where a damaged file was
 * put. @resumed says that a game has come back, and offers to drop it with no record: on a shared
 * computer it may be someone else's. It goes when the player goes on with the game, or leaves it.
 */
void nb_notices_install(NbWindow *window, NbNoticeBar *trouble, NbNoticeBar *resumed);

/* Where the stored games could not be opened, offers to quit, to play without them or any player,
 * or to change to another. Else NULL. */
NbQuestion *nb_notices_ask_to_play_unsaved(NbWindow *window);

/* Settings that cannot be saved, as under sudo, last for this run, and the player is told once. */
void nb_notices_watch_settings(NbWindow *window);
