/* A person's name: any 1 to 12 characters as a reader counts them, on one line. */
#pragma once

#include <glib.h>

/* The longest emoji has ten code points, each of up to four bytes. */
enum { NB_LONGEST_NAME = 12, NB_MOST_POINTS_IN_A_CHARACTER = 10 };
enum { NB_MOST_NAME_BYTES = NB_LONGEST_NAME * NB_MOST_POINTS_IN_A_CHARACTER * 4 };

#define NB_NAME_ERROR (nb_name_error_quark())
GQuark nb_name_error_quark(void);

typedef enum {
    NB_NAME_ERROR_EMPTY,
    NB_NAME_ERROR_TOO_LONG,
    NB_NAME_ERROR_NOT_TEXT,
    NB_NAME_ERROR_TAKEN,
    NB_NAME_ERROR_UNKNOWN,
} NbNameError;

/* The name in any bytes that were typed: composed, and without the blanks around it. Or NULL. */
char *nb_name_read(const char *typed, GError **error);

/* The same for names that differ only in case, normalization or what cannot be seen. Hangul sorts
 * by it, and a syllable's key begins with that of its first letters. */
char *nb_name_dup_key(const char *name);
gboolean nb_name_equal(const char *a, const char *b);

/* For a sentence, whose order a right-to-left name would upset. The result is never freed. */
const char *nb_name_isolate(const char *name);

/* As a part of a file's name on any system. */
char *nb_name_dup_for_file(const char *name);
