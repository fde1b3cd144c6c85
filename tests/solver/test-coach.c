#include "solver/nb-coach.h"
#include "solver/played.h"
#include "support/games.h"

static const NbRules three = {.length = 3};

typedef struct {
    NbCoach *coach;
    GThread *thread;
    guint heard;
    NbAdvice advice;
    NbCode played;
    NbReview *review;
} Fixture;

static void hear(Fixture *fixture)
{
    g_assert_true(g_thread_self() == fixture->thread);
    fixture->heard++;
}

static void advised_cb(Fixture *fixture, const NbAdvice *advice)
{
    fixture->advice = *advice;
    hear(fixture);
}

static void played_cb(Fixture *fixture, const NbCode *guess)
{
    fixture->played = *guess;
    hear(fixture);
}

static void rated_cb(Fixture *fixture, const NbInningRating *inning)
{
    *nb_review_get_inning(fixture->review, inning->number - 1) = *inning;
    hear(fixture);
}

static void set_up(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    fixture->coach = nb_coach_new();
    fixture->thread = g_thread_self();
    g_signal_connect_swapped(fixture->coach, "advised", G_CALLBACK(advised_cb), fixture);
    g_signal_connect_swapped(fixture->coach, "played", G_CALLBACK(played_cb), fixture);
    g_signal_connect_swapped(fixture->coach, "rated", G_CALLBACK(rated_cb), fixture);
}

static void tear_down(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_assert_finalize_object(fixture->coach);
    g_clear_pointer(&fixture->review, nb_review_free);
}

static void wait_to_hear(const Fixture *fixture, guint count)
{
    while (fixture->heard < count) {
        g_main_context_iteration(NULL, TRUE);
    }
}

static void ask_about_two(NbCoach *coach)
{
    g_autoptr(NbReview) game = review_of("328", "", "123 356 327 489");

    nb_coach_advise(coach, three, nb_clues_of_array(game->clues));
}

static void test_advises_on_a_copy(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    ask_about_two(fixture->coach);
    wait_to_hear(fixture, 1);
    g_assert_cmpuint(fixture->advice.candidates, ==, 2);
    g_assert_cmpuint(fixture->advice.total, ==, 3);
    g_assert_true(fixture->advice.proven);
}

static void test_plays_its_own_line(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    const NbClue clue = nb_clue_judge(code_of("328"), code_of("123"));
    g_autoptr(NbSolver) solver = nb_solver_new(three);

    nb_coach_play(fixture->coach, three, (NbClues){&clue, 1});
    wait_to_hear(fixture, 1);
    g_assert_true(
        nb_code_equal(fixture->played, nb_solver_play(solver, (NbClues){&clue, 1}, NULL)));
}

static void test_reviews_row_by_row(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    fixture->review = review_of("328", "", "123 356 327 489 328");
    nb_coach_review(fixture->coach, fixture->review);
    g_assert_false(nb_review_is_rated(fixture->review));
    wait_to_hear(fixture, 5);
    g_assert_true(nb_review_is_rated(fixture->review));
    g_assert_cmpuint(nb_review_get_inning(fixture->review, 0)->total, ==, 2337);
}

/* The earlier answer is already on its way when it is cancelled. */
static void test_new_job_silences_the_old(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    nb_coach_advise(fixture->coach, three, (NbClues){0});
    while (!g_main_context_pending(NULL)) {
        g_thread_yield();
    }
    ask_about_two(fixture->coach);
    wait_to_hear(fixture, 1);
    g_assert_cmpuint(fixture->heard, ==, 1);
    g_assert_cmpuint(fixture->advice.candidates, ==, 2);
}

/* The first inning is told at once, from the book; the search is then at the slow ones. */
static void test_goes_in_mid_search(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_autoptr(NbReview) slow = review_of("13579", "", "12345 23456 98765 13579");

    for (guint i = 0; i < 5; i++) {
        NbCoach *other = nb_coach_new();

        g_signal_connect_swapped(other, "rated", G_CALLBACK(hear), fixture);
        nb_coach_review(other, slow);
        wait_to_hear(fixture, fixture->heard + 1);
        g_assert_finalize_object(other);
    }
    fixture->heard = 0;
    ask_about_two(fixture->coach);
    wait_to_hear(fixture, 1);
    g_assert_cmpuint(fixture->heard, ==, 1);
    g_assert_cmpuint(fixture->advice.candidates, ==, 2);
}

static void ask_at_random(NbCoach *coach, GRand *rand)
{
    const NbRules rules = all_rule_sets[g_rand_int_range(rand, 0, RULE_SET_COUNT)];
    g_autoptr(GArray) turns = play_to_the_end(rules, PLAYER_CARELESS, rand);
    const NbClues start = {nb_clues_of_array(turns).items, MIN(turns->len, 2)};
    g_autoptr(NbReview) review = nb_review_new(rules, (NbClues){0}, nb_clues_of_array(turns));

    if (g_rand_boolean(rand)) {
        nb_coach_review(coach, review);
    } else if (g_rand_boolean(rand)) {
        nb_coach_advise(coach, rules, start);
    } else {
        nb_coach_play(coach, rules, start);
    }
}

/* Jobs overlap and are cancelled at every stage, which is what a race detector needs to see. */
static void test_busy_coaches(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    NbCoach *rival = nb_coach_new();

    for (guint i = 0; i < 40; i++) {
        ask_at_random(rival, rand);
        ask_about_two(fixture->coach);
        wait_to_hear(fixture, i + 1);
        g_assert_cmpuint(fixture->advice.total, ==, 3);
        g_usleep((gulong)g_rand_int_range(rand, 0, 20 * G_TIME_SPAN_MILLISECOND));
    }
    g_assert_finalize_object(rival);
    g_assert_cmpuint(fixture->heard, ==, 40);
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/coach/new-job-silences-the-old", test_new_job_silences_the_old);
    add("/coach/goes-in-mid-search", test_goes_in_mid_search);
    add("/coach/busy-coaches", test_busy_coaches);
    add("/coach/advises-on-a-copy", test_advises_on_a_copy);
    add("/coach/plays-its-own-line", test_plays_its_own_line);
    add("/coach/reviews-row-by-row", test_reviews_row_by_row);
    return g_test_run();
}
