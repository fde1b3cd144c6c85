/* The certificate of a league that the player has won, to look at, print or save. */
#pragma once

#include "gui/dialogs/nb-dialog.h"
#include "play/nb-game-manager.h"

#define NB_TYPE_CERTIFICATE_DIALOG (nb_certificate_dialog_get_type())
G_DECLARE_FINAL_TYPE(NbCertificateDialog, nb_certificate_dialog, NB, CERTIFICATE_DIALOG, NbDialog)

NbDialog *nb_certificate_dialog_new(const NbGameManager *manager, guint length);
