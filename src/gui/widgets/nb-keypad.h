/* The keys for mouse and touch: one Tab stop, with arrows moving among them. They take two rows in
 * a narrow window.
 *
 * Properties: "allow-zero"; the "entry" (NbDigitEntry) that they type in; the "notepad" whose notes
 * they show, if any; "marking", while a key marks its digit instead.
 * Signals, while that entry is hidden: "typed" (guint digit) and "erased". */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_KEYPAD (nb_keypad_get_type())
G_DECLARE_FINAL_TYPE(NbKeypad, nb_keypad, NB, KEYPAD, GtkBox)
