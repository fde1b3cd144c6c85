#include "solver/nb-review.h"

#include "core/nb-candidates.h"

#include <glib/gi18n.h>

/* In guesses. Always throwing the first number that fits loses about 0.05 an inning. */
static const double good_loss = 0.1;
static const double fair_loss = 0.35;
static const double even_luck = 0.25;

gboolean nb_inning_rating_is_win(const NbInningRating *self)
{
    return nb_result_is_win(self->clue.result, self->clue.guess.length);
}

double nb_inning_rating_get_loss(const NbInningRating *self)
{
    return (double)(self->played_total - self->total) / self->candidates;
}

double nb_inning_rating_get_luck(const NbInningRating *self)
{
    return (double)self->played_total / self->candidates - 1 -
           (double)self->total_after / self->candidates_after;
}

NbGrade nb_inning_rating_grade(const NbInningRating *self)
{
    if (self->played_total == self->total) {
        return NB_GRADE_BEST;
    }
    if (nb_inning_rating_get_loss(self) <= good_loss) {
        return NB_GRADE_GOOD;
    }
    if (nb_inning_rating_get_loss(self) <= fair_loss) {
        return NB_GRADE_FAIR;
    }
    return NB_GRADE_COSTLY;
}

NbLuck nb_inning_rating_grade_luck(const NbInningRating *self)
{
    return nb_luck_grade(nb_inning_rating_get_luck(self), even_luck);
}

gboolean nb_inning_rating_is_costly(const NbInningRating *self)
{
    return nb_inning_rating_grade(self) == NB_GRADE_COSTLY && self->proven &&
           !nb_inning_rating_is_win(self);
}

gboolean nb_inning_rating_is_estimate(const NbInningRating *self)
{
    return !self->proven || !self->after_proven;
}

NbLuck nb_luck_grade(double luck, double margin)
{
    if (luck >= margin) {
        return NB_LUCK_GOOD;
    }
    if (luck <= -margin) {
        return NB_LUCK_BAD;
    }
    return NB_LUCK_EVEN;
}

G_DEFINE_QUARK(nb_review_error_quark, nb_review_error)

/* The first clue that a guess breaks is a given one, or one that ruled out a candidate. @telling
 * holds the indexes of those. */
static int find_ruling(const NbReview *self, const GArray *telling, NbCode guess)
{
    for (guint i = 0; i < telling->len; i++) {
        const guint index = g_array_index(telling, guint, i);

        if (!nb_clue_fits(g_array_index(self->clues, NbClue, index), guess)) {
            return (int)index;
        }
    }
    return -1;
}

static void add_inning(NbReview *self, GArray *candidates, GArray *telling, NbClue clue)
{
    NbInningRating inning = {
        .number = self->innings->len + 1,
        .clue = clue,
        .candidates = candidates->len,
        .ruled_out_by = find_ruling(self, telling, clue.guess),
    };

    nb_candidates_narrow(candidates, clue);
    inning.candidates_after = candidates->len;
    if (inning.candidates_after < inning.candidates) {
        g_array_append_val(telling, self->clues->len);
    }
    g_array_append_val(self->innings, inning);
    g_array_append_val(self->clues, clue);
}

NbReview *nb_review_new(NbRules rules, NbClues given, NbClues turns)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, given);
    g_autoptr(GArray) telling = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(NbReview) self = g_new0(NbReview, 1);

    self->rules = rules;
    self->given = given.count;
    self->clues = nb_clues_to_array(given);
    self->innings = g_array_new(FALSE, FALSE, sizeof(NbInningRating));
    for (guint i = 0; i < given.count; i++) {
        g_array_append_val(telling, i);
    }
    for (guint i = 0; i < turns.count && (i == 0 || !nb_review_is_won(self)); i++) {
        add_inning(self, candidates, telling, turns.items[i]);
    }
    if (turns.count == 0 || candidates->len == 0) {
        return NULL;
    }
    return g_steal_pointer(&self);
}

NbReview *nb_review_copy(const NbReview *self)
{
    NbReview *copy = g_memdup2(self, sizeof *self);

    copy->clues = g_array_copy(self->clues);
    copy->innings = g_array_copy(self->innings);
    return copy;
}

void nb_review_free(NbReview *self)
{
    g_array_unref(self->clues);
    g_array_unref(self->innings);
    g_free(self);
}

NbInningRating *nb_review_get_inning(const NbReview *self, guint index)
{
    return &g_array_index(self->innings, NbInningRating, index);
}

NbClues nb_review_get_clues_before(const NbReview *self, guint index)
{
    return (NbClues){nb_clues_of_array(self->clues).items, self->given + index};
}

gboolean nb_review_is_best_ruled_out(const NbReview *self, guint index)
{
    const NbInningRating *inning = nb_review_get_inning(self, index);

    return inning->rated &&
           nb_clues_find_broken(nb_review_get_clues_before(self, index), inning->best) >= 0;
}

static const NbInningRating *get_last_inning(const NbReview *self)
{
    return nb_review_get_inning(self, self->innings->len - 1);
}

gboolean nb_review_is_rated(const NbReview *self)
{
    for (guint i = 0; i < self->innings->len; i++) {
        if (!nb_review_get_inning(self, i)->rated) {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean nb_review_is_won(const NbReview *self)
{
    return nb_inning_rating_is_win(get_last_inning(self));
}

NbReviewSum nb_review_sum_up(const NbReview *self)
{
    const NbInningRating *first = nb_review_get_inning(self, 0);
    const NbInningRating *last = get_last_inning(self);
    NbReviewSum sum = {
        .attempts = self->innings->len,
        .remaining = (double)last->total_after / last->candidates_after,
        .par = (double)first->total / first->candidates,
        .proven = TRUE,
    };

    for (const NbInningRating *inning = first; inning <= last; inning++) {
        sum.loss += nb_inning_rating_get_loss(inning);
        sum.luck += nb_inning_rating_get_luck(inning);
        sum.proven &= !nb_inning_rating_is_estimate(inning);
    }
    return sum;
}

gboolean nb_review_check_size(guint guesses, GError **error)
{
    if (guesses > NB_MAX_REVIEWED_GUESSES) {
        g_set_error_literal(error, NB_REVIEW_ERROR, NB_REVIEW_ERROR_TOO_LONG,
                            _("A game of more than 1,000 guesses cannot be reviewed."));
        return FALSE;
    }
    return TRUE;
}
