/* Which digit a key stands for, on any layout. */
#pragma once

#include <gtk/gtk.h>

/* The digit of the key, in any script, or -1. The keypad with NumLock off and AZERTY's number row
 * send no digits, but have one on their shifted level; an unshifted press counts as that digit. */
int nb_key_find_digit(guint keyval, guint keycode, GdkModifierType state);

gboolean nb_key_is_enter(guint keyval);

/* -1 for Up, 1 for Down, and otherwise 0. */
int nb_key_find_step(guint keyval);

/* As the key would do it, whether or not @editable has the focus. */
void nb_editable_type_digit(GtkEditable *editable, guint digit);

/* For "key-pressed" of an entry that takes a code of letters and digits: there too the keypad with
 * NumLock off and AZERTY's number row type digits. */
gboolean nb_code_key_pressed_cb(GtkEventController *keys, guint keyval, guint keycode,
                                GdkModifierType state);
