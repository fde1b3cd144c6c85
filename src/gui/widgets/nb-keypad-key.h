/* A digit's key, with the player's mark and the coach's fact on it.
 * A right click or a long press activates "win.mark". */
#pragma once

#include "gui/widgets/nb-note-view.h"

#include <gtk/gtk.h>

#define NB_TYPE_KEYPAD_KEY (nb_keypad_key_get_type())
G_DECLARE_FINAL_TYPE(NbKeypadKey, nb_keypad_key, NB, KEYPAD_KEY, GtkButton)

NbKeypadKey *nb_keypad_key_new(guint digit);
guint nb_keypad_key_get_digit(const NbKeypadKey *self);
void nb_keypad_key_show(NbKeypadKey *self, NbNoteView view);
