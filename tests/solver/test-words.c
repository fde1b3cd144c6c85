/* What the coach says at the edges of its grades. */
#include "solver/nb-coach-words.h"
#include "solver/nb-rating.h"
#include "solver/played.h"
#include "support/games.h"

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

/* With a thousand candidates, @excess is the loss in thousandths of a guess. */
static NbInningRating lose(guint excess)
{
    return (NbInningRating){.clue = {.guess = code_of("1234")},
                            .candidates = 1000,
                            .candidates_after = 40,
                            .rated = TRUE,
                            .best = code_of("1356"),
                            .total = 4000,
                            .played_total = 4000 + excess,
                            .proven = TRUE};
}

static void assert_grade(guint excess, const char *expected)
{
    const NbInningRating inning = lose(excess);

    assert_text(nb_inning_rating_describe_grade(&inning), expected);
}

static void test_grades(void)
{
    assert_grade(0, "Best choice");
    assert_grade(1, "Good choice");
    assert_grade(100, "Good choice");
    assert_grade(101, "Fair choice");
    assert_grade(350, "Fair choice");
    assert_grade(351, "Costly choice");
}

static void test_better_guess(void)
{
    const NbInningRating hair = lose(4);
    const NbInningRating much = lose(250);

    assert_text(nb_inning_rating_describe_better(&hair),
                "The coach's guess, 1 3 5 6, is only a hair better.");
    assert_text(nb_inning_rating_describe_better(&much),
                "The coach's guess, 1 3 5 6, saves 0.25 guesses on average.");
    assert_text(nb_inning_rating_speak_candidates(&much),
                "Possible numbers: 1000 before, 40 after");
}

static void test_unproven_advice(void)
{
    g_assert_cmpstr(nb_advice_describe_proof((NbAdvice){.proven = FALSE}), ==,
                    "This is an estimate: the best found so far.");
}

/* The same guess twice costs exactly one guess and brings no luck. */
static void test_wasted_guess(void)
{
    g_autoptr(NbReview) review = review_of("713", "", "123 123 145 671 713");

    nb_rating_run(&(NbRating){0}, review);
    assert_text(nb_review_describe(review, TRUE),
                "Luck helped you, but there were better guesses to find.");
    assert_text(nb_review_describe_sum(review, TRUE),
                "Attempts 5 = par 4.64 + cost of choices 1.00 − luck 0.64");
    assert_text(nb_review_describe_sum(review, FALSE),
                "Attempts 5 = par 4.64 + cost of choices 1.00 + effect of the hints -0.64");
}

static void test_a_win_is_not_faulted(void)
{
    NbInningRating win = lose(500);

    win.clue = nb_clue_judge(code_of("1234"), code_of("1234"));
    assert_text(nb_inning_rating_describe_grade(&win), "The winning throw");
    g_assert_null(nb_inning_rating_describe_better(&win));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/grades", test_grades);
    g_test_add_func("/words/better-guess", test_better_guess);
    g_test_add_func("/words/unproven-advice", test_unproven_advice);
    g_test_add_func("/words/wasted-guess", test_wasted_guess);
    g_test_add_func("/words/winning-throw", test_a_win_is_not_faulted);
    return g_test_run();
}
