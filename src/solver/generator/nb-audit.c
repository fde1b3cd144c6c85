#include "solver/generator/nb-audit.h"

#include "solver/book/nb-book-text.h"
#include "solver/nb-solver-private.h"
#include "solver/nb-strategy.h"

static NbBookEntry replay(NbSolver *solver, NbRules rules, const char *position, NbBookEntry entry)
{
    g_autoptr(GArray) clues = nb_book_read_position(rules, position, NULL);
    const guint total = nb_strategy_play_all(solver, rules, nb_clues_of_array(clues), NULL, NULL);

    entry.proven = entry.proven && entry.total == total;
    entry.total = total;
    return entry;
}

/* All first guesses are alike, so the game is proven when each second guess is. */
static void settle_opening(NbBook *book)
{
    g_autoptr(GPtrArray) positions = nb_book_list(book);
    NbBookEntry opening = *nb_book_find(book, "-");

    opening.proven = TRUE;
    for (guint i = 0; i < positions->len; i++) {
        const char *position = positions->pdata[i];

        if (strchr(position, '=') != NULL && strchr(position, ' ') == NULL) {
            opening.proven = opening.proven && nb_book_find(book, position)->proven;
        }
    }
    nb_book_set(book, "-", opening);
}

NbBook *nb_audit_book(NbRules rules, NbBook *draft)
{
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    g_autoptr(GPtrArray) positions = nb_book_list(draft);
    NbBook *book = nb_book_new();

    nb_solver_use_book(solver, draft);
    for (guint i = 0; i < positions->len; i++) {
        const char *position = positions->pdata[i];

        nb_book_set(book, position,
                    replay(solver, rules, position, *nb_book_find(draft, position)));
    }
    settle_opening(book);
    return book;
}
