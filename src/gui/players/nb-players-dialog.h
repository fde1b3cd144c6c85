/* What is behind the badge: who is up, the others to change to, and the way to a player's card. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-players.h"

#define NB_TYPE_PLAYERS_DIALOG (nb_players_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbPlayersDialog, nb_players_dialog, NB, PLAYERS_DIALOG, NbDialog)

NbDialog *nb_players_dialog_new(NbPlayers *players);

/* nb_players_switch(), which tells over @parent why it failed. */
gboolean nb_players_switch_or_tell(NbPlayers *players, guint slot, GtkWidget *parent);
