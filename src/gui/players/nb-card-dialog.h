/* A player's name, shirt number and colour. Once they are taken, every dialog closes. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-players.h"

#define NB_TYPE_CARD_DIALOG (nb_card_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbCardDialog, nb_card_dialog, NB, CARD_DIALOG, NbDialog)

/* For whoever is up: to register, or to change the card or be removed. */
NbDialog *nb_card_dialog_new_own(NbPlayers *players);

/* For one more player, who is then up. */
NbDialog *nb_card_dialog_new_blank(NbPlayers *players);
