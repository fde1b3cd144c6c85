/* Real key events, made by the X server, for whichever window is active. */
#pragma once

#include <glib.h>

/* Chords of X keysym names, as in "ctrl+n Tab shift+Tab alt+4 KP_Enter". A name stands for its
 * key alone: on AZERTY, "1" is the key that types "&" without Shift. */
void keys_press(const char *chords);

/* ASCII text, with Shift where the layout needs it. "\n" is Enter. */
void keys_type(const char *text);

/* An XKB layout, such as "us" or "fr". */
void keys_set_layout(const char *layout);

/* Returns, with the key still down, once the X server has repeated it a few times. */
void keys_hold(const char *name);
void keys_release(const char *name);

gboolean keys_has_num_lock(void);
