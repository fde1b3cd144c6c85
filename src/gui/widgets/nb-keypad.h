/* The keys for mouse and touch, which are also the notepad. One Tab stop; arrows move inside it.
 *
 * Signals: "touched", when a pointer presses on it; "typed" (guint digit); "erased". */
#pragma once

#include "core/nb-game-model.h"

#include <gtk/gtk.h>

#define NB_TYPE_KEYPAD (nb_keypad_get_type())
G_DECLARE_FINAL_TYPE(NbKeypad, nb_keypad, NB, KEYPAD, GtkGrid)

/* Shows and speaks the notes of @model and follows its rules. With NULL there are no notes. */
void nb_keypad_set_model(NbKeypad *self, NbGameModel *model);
void nb_keypad_set_allow_zero(NbKeypad *self, gboolean allow_zero);

/* While on, a key marks its digit instead of typing it. */
void nb_keypad_set_notes_mode(NbKeypad *self, gboolean notes_mode);
