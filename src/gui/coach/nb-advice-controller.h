/* The coach at the player's side during a game. It gives advice in two steps, first the facts and
 * then the best guess, marks the game as coached, and starts over with every guess. */
#pragma once

#include "core/nb-game-model.h"
#include "gui/coach/nb-facts-card.h"
#include "gui/widgets/nb-guess-panel.h"

#define NB_TYPE_ADVICE_CONTROLLER (nb_advice_controller_get_type())
G_DECLARE_FINAL_TYPE(NbAdviceController, nb_advice_controller, NB, ADVICE_CONTROLLER, GObject)

/* Drop it before the widgets go; that also cancels its search. */
NbAdviceController *nb_advice_controller_new(NbGameModel *model, GSettings *settings,
                                             NbFactsCard *card, NbGuessPanel *panel);

/* Gives the next step. Does nothing once the game is over. */
void nb_advice_controller_ask(NbAdviceController *self);
