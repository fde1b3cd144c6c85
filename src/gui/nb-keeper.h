/* Ties the lobby to the store: every change of a game is saved, every mode gets its stored games
 * back, and the career follows the setting "keep-records". */
#pragma once

#include "modes/nb-lobby.h"
#include "platform/nb-options.h"
#include "store/nb-store.h"

/* Touches no file yet. Secrets that were given in @options make a store that never does. */
NbStore *nb_keeper_open_store(NbLobby *lobby, GSettings *settings, const NbOptions *options);
