/* The number of threads changes nothing but the time. */
#include "solver/book/nb-book.h"
#include "solver/nb-solver-private.h"
#include "solver/positions.h"
#include "solver/search/nb-search-context.h"
#include "support/games.h"

/* More than most machines have cores, so that turns end in every order. */
enum { MANY = 7, TINY_BUCKETS = 300, RACED_KEYS = 4000, RACES = 200000 };

static const NbRules five = {.length = 5};
static const NbLimits afresh = {.no_book = TRUE};

static NbSolver *new_solver(NbRules rules, guint threads)
{
    NbSolver *solver = nb_solver_new(rules);

    nb_solver_use_threads(solver, threads);
    return solver;
}

static NbAdvice advise(NbRules rules, NbClues clues, guint threads, const NbLimits *limits)
{
    g_autoptr(NbSolver) solver = new_solver(rules, threads);

    return nb_solver_advise(solver, clues, limits);
}

static void assert_same(NbAdvice advice, NbAdvice expected)
{
    g_assert_cmpuint(advice.total, ==, expected.total);
    g_assert_cmpstr(nb_code_text(advice.guess).str, ==, nb_code_text(expected.guess).str);
    g_assert_cmpint(advice.proven, ==, expected.proven);
}

static void check_known(NbRules rules, const char *position, const char *guess, guint total)
{
    g_autoptr(GArray) clues = nb_book_read_position(rules, position, NULL);

    for (guint threads = 1; threads <= MANY; threads += 3) {
        assert_same(advise(rules, nb_clues_of_array(clues), threads, &afresh),
                    (NbAdvice){.guess = code_of(guess), .total = total, .proven = TRUE});
    }
}

/* The guesses are those of version 1.0, whose search had one thread and weaker floors. */
static void test_known_positions(void)
{
    check_known((NbRules){.length = 4}, "-", "1234", 14914);
    check_known(five, "12345=0,1", "26178", 2089);
    check_known(five, "12345=2,1", "12637", 2802);
    check_known(five, "12345=0,3 21467=1,1", "61753", 1369);
    check_known(five, "12345=0,2 23678=0,4", "48267", 1026);
}

/* Positions without a symmetry have many equally good guesses. */
static void test_ties_fall_alike(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);

    for (guint i = 0; i < 24; i++) {
        const NbRules rules = {.length = 4 + i % 2, .allow_zero = i % 4 >= 2};
        g_autoptr(GArray) array = draw_position(rules, 180, rand);
        const NbClues clues = nb_clues_of_array(array);

        assert_same(advise(rules, clues, MANY, &afresh), advise(rules, clues, 1, &afresh));
    }
}

static void test_work_limit_stops_alike(void)
{
    const NbLimits limits = {.no_book = TRUE, .work_limit = 5000000};
    g_autoptr(GArray) array = clues_of("12345=0,3");
    const NbClues clues = nb_clues_of_array(array);

    assert_same(advise(five, clues, MANY, &limits), advise(five, clues, 1, &limits));
}

/* A guess that a stopped helper has left half tried must not count as refuted. */
static void test_stops_leave_the_memo_sound(void)
{
    g_autoptr(NbSolver) solver = new_solver(five, MANY);
    g_autoptr(GArray) clues = clues_of("12345=0,3 21467=1,1");
    NbLimits limits = {.no_book = TRUE, .time_limit = G_TIME_SPAN_MILLISECOND};
    NbAdvice advice = {0};

    for (; !advice.proven; limits.time_limit += limits.time_limit / 4) {
        advice = nb_solver_advise(solver, nb_clues_of_array(clues), &limits);
        g_assert_cmpuint(advice.total, >=, 1369);
    }
    assert_same(advice, (NbAdvice){.guess = code_of("61753"), .total = 1369, .proven = TRUE});
}

/* Each key has two true bounds: its number, exactly, and half of that at least. */
static gpointer race_cb(gpointer data)
{
    static int seed;
    const NbSearchContext *context = data;
    g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)g_atomic_int_add(&seed, 1));

    for (guint i = 0; i < RACES; i++) {
        const guint number = (guint)g_rand_int_range(rand, 2, RACED_KEYS);
        const NbBound known = nb_memo_recall(context->memo, context->space->keys[number]);

        g_assert_true(known.total == 0 || known.total == number >> !known.exact);
        nb_memo_remember(context->memo, context->space->keys[number],
                         (NbBound){.total = (number >> i % 2) & 0xFFFF, .exact = i % 2 == 0});
    }
    return NULL;
}

static void test_raced_memo_tells_no_lie(void)
{
    g_autoptr(NbSearchContext) context =
        nb_search_context_new_sized(five, nb_kernel_fastest(), TINY_BUCKETS);
    GThread *threads[MANY];

    for (guint i = 0; i < MANY; i++) {
        threads[i] = g_thread_new("racer", race_cb, context);
    }
    for (guint i = 0; i < MANY; i++) {
        g_thread_join(threads[i]);
    }
    g_assert_cmpuint(context->memo->bucket_count, ==, TINY_BUCKETS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/threads/known-positions", test_known_positions);
    g_test_add_func("/threads/ties-fall-alike", test_ties_fall_alike);
    g_test_add_func("/threads/work-limit-stops-alike", test_work_limit_stops_alike);
    g_test_add_func("/threads/stops-leave-the-memo-sound", test_stops_leave_the_memo_sound);
    g_test_add_func("/threads/raced-memo-tells-no-lie", test_raced_memo_tells_no_lie);
    return g_test_run();
}
