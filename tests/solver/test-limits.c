/* A search that is stopped, or short of memory, still tells the truth. */
#include "solver/nb-position.h"
#include "solver/nb-solver-private.h"
#include "solver/positions.h"

enum { TINY_BUCKETS = 300, TINY_ENTRIES = TINY_BUCKETS * NB_MEMO_WAYS };

static const NbRules four = {.length = 4};

/* Its proof is far out of reach, so a limit that is ignored shows as a timeout. */
static const NbRules hardest = {.length = 5, .allow_zero = TRUE};

static void assert_stopped_with_advice(const NbLimits *limits)
{
    g_autoptr(NbSolver) solver = nb_solver_new(hardest);
    g_autoptr(GArray) clues = clues_of("97531=0,2");
    NbAdvice advice;

    nb_solver_use_threads(solver, 4);
    advice = nb_solver_advise(solver, nb_clues_of_array(clues), limits);
    g_assert_false(advice.proven);
    g_assert_cmpuint(advice.candidates, ==, 7800);
    g_assert_true(nb_code_obeys(advice.guess, hardest));
    g_assert_cmpuint(advice.total, >, 49 * advice.candidates / 10);
    g_assert_cmpuint(advice.total, <, 55 * advice.candidates / 10);
}

static void test_deadline(void)
{
    assert_stopped_with_advice(&(NbLimits){.no_book = TRUE, .time_limit = 1});
    assert_stopped_with_advice(
        &(NbLimits){.no_book = TRUE, .time_limit = 100 * G_TIME_SPAN_MILLISECOND});
}

static void test_endless_deadline(void)
{
    g_autoptr(NbSolver) solver = nb_solver_new((NbRules){.length = 3});
    const NbLimits limits = {.no_book = TRUE, .time_limit = G_MAXINT64};

    g_assert_true(nb_solver_advise(solver, (NbClues){0}, &limits).proven);
}

static gpointer cancel_soon_cb(gpointer cancellable)
{
    g_usleep(100 * G_TIME_SPAN_MILLISECOND);
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void test_cancellation(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    const NbLimits limits = {.no_book = TRUE, .cancellable = cancellable};
    GThread *canceller = g_thread_new("canceller", cancel_soon_cb, cancellable);

    assert_stopped_with_advice(&limits);
    g_thread_join(canceller);
    assert_stopped_with_advice(&limits);
}

static NbAdvice advise_within(NbSolver *solver, guint64 work)
{
    return nb_solver_advise(solver, (NbClues){0}, &(NbLimits){.no_book = TRUE, .work_limit = work});
}

static void test_more_work_never_harms(void)
{
    NbAdvice before = {.total = G_MAXUINT};

    for (guint64 work = 1; !before.proven; work *= 4) {
        g_autoptr(NbSolver) solver = nb_solver_new(four);
        const NbAdvice advice = advise_within(solver, work);

        g_assert_cmpuint(advice.total, <=, before.total);
        g_assert_cmpuint(advice.total, >=, 14914);
        before = advice;
    }
    g_assert_cmpuint(before.total, ==, 14914);
}

/* What a stopped search has half worked out must not stay in the memo as if it were true. */
static void test_stops_leave_the_memo_sound(void)
{
    g_autoptr(NbSolver) solver = nb_solver_new(four);
    NbAdvice advice = {0};
    guint stops = 0;

    for (guint64 work = 1000; !advice.proven; work += work / 8) {
        advice = advise_within(solver, work);
        g_assert_cmpuint(advice.total, >=, 14914);
        stops++;
    }
    g_assert_cmpuint(stops, >, 20);
    g_assert_cmpuint(advice.total, ==, 14914);
}

static void test_tiny_memo_stays_exact(void)
{
    g_autoptr(NbSearchContext) context =
        nb_search_context_new_sized(four, nb_kernel_fastest(), TINY_BUCKETS);
    g_auto(NbPosition) position = nb_position_open(context, four, (NbClues){0}, NULL);

    nb_position_improve(&position, context, NB_WIDTH_FULL);
    g_assert_true(position.proven);
    g_assert_cmpuint(position.best.total, ==, 14914);
    g_assert_cmpuint(context->memo->bucket_count, ==, TINY_BUCKETS);
}

static void test_memo_keeps_what_is_dear(void)
{
    g_autoptr(NbSearchContext) context =
        nb_search_context_new_sized(four, nb_kernel_fastest(), TINY_BUCKETS);
    const NbKey *keys = context->space->keys;
    guint kept = 0;

    nb_memo_remember(context->memo, keys[0], (NbBound){.total = 999});
    for (guint i = 1; i < context->space->code_count; i++) {
        nb_memo_remember(context->memo, keys[i], (NbBound){.total = 5});
    }
    for (guint i = 0; i < context->space->code_count; i++) {
        kept += nb_memo_recall(context->memo, keys[i]).total != 0;
    }
    g_assert_cmpuint(kept, <=, TINY_ENTRIES);
    g_assert_cmpuint(kept, >, TINY_ENTRIES - TINY_ENTRIES / 6);
    g_assert_cmpuint(nb_memo_recall(context->memo, keys[0]).total, ==, 999);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/deadline", test_deadline);
    g_test_add_func("/limits/endless-deadline", test_endless_deadline);
    g_test_add_func("/limits/cancellation", test_cancellation);
    g_test_add_func("/limits/more-work-never-harms", test_more_work_never_harms);
    g_test_add_func("/limits/stops-leave-the-memo-sound", test_stops_leave_the_memo_sound);
    g_test_add_func("/limits/tiny-memo-stays-exact", test_tiny_memo_stays_exact);
    g_test_add_func("/limits/memo-keeps-what-is-dear", test_memo_keeps_what_is_dear);
    return g_test_run();
}
