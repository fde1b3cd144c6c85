#include "solver/nb-rating.h"

#include "solver/nb-canonical-form.h"

typedef struct {
    const NbRating *rating;
    NbReview *review;
    NbSolver *solver;
    gint64 began;
} Work;

/* A limit of 0 would mean none, so a little time is always left. */
static NbLimits limit_to(NbLimits limits, GTimeSpan time)
{
    if (limits.time_limit == 0 || time < limits.time_limit) {
        limits.time_limit = MAX(time, 1);
    }
    return limits;
}

/* Every candidate gives the same answer, so the position stays as it is, and so does the advice,
 * which depends on the first clues too. Nearly every guess of a very long game is of this kind. */
static gboolean changes_nothing(const Work *work, const NbInningRating *inning)
{
    return inning->candidates_after == inning->candidates && !nb_inning_rating_is_win(inning) &&
           work->review->given + inning->number > NB_CANONICAL_FORM_DEPTH + 1;
}

/* For the position after @count innings: an even share of the budget that is left. */
static NbLimits allot(const Work *work, guint count)
{
    const GTimeSpan left = work->rating->budget - (g_get_monotonic_time() - work->began);
    guint searches = 1;

    if (work->rating->budget == 0) {
        return work->rating->limits;
    }
    for (guint i = 0; i < count; i++) {
        searches += !changes_nothing(work, nb_review_get_inning(work->review, i));
    }
    return limit_to(work->rating->limits, left / searches);
}

static NbLimits take_half(NbLimits limits)
{
    limits.time_limit = (limits.time_limit + 1) / 2;
    return limits;
}

static NbLimits take_rest(NbLimits limits, gint64 began)
{
    if (limits.time_limit == 0) {
        return limits;
    }
    return limit_to(limits, limits.time_limit - (g_get_monotonic_time() - began));
}

/* An unproven total is that of a real strategy, so each of the two may improve the other. */
static void compare(NbInningRating *inning, NbAdvice best, NbAdvice played)
{
    if (nb_code_equal(best.guess, inning->clue.guess)) {
        played.total = MIN(played.total, best.total);
    }
    inning->best = best.guess;
    if (played.total < best.total) {
        inning->best = inning->clue.guess;
    }
    inning->total = MIN(best.total, played.total);
    inning->played_total = played.total;
    inning->proven = best.proven && (played.proven || played.total == best.total);
    inning->rated = TRUE;
}

/* Returns T(S), its guess, and whether that alone is proven. */
static NbAdvice rate(const Work *work, NbInningRating *inning)
{
    const gint64 began = g_get_monotonic_time();
    const NbClues clues = nb_review_get_clues_before(work->review, inning->number - 1);
    const NbLimits limits = allot(work, inning->number - 1);
    const NbLimits half = take_half(limits);
    const NbAdvice played = nb_solver_rate(work->solver, clues, inning->clue.guess, &half);
    const NbLimits rest = take_rest(limits, began);
    NbAdvice best = nb_solver_advise(work->solver, clues, &rest);

    compare(inning, best, played);
    best.total = inning->total;
    best.guess = inning->best;
    return best;
}

/* By symmetry every first guess is a best one, whatever two unfinished searches might say. */
static NbAdvice rate_opening(const Work *work, NbInningRating *inning)
{
    const NbLimits limits = allot(work, 0);
    const NbAdvice best = nb_solver_advise(work->solver, (NbClues){0}, &limits);

    compare(inning, best, best);
    return best;
}

/* @after is what holds for the position that the inning leaves. */
static NbAdvice rate_any(const Work *work, NbInningRating *inning, NbAdvice after)
{
    if (changes_nothing(work, inning)) {
        compare(inning, after,
                (NbAdvice){.total = inning->candidates + after.total, .proven = after.proven});
        return after;
    }
    if (inning->number == 1 && work->review->given == 0) {
        return rate_opening(work, inning);
    }
    return rate(work, inning);
}

static NbAdvice rate_the_end(const Work *work)
{
    const NbLimits limits = allot(work, work->review->innings->len);

    if (nb_review_is_won(work->review)) {
        return (NbAdvice){.proven = TRUE};
    }
    return nb_solver_advise(work->solver, nb_clues_of_array(work->review->clues), &limits);
}

static void rate_backwards(const Work *work)
{
    NbAdvice after = rate_the_end(work);

    for (guint left = work->review->innings->len; left > 0; left--) {
        NbInningRating inning = *nb_review_get_inning(work->review, left - 1);

        inning.total_after = after.total;
        inning.after_proven = after.proven;
        after = rate_any(work, &inning, after);
        if (g_cancellable_is_cancelled(work->rating->limits.cancellable)) {
            return;
        }
        *nb_review_get_inning(work->review, left - 1) = inning;
        if (work->rating->told != NULL) {
            work->rating->told(&inning, work->rating->data);
        }
    }
}

void nb_rating_run(const NbRating *rating, NbReview *review)
{
    const gint64 began = g_get_monotonic_time();
    g_autoptr(NbSolver) solver = nb_solver_new(review->rules);

    rate_backwards(&(Work){.rating = rating, .review = review, .solver = solver, .began = began});
}
