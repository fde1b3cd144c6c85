/* An opening book: advice for positions that are slow to solve, keyed by their canonical form. */
#pragma once

#include "core/nb-clue.h"
#include "solver/nb-advice.h"

/* The total is proven. The guess is in the canonical form, like the position. */
typedef struct {
    NbCode guess;
    guint total;
} NbBookEntry;

/* An NbBookEntry for each position. */
typedef GTree NbBook;

NbBook *nb_book_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbBook, g_tree_unref)

/* A position is named as nb_canonical_form_describe() does. */
void nb_book_set(NbBook *self, const char *position, NbBookEntry entry);
const NbBookEntry *nb_book_find(NbBook *self, const char *position);

guint nb_book_count(NbBook *self);

/* The names of the positions, in the order of the file. The book owns the strings. */
GPtrArray *nb_book_list(NbBook *self);

/* A book as a text file; docs/coach.md gives the format. Only those who build the program meet its
 * errors, so they are not translated. */
#define NB_BOOK_ERROR (nb_book_error_quark())
GQuark nb_book_error_quark(void);

typedef enum {
    NB_BOOK_ERROR_DAMAGED,
} NbBookError;

/* "4-of-10.txt" */
char *nb_book_file_name(NbRules rules);

char *nb_book_write(NbBook *book, NbRules rules);

/* Refuses any text that nb_book_write() would not have made for @rules. */
NbBook *nb_book_read(NbRules rules, GBytes *text, GError **error);

/* The book that the program carries. */
NbBook *nb_book_read_built_in(NbRules rules, GError **error);

/* Its entry for the empty position, without the time that it takes to read the others. */
NbBookEntry nb_book_read_first_guess(NbRules rules);

/* A GArray of the NbClue that a position's name lists. */
GArray *nb_book_read_position(NbRules rules, const char *position, GError **error);
