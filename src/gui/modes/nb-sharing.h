/* Results and challenges on their way to the clipboard, and scores that come from it. */
#pragma once

#include "play/nb-game-manager.h"

#include <gtk/gtk.h>

/* Each notes that the player knows the number. A challenge whose stars are still open is copied
 * without a score, and again with it when they come, unless something else was copied meanwhile. */
void nb_sharing_copy_game_in_hand(GtkWidget *widget, NbGameManager *manager);
void nb_sharing_copy_record(GtkWidget *widget, NbGameManager *manager, const NbGameState *game);

/* Takes in a pasted challenge or reply. If that has news, it is shown, with the offer to play its
 * @code, and the result is TRUE. */
gboolean nb_sharing_receive(GtkWidget *window, NbGameManager *manager, const char *text,
                            const char *code);
