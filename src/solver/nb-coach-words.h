/* What the coach says of its advice and of a review, the same in every front end. */
#pragma once

#include "solver/nb-review.h"
#include "solver/nb-solver.h"

/* "Expect about 2.4 more guesses, this one included." */
char *nb_advice_describe_outlook(NbAdvice advice);

/* Whether the guess is proven to be a best one. */
const char *nb_advice_describe_proof(NbAdvice advice);

/* One plain sentence on a rated game, with praise only for a win. Leave out luck where the secret
 * is not left to chance. */
char *nb_review_describe(const NbReview *review, gboolean with_luck);

/* "Attempts 5 = par 4.64 + choices 0.12 + bad luck 0.24", rounded so that it adds up. */
char *nb_review_describe_sum(const NbReview *review, gboolean with_luck);

/* "Possible numbers: 504 → 36", and the same for a screen reader. */
char *nb_inning_rating_describe_candidates(const NbInningRating *inning);
char *nb_inning_rating_speak_candidates(const NbInningRating *inning);

/* The candidates after it; NULL if there are more than a dozen, or it won. */
char *nb_inning_rating_list_candidates(const NbInningRating *inning, const NbReview *review);

/* The earlier clue that ruled the guess out; NULL if it could have been the secret. Where the
 * coach's better guess was ruled out too, it says that instead. */
char *nb_inning_rating_describe_ruling(const NbInningRating *inning, const NbReview *review);

/* The rest needs a rated inning. None of it finds fault with a winning throw. */

/* "Best choice", or "Best choice (estimate)". */
char *nb_inning_rating_describe_grade(const NbInningRating *inning);

/* "Lucky: 0.8 guesses saved" */
char *nb_inning_rating_describe_luck(const NbInningRating *inning);

/* The coach's guess and what it saves; NULL where it was no better. */
char *nb_inning_rating_describe_better(const NbInningRating *inning);

/* The same three without figures: a word, a sentence, and a sentence or NULL for ordinary luck. */
const char *nb_inning_rating_get_mark(const NbInningRating *inning);
char *nb_inning_rating_describe_choice(const NbInningRating *inning);
const char *nb_inning_rating_get_luck_remark(const NbInningRating *inning);
