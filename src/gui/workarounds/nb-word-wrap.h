/* For every version of GTK. Pango breaks a line of Korean between any two syllables, and readers
 * expect whole words. */
#pragma once

#include <gtk/gtk.h>

/* From now on, every label that wraps does so only at spaces. */
void nb_word_wrap_install(void);

/* The attributes that do the same for a layout of @text. */
PangoAttrList *nb_word_wrap_keep_words(const char *text);
