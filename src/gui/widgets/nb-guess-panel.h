/* The lower half of a page. In play: the digit entry, the keypad and the tools. At the end: the
 * verdict and the question of what next, which it answers through the window's actions.
 *
 * Signals: "thrown" (const char *text), in play only; "stepped" (int delta), on Up and Down.
 * Properties: "model", whose rules and notes it shows, or NULL; "coach", a widget to show above the
 * notepad, and whether that is "talking"; "tight", which it sets while the page should make room
 * for that; and three widgets for an ending, which go with it: "ending-extra" above the verdict,
 * "way-on" in place of the button for a new game, and "suggestion" beside that. While it is
 * "offering", the coach's button stands out. What "is-drill" cannot be given up. The coach
 * asks whether it is "for-class".
 *
 * It stands at the foot of its page, and whatever changes its height is above the controls. */
#pragma once

#include "core/nb-game-model.h"
#include "gui/widgets/nb-digit-entry.h"
#include "gui/widgets/nb-notepad.h"

#define NB_TYPE_GUESS_PANEL (nb_guess_panel_get_type())
G_DECLARE_FINAL_TYPE(NbGuessPanel, nb_guess_panel, NB, GUESS_PANEL, GtkBox)

/* In place of a model. */
void nb_guess_panel_set_rules(NbGuessPanel *self, NbRules rules);

NbDigitEntry *nb_guess_panel_get_entry(const NbGuessPanel *self);
NbNotepad *nb_guess_panel_get_notepad(const NbGuessPanel *self);

/* Asks for a guess, or for another number, which comes as "thrown" too. */
void nb_guess_panel_ask(NbGuessPanel *self, const char *prompt, const char *button);

/* A handler of "thrown" for a page whose guesses go straight to the "model". */
void nb_guess_panel_throw(NbGuessPanel *self, const char *text);

/* Shows and speaks the end of a game. @details may be NULL, as may @offer, which is only spoken. */
void nb_guess_panel_show_ending(NbGuessPanel *self, const char *verdict, const char *details,
                                const char *offer);

/* After a game, the keys and the notepad in place of the verdict. Does nothing during one. */
void nb_guess_panel_show_notepad(NbGuessPanel *self, gboolean shown);
