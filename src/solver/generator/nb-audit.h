/* Makes a book's totals those of the coach's real play. A search knows nothing of the entries below
 * its position, which often do better than it did. */
#pragma once

#include "solver/book/nb-book.h"

/* Takes @draft, and returns a book with the same guesses. */
NbBook *nb_audit_book(NbRules rules, NbBook *draft);
