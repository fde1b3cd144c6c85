/* The lower half of a page. In play: the digit entry, the keypad and the tools. At the end: the
 * verdict and the question of what next, which it answers through the window's actions.
 *
 * Signals: "thrown" (const char *text), in play only; "stepped" (int delta), on Up and Down.
 * Write-only properties: "ending-extra", a widget to show below the verdict; "end-button", one to
 * stand in place of the review's button. */
#pragma once

#include "core/nb-game-model.h"
#include "gui/widgets/nb-digit-entry.h"
#include "gui/widgets/nb-keypad.h"

#define NB_TYPE_GUESS_PANEL (nb_guess_panel_get_type())
G_DECLARE_FINAL_TYPE(NbGuessPanel, nb_guess_panel, NB, GUESS_PANEL, GtkBox)

/* The game whose rules and notes it shows. With NULL there are no notes, and the rules are set. */
void nb_guess_panel_set_model(NbGuessPanel *self, NbGameModel *model);
void nb_guess_panel_set_rules(NbGuessPanel *self, NbRules rules);

NbDigitEntry *nb_guess_panel_get_entry(const NbGuessPanel *self);
NbKeypad *nb_guess_panel_get_keypad(const NbGuessPanel *self);

/* Asks for a guess. */
void nb_guess_panel_show_play(NbGuessPanel *self);

/* Asks for a number that is no guess, and so offers no notes. It too comes as "thrown". */
void nb_guess_panel_show_question(NbGuessPanel *self, const char *prompt, const char *button);

/* Shows and speaks the end of a game. @details may be NULL, as may @offer, which is only spoken. */
void nb_guess_panel_show_ending(NbGuessPanel *self, const char *verdict, const char *details,
                                const char *offer);

/* After a game, the keys and the notepad in place of the verdict. Does nothing during one. */
void nb_guess_panel_show_notepad(NbGuessPanel *self, gboolean shown);
