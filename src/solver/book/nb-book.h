/* An opening book: advice for positions that are slow to solve, keyed by their canonical form. */
#pragma once

#include "solver/nb-advice.h"

/* The guess is in the canonical form, like the position. */
typedef struct {
    NbCode guess;
    guint total;
    gboolean proven;
} NbBookEntry;

typedef struct NbBook NbBook;

NbBook *nb_book_new(void);
void nb_book_free(NbBook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbBook, nb_book_free)

/* A position is named as nb_canonical_form_describe() does. */
void nb_book_set(NbBook *self, const char *position, NbBookEntry entry);
const NbBookEntry *nb_book_find(const NbBook *self, const char *position);

guint nb_book_count(const NbBook *self);

/* The names of the positions, in the order of the file. The book owns the strings. */
GPtrArray *nb_book_list(const NbBook *self);
