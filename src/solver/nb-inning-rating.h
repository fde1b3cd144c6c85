/* One guess under review. S is the candidates before it, g the guess and S' the candidates after;
 * a total T is the sum over the candidates of the guesses that each still needs. */
#pragma once

#include "core/nb-clue.h"

typedef struct {
    guint number; /* from 1 */
    NbClue clue;
    guint candidates;
    guint candidates_after;
    int ruled_out_by; /* the first earlier clue, given ones included, that g breaks; or -1 */

    gboolean rated; /* what follows is worked out */
    NbCode best;
    guint total;        /* T(S) */
    guint played_total; /* T(S, g) */
    guint total_after;  /* T(S'), and 0 after the winning guess */
    gboolean proven;    /* both total and played_total are */
    gboolean after_proven;
} NbInningRating;

typedef enum { NB_GRADE_BEST, NB_GRADE_GOOD, NB_GRADE_FAIR, NB_GRADE_COSTLY } NbGrade;

typedef enum { NB_LUCK_BAD, NB_LUCK_EVEN, NB_LUCK_GOOD } NbLuck;

gboolean nb_inning_rating_is_win(const NbInningRating *self);

/* The rest needs a rated inning. Figures are in guesses. */

/* What the choice cost: never negative. */
double nb_inning_rating_get_loss(const NbInningRating *self);

/* How much kinder than average the answer was. */
double nb_inning_rating_get_luck(const NbInningRating *self);

NbGrade nb_inning_rating_grade(const NbInningRating *self);
NbLuck nb_inning_rating_grade_luck(const NbInningRating *self);

/* Its loss or its luck rests on a total that is not proven. */
gboolean nb_inning_rating_is_estimate(const NbInningRating *self);

/* Luck of less than @margin guesses either way is even. */
NbLuck nb_luck_grade(double luck, double margin);
