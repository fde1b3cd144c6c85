/* Every game of a career, newest first. Enter or a click opens a game's review. It is a dialog of
 * its own because Tab goes through a list row by row, and would never reach what came after it. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "store/nb-career.h"

#define NB_TYPE_PAST_GAMES_DIALOG (nb_past_games_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbPastGamesDialog, nb_past_games_dialog, NB, PAST_GAMES_DIALOG, NbDialog)

NbDialog *nb_past_games_dialog_new(NbCareer *career);
