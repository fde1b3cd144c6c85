/* The built-in books, replayed against every secret. */
#include "solver/book/nb-book.h"
#include "solver/nb-solver-private.h"
#include "solver/nb-strategy.h"
#include "solver/positions.h"
#include "support/games.h"

/* Enough to prove the easier entries again, in a millisecond or two each. */
enum { RECHECK_WORK = 300000 };

typedef struct {
    NbRules rules;
    NbSolver *solver;
    GRand *rand;
} Shelf;

typedef void (*Check)(const Shelf *shelf, NbClues clues, const NbBookEntry *entry);

/* In disguise, as a player would reach it. With no work allowed, only the book can answer. */
static void check_replay(const Shelf *shelf, NbClues clues, const NbBookEntry *entry)
{
    g_autoptr(GArray) array = disguise(shelf->rules, clues, shelf->rand);
    const NbClues disguised = nb_clues_of_array(array);
    const NbAdvice advice =
        nb_solver_advise(shelf->solver, disguised, &(NbLimits){.work_limit = 1});

    g_assert_cmpuint(advice.total, ==, entry->total);
    g_assert_true(advice.proven);
    g_assert_cmpuint(nb_solver_get_work(shelf->solver), ==, 0);
    g_assert_cmpuint(nb_strategy_play_all(shelf->solver, shelf->rules, disguised, NULL, NULL), ==,
                     entry->total);
}

static void check_against_search(const Shelf *shelf, NbClues clues, const NbBookEntry *entry)
{
    const NbLimits limits = {.no_book = TRUE, .work_limit = RECHECK_WORK};
    const NbAdvice advice = nb_solver_advise(shelf->solver, clues, &limits);

    g_assert_cmpuint(advice.total, >=, entry->total);
    if (advice.proven) {
        g_assert_cmpuint(advice.total, ==, entry->total);
    }
}

static void check_book(NbRules rules, Check check)
{
    g_autoptr(NbBook) book = nb_book_read_built_in(rules, NULL);
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    g_autoptr(GPtrArray) positions = nb_book_list(book);

    g_assert_cmpuint(positions->len, >=, 8);
    for (guint i = 0; i < positions->len; i++) {
        g_autoptr(GArray) clues = nb_book_read_position(rules, positions->pdata[i], NULL);

        check(&(Shelf){rules, solver, rand}, nb_clues_of_array(clues),
              nb_book_find(book, positions->pdata[i]));
    }
}

static void test_books(gconstpointer check)
{
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        check_book(all_rule_sets[i], *(const Check *)check);
    }
}

static void check_second_guesses(NbRules rules)
{
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    const NbCode opening = nb_code_at(rules, nb_rules_count_codes(rules) / 3);
    const NbAdvice rated = nb_solver_rate(solver, (NbClues){0}, opening, &(NbLimits){0});

    g_assert_cmpuint(nb_solver_get_work(solver), ==, 0);
    g_assert_cmpfloat(nb_solver_par(rules), ==, (double)rated.total / rated.candidates);
}

static void test_no_second_guess_needs_a_search(void)
{
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        check_second_guesses(all_rule_sets[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/books/replay", &(Check){check_replay}, test_books);
    g_test_add_data_func("/books/against-search", &(Check){check_against_search}, test_books);
    g_test_add_func("/books/no-second-guess-needs-a-search", test_no_second_guess_needs_a_search);
    return g_test_run();
}
