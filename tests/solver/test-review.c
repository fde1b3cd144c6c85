#include "solver/nb-coach-words.h"
#include "solver/nb-rating.h"
#include "solver/nb-split.h"
#include "solver/played.h"
#include "support/games.h"

static const double rounding = 1e-9;

static NbReview *rated(NbReview *review)
{
    nb_rating_run(&(NbRating){0}, review);
    return review;
}

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void assert_identity(const NbReview *review)
{
    const NbReviewSum sum = nb_review_sum_up(review);

    g_assert_true(nb_review_is_rated(review));
    g_assert_cmpfloat_with_epsilon(sum.attempts + sum.remaining, sum.par + sum.loss - sum.luck,
                                   rounding);
    for (guint i = 0; i < review->innings->len; i++) {
        g_assert_cmpuint(nb_review_get_inning(review, i)->played_total, >=,
                         nb_review_get_inning(review, i)->total);
    }
}

/* Every third game stops short of its win. */
static NbReview *draw_review(NbRules rules, guint game, GRand *rand)
{
    g_autoptr(GArray) turns = play_to_the_end(rules, game % 2, rand);

    if (game % 3 == 0) {
        g_array_set_size(turns, (turns->len + 1) / 2);
    }
    return nb_review_new(rules, (NbClues){0}, nb_clues_of_array(turns));
}

static void assert_proven_identity(NbRules rules, guint games, guint least_total)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(least_total);

    for (guint game = 0; game < games; game++) {
        g_autoptr(NbReview) review = rated(draw_review(rules, game, rand));

        assert_identity(review);
        g_assert_true(nb_review_sum_up(review).proven);
        g_assert_cmpuint(nb_review_get_inning(review, 0)->total, ==, least_total);
    }
}

static void test_identity(void)
{
    assert_proven_identity((NbRules){3, FALSE}, 40, 2337);
    assert_proven_identity((NbRules){3, TRUE}, 20, 3575);
    assert_proven_identity((NbRules){4, FALSE}, 4, 14914);
}

static void test_identity_of_estimates(void)
{
    const NbRating hurried = {.limits = {.time_limit = 1, .no_book = TRUE}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);

    for (guint game = 0; game < 3; game++) {
        g_autoptr(NbReview) review = draw_review((NbRules){5, FALSE}, game, rand);
        g_autofree char *grade = NULL;

        nb_rating_run(&hurried, review);
        assert_identity(review);
        g_assert_false(nb_review_sum_up(review).proven);
        grade = nb_inning_rating_describe_grade(nb_review_get_inning(review, 0));
        g_assert_cmpstr(grade, ==, "Best choice (estimate)");
    }
}

/* The given clues leave 324 and 328, so every figure can be worked out by hand. */
static void test_by_hand(void)
{
    g_autoptr(NbReview) review = rated(review_of("328", "123 356 327 489", "567 324 328"));
    const NbInningRating *wasted = nb_review_get_inning(review, 0);
    const NbInningRating *missed = nb_review_get_inning(review, 1);

    g_assert_cmpuint(wasted->total, ==, 3);
    g_assert_cmpuint(wasted->played_total, ==, 5);
    g_assert_cmpint(nb_inning_rating_grade(wasted), ==, NB_GRADE_COSTLY);
    assert_text(nb_inning_rating_describe_luck(wasted), "Ordinary luck");
    assert_text(nb_inning_rating_describe_ruling(wasted, review),
                "Clue 1 (1 2 3, 1 Ball 1 Strike) had ruled this number out.");
    assert_text(nb_inning_rating_describe_candidates(missed), "Possible numbers: 2 → 1");
    assert_text(nb_inning_rating_describe_luck(missed), "Unlucky: 0.5 guesses added");
    assert_text(nb_inning_rating_describe_better(missed), NULL);
    assert_text(nb_inning_rating_describe_ruling(missed, review), NULL);
    assert_text(nb_review_describe_sum(review, TRUE),
                "Attempts 3 = par 1.50 + cost of choices 1.00 + bad luck 0.50");
    assert_text(nb_review_describe(review, TRUE),
                "There were better guesses to find, and luck was against you too.");
    assert_text(nb_review_describe(review, FALSE), "There were better guesses to find.");
}

static void test_given_up(void)
{
    g_autoptr(NbReview) review = rated(review_of("328", "123 356 327 489", "324"));

    g_assert_false(nb_review_is_won(review));
    assert_text(nb_review_describe_sum(review, TRUE),
                "Attempts 1 + still to go 1.00 = par 1.50 + cost of choices 0.00 + bad luck 0.50");
}

static void test_first_guess_wins(void)
{
    g_autoptr(NbReview) review = rated(review_of("975", "", "975"));

    assert_text(nb_review_describe_sum(review, TRUE),
                "Attempts 1 = par 4.64 + cost of choices 0.00 − luck 3.64");
    assert_text(nb_review_describe(review, TRUE),
                "You chose about as well as the coach, and you were lucky too.");
}

/* Seven numbers fit, and 143, which is none of them, is a best guess. */
static void test_ruled_out_yet_best(void)
{
    const NbClue given[] = {{code_of("739"), {1, 1}}, {code_of("932"), {0, 2}}};
    const NbClue turn = nb_clue_judge(code_of("279"), code_of("143"));
    g_autoptr(NbReview) review =
        rated(nb_review_new((NbRules){3, FALSE}, (NbClues){given, 2}, (NbClues){&turn, 1}));
    const NbInningRating *inning = nb_review_get_inning(review, 0);
    g_autofree char *ruling = nb_inning_rating_describe_ruling(inning, review);

    g_assert_cmpuint(inning->played_total, ==, 17);
    g_assert_cmpint(nb_inning_rating_grade(inning), ==, NB_GRADE_BEST);
    g_assert_true(g_str_has_suffix(ruling, "It was still a smart way to learn more."));
}

static void test_ruling_counts_innings_apart(void)
{
    g_autoptr(NbReview) review = review_of("328", "456", "123 789 189");

    assert_text(nb_inning_rating_describe_ruling(nb_review_get_inning(review, 1), review),
                "Inning 1 (1 2 3, 1 Ball 1 Strike) had ruled this number out.");
}

static void test_nothing_to_review(void)
{
    const NbClue impossible = {code_of("123"), {2, 1}};

    g_assert_null(review_of("123", "456", ""));
    g_assert_null(nb_review_new((NbRules){3, FALSE}, (NbClues){0}, (NbClues){&impossible, 1}));
}

/* The innings that are rated without a search get what a search would give them. */
static void test_long_game(void)
{
    const NbRules rules = {3, FALSE};
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    g_autoptr(GArray) turns = play_for_long(rules, 60, rand);
    g_autoptr(NbReview) review =
        rated(nb_review_new(rules, (NbClues){0}, nb_clues_of_array(turns)));
    g_autoptr(NbSolver) solver = nb_solver_new(rules);

    assert_identity(review);
    for (guint i = 1; i < turns->len; i++) {
        const NbInningRating *inning = nb_review_get_inning(review, i);
        const NbClues before = {nb_clues_of_array(turns).items, i};
        const NbAdvice best = nb_solver_advise(solver, before, &(NbLimits){0});

        g_assert_true(inning->proven && nb_code_equal(inning->best, best.guess));
        g_assert_cmpuint(inning->total, ==, best.total);
        g_assert_cmpuint(inning->played_total, ==,
                         nb_solver_rate(solver, before, inning->clue.guess, &(NbLimits){0}).total);
        g_assert_cmpint(inning->ruled_out_by, ==, nb_clues_find_broken(before, inning->clue.guess));
    }
}

static void test_size_limit(void)
{
    g_autoptr(GError) error = NULL;

    g_assert_true(nb_review_check_size(NB_MAX_REVIEWED_GUESSES, NULL));
    g_assert_false(nb_review_check_size(NB_MAX_REVIEWED_GUESSES + 1, &error));
    g_assert_error(error, NB_REVIEW_ERROR, NB_REVIEW_ERROR_TOO_LONG);
}

static void test_the_last_three_digits_tell_little(void)
{
    const NbRules rules = {.length = 3};
    const NbClue clues[] = {{code_of("123"), {0, 1}}, {code_of("456"), {1, 0}}};
    const NbSplit rest = nb_split_find(rules, (NbClues){clues, 2}, code_of("789"));
    const NbSplit mixed = nb_split_find(rules, (NbClues){clues, 2}, code_of("147"));
    g_autofree char *reason = nb_split_explain(&rest, &mixed);

    g_assert_cmpstr(reason, ==, "We knew how many digits of 789 are in. Mix in others.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/identity", test_identity);
    g_test_add_func("/review/identity-of-estimates", test_identity_of_estimates);
    g_test_add_func("/review/by-hand", test_by_hand);
    g_test_add_func("/review/given-up", test_given_up);
    g_test_add_func("/review/first-guess-wins", test_first_guess_wins);
    g_test_add_func("/review/ruled-out-yet-best", test_ruled_out_yet_best);
    g_test_add_func("/review/ruling-counts-innings-apart", test_ruling_counts_innings_apart);
    g_test_add_func("/review/nothing-to-review", test_nothing_to_review);
    g_test_add_func("/review/long-game", test_long_game);
    g_test_add_func("/review/size-limit", test_size_limit);
    g_test_add_func("/review/known-matches", test_the_last_three_digits_tell_little);
    return g_test_run();
}
