/* A book as a text file; docs/coach.md gives the format. Only those who build the program meet its
 * errors, so they are not translated. */
#pragma once

#include "core/nb-clue.h"
#include "solver/book/nb-book.h"

#define NB_BOOK_ERROR (nb_book_error_quark())
GQuark nb_book_error_quark(void);

typedef enum {
    NB_BOOK_ERROR_DAMAGED,
} NbBookError;

/* "4-of-10.txt" */
char *nb_book_file_name(NbRules rules);

char *nb_book_write(const NbBook *book, NbRules rules);

/* Refuses any text that nb_book_write() would not have made for @rules. */
NbBook *nb_book_read(NbRules rules, GBytes *text, GError **error);

/* The book that the program carries. */
NbBook *nb_book_read_built_in(NbRules rules, GError **error);

/* A GArray of the NbClue that a position's name lists. */
GArray *nb_book_read_position(NbRules rules, const char *position, GError **error);
