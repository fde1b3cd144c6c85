/* What a game leaves in the player's progress, and what that makes of a later game. This is the one
 * home of "a replay is practice" and of "your best yet". */
#pragma once

#include "modes/nb-mode.h"
#include "play/nb-award.h"
#include "store/nb-store.h"

/* After every change of @game, and before it is saved. TRUE if it has just beaten a known best. */
gboolean nb_ledger_note(NbProgress *progress, const NbGameState *game);

/* Notes the score of a finished @game under its challenge's code, once @award knows the stars. */
void nb_ledger_keep_score(NbProgress *progress, const NbGameState *game, NbAward *award);

/* Whether the player has ever finished a game; and won one unaided, in a mode without levels. */
gboolean nb_ledger_has_games(const NbProgress *progress);
gboolean nb_ledger_has_best(const NbProgress *progress, const char *mode, NbRules rules);

/* Whether @game, which has just been dealt, is after a number that the player has met. */
gboolean nb_ledger_is_replay(NbStore *store, const NbGameState *game);

/* Notes the finished games of a file that has none noted: one from before there was progress, or
 * one that was erased but for today's result. */
void nb_ledger_catch_up(NbStore *store);

/* For a file that has taken the place of the one that was noted. */
void nb_ledger_catch_up_again(NbStore *store);
