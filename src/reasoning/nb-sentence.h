/* Sentences into which digits and names are put.
 *
 * A Korean particle depends on the sound before it, so a translation gives both forms in braces,
 * parted by a slash: first the one that follows a consonant, then the one that follows a vowel. */
#pragma once

#include <glib.h>

/* As g_strdup_printf(), with each particle chosen. */
char *nb_phrase_format(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same, begun with a capital and appended to @text, after a space if that is not empty. */
void nb_sentence_add(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);
