#include "solver/nb-inning-rating.h"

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
