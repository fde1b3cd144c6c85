/* The keys for mouse and touch, and above them the notepad. The keys are one Tab stop; arrows move
 * among them. The notepad needs a model, and is folded unless the window is wide, the notes mode is
 * on, it has the focus or the coach's facts lie on it.
 *
 * Signals: "touched", when a pointer presses on it; "typed" (guint digit); "erased". */
#pragma once

#include "core/nb-game-model.h"
#include "gui/widgets/nb-note-view.h"

#define NB_TYPE_KEYPAD (nb_keypad_get_type())
G_DECLARE_FINAL_TYPE(NbKeypad, nb_keypad, NB, KEYPAD, GtkBox)

/* Shows and speaks the notes of @model and follows its rules. With NULL there are no notes. */
void nb_keypad_set_model(NbKeypad *self, NbGameModel *model);

void nb_keypad_set_allow_zero(NbKeypad *self, gboolean allow_zero);

/* While on, a key marks its digit instead of typing it. */
void nb_keypad_set_notes_mode(NbKeypad *self, gboolean notes_mode);

/* Moves the focus into the notepad. FALSE if there is none, or if the focus is there already. */
gboolean nb_keypad_enter_notepad(NbKeypad *self);

/* Lays a copy of the coach's @facts over the keys and the notepad, with their bookkeeping; NULL
 * takes them off. Both kinds can lie there at once. They never reach the model. */
void nb_keypad_show_facts(NbKeypad *self, NbFactsKind kind, const NbNotes *facts);

/* Picks out the keys that the coach speaks of. Bit d of @digits stands for the digit d. */
void nb_keypad_cite(NbKeypad *self, guint digits);

/* While on, the keys keep to one row, and of the coach's facts only a supposition unfolds the
 * notepad. */
void nb_keypad_save_room(NbKeypad *self, gboolean saves_room);
