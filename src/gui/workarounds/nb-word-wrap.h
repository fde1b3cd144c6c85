/* Pango breaks a line of Korean between any two syllables. Readers expect whole words. */
#pragma once

#include <gtk/gtk.h>

/* From now on, every label that wraps does so only at spaces. Returns the hook's id. */
gulong nb_word_wrap_install(void);
void nb_word_wrap_uninstall(gulong hook);
