#include "solver/generator/nb-study.h"

#include "solver/nb-frame.h"
#include "solver/nb-solver-private.h"
#include "solver/nb-strategy.h"

enum { WORK_PER_EFFORT = 1000000 };

/* About a frame of the window. */
enum { SLOW_WORK = 3000000 };

/* There are few second guesses to find, and everything below depends on them. */
enum { SECOND_GUESS_FACTOR = 16 };

static guint64 limit_work(NbRules rules, NbClues clues, guint effort)
{
    if (rules.length < NB_MAX_LENGTH) {
        return 0;
    }
    if (clues.count == 1) {
        return (guint64)effort * WORK_PER_EFFORT * SECOND_GUESS_FACTOR;
    }
    return (guint64)effort * WORK_PER_EFFORT;
}

static gboolean is_needed(NbSolver *solver, NbRules rules, NbClues clues, NbAdvice advice)
{
    if (rules.length < NB_MAX_LENGTH) {
        return clues.count == 1 || nb_solver_get_work(solver) > SLOW_WORK;
    }
    return clues.count < NB_LINE_DEPTH ||
           advice.total < nb_strategy_play_all(solver, rules, clues, NULL, NULL);
}

NbFinding nb_study_position(NbRules rules, NbClues clues, guint effort)
{
    const NbMapping frame = nb_frame_find(rules, clues);
    const NbLimits limits = {.work_limit = limit_work(rules, clues, effort)};
    g_autoptr(NbSolver) solver = nb_solver_new(rules);
    NbAdvice advice;

    nb_solver_use_book(solver, nb_book_new());
    advice = nb_solver_advise(solver, clues, &limits);
    return (NbFinding){
        .entry = {nb_mapping_apply(&frame, &advice.guess), advice.total, advice.proven},
        .is_needed = is_needed(solver, rules, clues, advice),
        .effort = effort,
    };
}
