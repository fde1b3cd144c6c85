/* Two sides, each after the other's secret, and whose turn it is.
 *
 * It adds to NbGame the signals "hidden" (guint side), when a person has set a secret, and "judged"
 * (guint side, NbTurn). They come after "changed" and before "finished". */
#pragma once

#include "modes/duel/nb-duel-rules.h"
#include "modes/duel/nb-opponent.h"
#include "modes/nb-mode.h"
#include "modes/nb-secret-draft.h"

#define NB_DUEL_ERROR (nb_duel_error_quark())
GQuark nb_duel_error_quark(void);

typedef enum { NB_DUEL_ERROR_OUT_OF_TURN } NbDuelError;

#define NB_TYPE_DUEL (nb_duel_get_type())
G_DECLARE_FINAL_TYPE(NbDuel, nb_duel, NB, DUEL, NbGame)

NbDuel *nb_duel_new(const NbModeContext *context);

/* Drops the duel in hand without a record, and takes up a copy of @game. */
void nb_duel_restore(NbDuel *self, const NbGameState *game);

/* After that: @duelist plays @side in place of the person at this keyboard. */
void nb_duel_seat(NbDuel *self, guint side, NbDuelist *duelist);

/* The actor's secret is typed into the draft, then hidden; or else chance picks it. */
NbSecretDraft *nb_duel_get_draft(NbDuel *self);
gboolean nb_duel_hide_draft(NbDuel *self, GError **error);
void nb_duel_hide_random(NbDuel *self);

/* For the person whose turn it is. The computer answers at once, or as soon as it has thought. */
gboolean nb_duel_guess(NbDuel *self, const char *text, GError **error);

const NbOpponent *nb_duel_get_opponent(NbDuel *self);
NbDuelStage nb_duel_get_stage(NbDuel *self);
guint nb_duel_get_actor(NbDuel *self);
gboolean nb_duel_is_at_keyboard(NbDuel *self, guint side);
gboolean nb_duel_shares_keyboard(NbDuel *self);
gboolean nb_duel_awaits_computer(NbDuel *self);

/* A side's turns and notes. Guess through the duel, never through this. */
NbGameModel *nb_duel_get_side(NbDuel *self, guint side);

/* The secret that @side is after, if whoever looks at the screen may know it. */
NbCode nb_duel_get_open_target(NbDuel *self, guint side);
