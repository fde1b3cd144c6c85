/* Options that ask for other rules than those of the game that came back. */
#pragma once

#include "gui/nb-window.h"

/* The rules that the options name: a length of 0, like a zero not allowed, is no demand. If the
 * game in hand falls short of them, one with @rules replaces it, after a question if it has
 * guesses. */
void nb_rules_clash_settle(NbWindow *window, NbRules demanded, NbRules rules);
