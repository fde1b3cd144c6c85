#include "solver/generator/nb-study.h"

#include "core/nb-candidates.h"
#include "solver/generator/nb-contest.h"
#include "solver/nb-canonical-form.h"
#include "solver/nb-solver-private.h"
#include "solver/nb-strategy.h"
#include "solver/search/nb-memo.h"

enum { WORK_PER_EFFORT = 1000 };

/* Well within a frame of the window, also on a slow machine; for five digits, within its deadline.
 */
enum { SLOW_WORK = 1000000, SLOW_WORK_OF_FIVE = 50000000 };

/* 256 MiB */
enum { PROOF_BUCKETS = 8 * NB_MEMO_USUAL_BUCKETS };

/* A second guess gets several rounds of work, and past the third there is little left to gain. */
enum { LESSER_SHARE = 4 };

static guint64 limit_work(NbRules rules, NbClues clues, guint effort)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);
    const guint64 work = (guint64)effort * WORK_PER_EFFORT * candidates->len;

    if (rules.length < NB_MAX_LENGTH || effort == NB_EFFORT_ENDLESS) {
        return 0;
    }
    if (clues.count + 1 == NB_LINE_DEPTH) {
        return work;
    }
    return work / LESSER_SHARE;
}

static gboolean is_needed(NbSolver *solver, NbRules rules, NbClues clues, NbAdvice advice)
{
    if (clues.count == 1) {
        return TRUE;
    }
    if (rules.length < NB_MAX_LENGTH) {
        return nb_solver_get_work(solver) > SLOW_WORK;
    }
    if (clues.count < NB_LINE_DEPTH) {
        return !advice.proven || nb_solver_get_work(solver) > SLOW_WORK_OF_FIVE;
    }
    return advice.total < nb_strategy_play_all(solver, rules, clues, NULL, NULL);
}

/* The proof of a second guess outlasts all else, so it takes every core. The other positions are
 * many, and their work is counted, which only a single thread does alike every time. */
static NbSolver *new_solver(NbRules rules, NbClues clues, guint effort)
{
    NbSolver *solver = nb_solver_new(rules);

    nb_solver_use_book(solver, nb_book_new());
    nb_solver_use_threads(solver, 1);
    if (clues.count == 1 && effort == NB_EFFORT_ENDLESS) {
        nb_solver_use_threads(solver, g_get_num_processors());
        nb_solver_use_memo(solver, PROOF_BUCKETS);
    }
    return solver;
}

NbFinding nb_study_position(NbRules rules, NbClues clues, guint effort)
{
    const NbMapping form = nb_canonical_form_find(rules, clues);
    const NbLimits limits = {.work_limit = limit_work(rules, clues, effort)};
    g_autoptr(NbSolver) solver = new_solver(rules, clues, effort);
    NbAdvice advice;

    advice = nb_solver_advise(solver, clues, &limits);
    if (clues.count == 1 && !advice.proven) {
        advice = nb_contest_hold(solver, rules, clues.items[0], limits.work_limit);
    }
    return (NbFinding){
        .entry = {nb_mapping_apply(&form, &advice.guess), advice.total, advice.proven},
        .is_needed = is_needed(solver, rules, clues, advice),
        .effort = effort,
    };
}
