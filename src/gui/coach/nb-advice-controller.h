/* The coach at the player's side. During a game it reasons with them, lists the candidates and
 * gives its best guess, marks the game as coached, and falls silent with every guess. After a
 * puzzle it goes through the solution. */
#pragma once

#include "core/nb-game-model.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-hint-list.h"

#define NB_TYPE_ADVICE_CONTROLLER (nb_advice_controller_get_type())
G_DECLARE_FINAL_TYPE(NbAdviceController, nb_advice_controller, NB, ADVICE_CONTROLLER, GObject)

/* Drop the controller before the widgets go; that also cancels its search. Where @controls are
 * "for-class", the question and the standing facts serve all, and only the rest counts as advice.
 */
NbAdviceController *nb_advice_controller_new(NbGameModel *model, GSettings *settings,
                                             NbHintList *hints, NbGuessPanel *controls);

/* First the count and a question, then the best guess. In a puzzle that would be the answer, so
 * there it first goes through all the reasoning. Does nothing once the game is over. */
void nb_advice_controller_ask(NbAdviceController *self);

/* The next step of reasoning, or once the game is over, of the solution. */
void nb_advice_controller_explain(NbAdviceController *self);

/* Whether the setting show-candidates has helped in the game in hand. */
gboolean nb_advice_controller_showed_facts_unasked(const NbAdviceController *self);

/* For a printed puzzle: all advice is the next step of its answer key, whatever the notes say. */
void nb_advice_controller_follow_key(NbAdviceController *self, gboolean follows);
