/* The search, with no book, against totals that were found another way. */
#include "solver/naive.h"
#include "solver/nb-solver-private.h"
#include "solver/positions.h"
#include "support/games.h"

enum { LENGTH, ALPHABET, CLUES, CANDIDATES, TOTAL, GUESS, FIELD_COUNT };

static const NbLimits afresh = {.no_book = TRUE};

static guint number(const char *text)
{
    return (guint)g_ascii_strtoull(text, NULL, 10);
}

static void assert_proven(NbAdvice advice, guint total)
{
    g_assert_cmpuint(advice.total, ==, total);
    g_assert_true(advice.proven);
}

static void check_solved_position(GStrv fields, const NbLimits *limits)
{
    const NbRules rules = {number(fields[LENGTH]), number(fields[ALPHABET]) == NB_DIGIT_COUNT};
    const guint total = number(fields[TOTAL]);
    g_autoptr(GArray) array = clues_of(fields[CLUES]);
    const NbClues clues = nb_clues_of_array(array);
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    NbAdvice advice;

    advice = nb_solver_advise(solver, clues, limits);
    g_assert_cmpuint(advice.candidates, ==, number(fields[CANDIDATES]));
    assert_proven(advice, total);
    assert_proven(nb_solver_rate(solver, clues, advice.guess, limits), total);
    assert_proven(nb_solver_rate(solver, clues, code_of(fields[GUESS]), limits), total);
}

static void check_solved_positions(const NbLimits *limits)
{
    g_autofree char *text = NULL;
    g_auto(GStrv) lines = NULL;

    g_assert_true(
        g_file_get_contents(TEST_SOURCE_ROOT "/tests/solver/positions.tsv", &text, NULL, NULL));
    lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 60);
    for (char **line = lines + 1; *line != NULL; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", FIELD_COUNT);

        check_solved_position(fields, limits);
    }
}

static void test_solved_positions(void)
{
    check_solved_positions(&(NbLimits){0});
    check_solved_positions(&afresh);
}

static void check_whole_game(NbRules rules, guint total)
{
    g_autoptr(NbSolver) solver = nb_solver_new(rules);

    assert_proven(nb_solver_advise(solver, (NbClues){0}, &afresh), total);
}

static void test_whole_games(void)
{
    check_whole_game((NbRules){3, FALSE}, 2337);
    check_whole_game((NbRules){3, TRUE}, 3575);
    check_whole_game((NbRules){4, FALSE}, 14914);
    check_whole_game((NbRules){4, TRUE}, 26274);
}

static void compare_with_naive(NbSolver *solver, NbRules rules, NbClues clues, NbCode other)
{
    g_autoptr(Naive) naive = naive_new(rules, clues);
    const NbAdvice advice = nb_solver_advise(solver, clues, &afresh);
    const gboolean is_candidate = nb_clues_find_broken(clues, advice.guess) < 0;

    assert_proven(advice, naive_total(naive));
    g_assert_cmpuint(naive_total_after(naive, advice.guess), ==, advice.total);
    g_assert_cmpint(is_candidate, ==, naive_total_of_candidates(naive) == advice.total);
    assert_proven(nb_solver_rate(solver, clues, other, &afresh), naive_total_after(naive, other));
}

static void compare_many_with_naive(NbRules rules, guint count, guint max_size)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(NbSolver) solver = nb_solver_new(rules);

    for (guint i = 0; i < count; i++) {
        g_autoptr(GArray) clues = draw_position(rules, max_size, rand);

        compare_with_naive(solver, rules, nb_clues_of_array(clues), nb_code_draw(rules, rand));
    }
}

static void test_agrees_with_naive_search(void)
{
    for (gboolean zero = FALSE; zero <= TRUE; zero++) {
        compare_many_with_naive((NbRules){3, zero}, 40, 32);
        compare_many_with_naive((NbRules){4, zero}, 15, 22);
        compare_many_with_naive((NbRules){5, zero}, 5, 14);
    }
}

static void check_same_advice(NbSolver *veteran, NbRules rules, NbClues clues, GRand *rand)
{
    g_autoptr(NbSolver) novice = nb_solver_new(rules);
    g_autoptr(GArray) disguised = disguise(rules, clues, rand);
    const NbAdvice advice = nb_solver_advise(veteran, clues, &afresh);

    nb_solver_use_kernel(novice, nb_kernel_portable());
    g_assert_true(nb_code_equal(nb_solver_advise(novice, clues, &afresh).guess, advice.guess));
    assert_proven(nb_solver_advise(veteran, nb_clues_of_array(disguised), &afresh), advice.total);
}

/* Neither the kernel nor what the memo holds may change the guess, nor a disguise the total. */
static void test_advice_is_repeatable(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);

    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        g_autoptr(NbSolver) veteran = nb_solver_new(all_rule_sets[i]);

        for (guint round = 0; round < 6; round++) {
            g_autoptr(GArray) clues = draw_position(all_rule_sets[i], 60, rand);

            check_same_advice(veteran, all_rule_sets[i], nb_clues_of_array(clues), rand);
        }
    }
}

static void test_no_candidate(void)
{
    g_autoptr(NbSolver) solver = nb_solver_new((NbRules){.length = 3});
    g_autoptr(GArray) array = clues_of("123=0,0 456=0,0 789=0,0");
    const NbClues clues = nb_clues_of_array(array);

    g_assert_cmpuint(nb_solver_advise(solver, clues, &afresh).candidates, ==, 0);
    g_assert_cmpuint(nb_solver_rate(solver, clues, code_of("147"), &afresh).total, ==, 0);
    g_assert_false(nb_code_is_known(nb_solver_play(solver, clues, NULL)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/exact/solved-positions", test_solved_positions);
    g_test_add_func("/exact/whole-games", test_whole_games);
    g_test_add_func("/exact/agrees-with-naive-search", test_agrees_with_naive_search);
    g_test_add_func("/exact/advice-is-repeatable", test_advice_is_repeatable);
    g_test_add_func("/exact/no-candidate", test_no_candidate);
    return g_test_run();
}
