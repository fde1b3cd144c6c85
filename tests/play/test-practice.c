/* The deck, a sitting, and the rating of a career, through the manager and a real store. */
#include "modes/practice/nb-deck.h"
#include "modes/practice/nb-innings-text.h"
#include "modes/practice/nb-miss.h"
#include "modes/practice/nb-practice.h"
#include "modes/practice/nb-skill.h"
#include "play/play-fixture.h"
#include "solver/nb-rating.h"
#include "store/store-fixture.h"

/* The second throw tells nothing. */
#define WASTEFUL "456 465 713"

enum { NOON = 1798200000, HOUR = 3600, DAY = 24 * HOUR };

static const NbRules three = {.length = 3};

static NbProgress *progress_of(const PlayFixture *fixture)
{
    return nb_game_manager_get_context(fixture->manager)->progress;
}

static NbPractice *practice_of(const PlayFixture *fixture)
{
    return nb_property_get_pointer(fixture->manager, "activity");
}

static const NbPracticeView *view_of(const PlayFixture *fixture)
{
    return nb_practice_get_view(practice_of(fixture));
}

static guint count_keys(const PlayFixture *fixture, const char *prefix)
{
    g_auto(GStrv) names = nb_progress_list(progress_of(fixture), prefix);

    return g_strv_length(names);
}

static char *dump_progress(const PlayFixture *fixture, const char *prefix)
{
    g_auto(GStrv) names = nb_progress_list(progress_of(fixture), prefix);
    GString *text = g_string_new(NULL);

    for (char **name = names; *name != NULL; name++) {
        g_string_append_printf(text, "%s=%s;", *name,
                               nb_progress_get(progress_of(fixture), prefix, *name));
    }
    return g_string_free(text, FALSE);
}

static void await_awards(const PlayFixture *fixture)
{
    while (count_keys(fixture, NB_UNRATED_KEYS) > 0) {
        g_main_context_iteration(NULL, TRUE);
    }
}

static void await_rater(const PlayFixture *fixture)
{
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
    while (nb_property_get_flag(nb_game_manager_get_rater(fixture->manager), "is-busy")) {
        g_main_context_iteration(NULL, TRUE);
    }
}

static PlayFixture *play(const char *guesses, gboolean keeps_career)
{
    PlayFixture *fixture = play_fixture_new(1, "713");

    g_setenv("TZ", "UTC", TRUE);
    fake_time_set_real(NOON);
    fixture->keeps_career = keeps_career;
    play_fixture_enter(fixture, "solo", 3);
    play_guesses(play_fixture_get_model(fixture), guesses);
    return fixture;
}

static NbVerdict await_verdict(const PlayFixture *fixture)
{
    g_assert_cmpint(view_of(fixture)->stage, ==, NB_PRACTICE_GRADING);
    while (view_of(fixture)->stage != NB_PRACTICE_GRADED) {
        g_main_context_iteration(NULL, TRUE);
    }
    return view_of(fixture)->verdict;
}

static NbVerdict throw_code(const PlayFixture *fixture, NbCode guess)
{
    g_assert_true(nb_practice_throw(practice_of(fixture), nb_code_text(guess).str, NULL));
    return await_verdict(fixture);
}

/* The coach's throw, or else one that was thrown already. */
static void answer(const PlayFixture *fixture, gboolean well)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(view_of(fixture)->board);
    g_autoptr(NbSolver) solver = nb_solver_new(three);
    const NbCode best = nb_solver_play(solver, nb_clues_of_array(clues), NULL);

    if (well) {
        g_assert_cmpint(throw_code(fixture, best), ==, NB_VERDICT_GOOD);
    } else {
        g_assert_cmpint(throw_code(fixture, g_array_index(clues, NbClue, 0).guess), ==,
                        NB_VERDICT_MISSED);
    }
}

static NbPracticeSource sit_down_at(PlayFixture *fixture, gint64 time)
{
    fake_time_set_real(time);
    play_fixture_enter(fixture, "practice", 3);
    nb_practice_begin_sitting(practice_of(fixture));
    return view_of(fixture)->source;
}

/* Each sitting is cut short by a kill. Returns the card's successes. */
static guint practise_at(PlayFixture *fixture, gint64 time, gboolean well)
{
    guint successes = 0;

    g_assert_cmpint(sit_down_at(fixture, time), ==, NB_SOURCE_DECK);
    answer(fixture, well);
    successes = view_of(fixture)->successes;
    play_fixture_kill(fixture);
    return successes;
}

static guint rate_total(NbSolver *solver, const GArray *clues, NbCode guess)
{
    return nb_solver_rate(solver, nb_clues_of_array(clues), guess, &(NbLimits){0}).total;
}

/* The relabelled position has one more clue, so that it shows what each guess has become. */
static void assert_same_grades(const char *innings)
{
    g_autoptr(NbReview) review = nb_innings_text_read(innings);
    g_autoptr(NbSolver) solver = nb_solver_new(review->rules);
    g_autoptr(GRand) rand = g_rand_new_with_seed(20);
    const guint count = review->clues->len;

    for (guint i = 0; i < nb_rules_count_codes(review->rules); i++) {
        const NbClue probe = {.guess = nb_code_at(review->rules, i)};
        g_autoptr(GArray) asked = g_array_append_vals(g_array_copy(review->clues), &probe, 1);
        g_autoptr(GArray) other =
            nb_practice_relabel(review->rules, nb_clues_of_array(asked), rand);
        const NbCode image = g_array_index(other, NbClue, count).guess;

        g_assert_false(nb_code_equal(g_array_index(other, NbClue, 0).guess,
                                     g_array_index(asked, NbClue, 0).guess));
        g_assert_true(nb_code_obeys(image, review->rules));
        g_assert_cmpuint(rate_total(solver, g_array_set_size(other, count), image), ==,
                         rate_total(solver, review->clues, probe.guess));
    }
}

static void test_relabelling_keeps_every_grade(void)
{
    assert_same_grades("9 123=1,1");
    assert_same_grades("10 012=0,1 345=1,0");
    assert_same_grades("9 1234=1,1 1567=0,2 8152=1,1");
}

/* A good throw loses at most a tenth of a guess. */
static void test_every_good_throw_is_accepted(void)
{
    g_autoptr(PlayFixture) fixture = play("123", FALSE);
    g_autoptr(NbReview) position = nb_innings_text_read("9 123=1,1 145=0,1");
    g_autoptr(NbSolver) solver = nb_solver_new(three);
    const NbAdvice best =
        nb_solver_advise(solver, nb_clues_of_array(position->clues), &(NbLimits){0});
    guint accepted = 0;

    nb_game_manager_enter(fixture->manager, nb_mode_of_practice(),
                          "solo 9 123=1,1 145=0,1 456=0,0");
    for (guint i = 0; i < nb_rules_count_codes(three); i += 5) {
        const guint total = rate_total(solver, position->clues, nb_code_at(three, i));
        const gboolean is_good = 10 * (total - best.total) <= best.candidates;

        g_assert_cmpint(throw_code(fixture, nb_code_at(three, i)) == NB_VERDICT_GOOD, ==, is_good);
        accepted += (guint)is_good;
        nb_practice_try_again(practice_of(fixture));
    }
    g_assert_cmpuint(accepted, >, 1);
    g_assert_cmpuint(count_keys(fixture, NB_DECK_KEYS), ==, 0);
}

static void test_an_estimate_is_never_held_against(void)
{
    g_autoptr(NbReview) review = nb_innings_text_read("9 456=0,0 451=0,1");
    g_autoptr(NbProgress) progress = nb_progress_new();
    NbInningRating *second = nb_review_get_inning(review, 1);

    nb_rating_run(&(NbRating){0}, review);
    g_assert_cmpint(nb_practice_judge(second), ==, NB_VERDICT_MISSED);
    g_assert_cmpint(nb_skill_of_review(review).loss, >, 350);
    second->proven = FALSE;
    g_assert_cmpint(nb_practice_judge(second), ==, NB_VERDICT_UNSURE);
    g_assert_cmpint(nb_skill_of_review(review).loss, ==, 0);
    nb_deck_feed(progress, "game", NOON, review);
    g_assert_null(nb_progress_get(progress, NB_DECK_KEYS, "game 1"));
    second->proven = TRUE;
    nb_deck_feed(progress, "game", NOON, review);
    g_assert_nonnull(nb_progress_get(progress, NB_DECK_KEYS, "game 1"));
}

static void test_the_length_is_the_positions(void)
{
    g_autoptr(PlayFixture) fixture = play("123", FALSE);

    nb_game_manager_enter(fixture->manager, nb_mode_of_practice(), "solo 9 1234=1,1 1243=0,2");
    g_assert_cmpuint(nb_property_get_number(fixture->manager, "length"), ==, 4);
    nb_practice_begin_sitting(practice_of(fixture));
    g_assert_cmpuint(nb_property_get_number(fixture->manager, "length"), ==, 3);
}

static void test_bad_innings_are_refused(void)
{
    static const char *const texts[] = {"",
                                        "9",
                                        "9 12=0,0",
                                        "9 112=0,0",
                                        "9 012=0,0",
                                        "9 123=2,1",
                                        "9 123=9,9",
                                        "9 123=-,\xff",
                                        "9 123=0,0 123=1,0",
                                        "9 123=0,0 1",
                                        "9 123456=0,0"};

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_assert_null(nb_innings_text_read(texts[i]));
    }
}

static void test_three_days_master_a_card(void)
{
    g_autoptr(PlayFixture) fixture = play(WASTEFUL, FALSE);

    await_awards(fixture);
    g_assert_cmpuint(practise_at(fixture, NOON + 12 * HOUR - 1, TRUE), ==, 1);
    g_assert_cmpint(sit_down_at(fixture, NOON + 12 * HOUR - 1), ==, NB_SOURCE_FRESH);
    g_assert_cmpuint(practise_at(fixture, NOON + 12 * HOUR, TRUE), ==, 2);
    g_assert_cmpint(sit_down_at(fixture, NOON), ==, NB_SOURCE_FRESH); /* the clock is set back */
    g_assert_cmpuint(practise_at(fixture, NOON + 2 * DAY, FALSE), ==, 0);
    g_assert_cmpuint(practise_at(fixture, NOON + 2 * DAY, TRUE), ==, 1);
    g_assert_cmpuint(practise_at(fixture, NOON + 3 * DAY, TRUE), ==, 2);
    g_assert_cmpuint(practise_at(fixture, NOON + 9 * DAY, TRUE), ==, 3);
    g_assert_cmpint(sit_down_at(fixture, NOON + 10 * DAY), ==, NB_SOURCE_FRESH);
    g_assert_cmpuint(count_keys(fixture, NB_DECK_KEYS), ==, 0);
}

static void test_a_sitting_changes_only_the_deck(void)
{
    g_autoptr(PlayFixture) fixture = play(WASTEFUL, TRUE);
    g_autofree char *before = NULL;

    await_rater(fixture);
    sit_down_at(fixture, NOON);
    answer(fixture, FALSE);
    nb_practice_try_again(practice_of(fixture));
    before = dump_progress(fixture, "");
    for (guint i = 0; i < NB_SITTING_SIZE; i++) {
        answer(fixture, TRUE);
        nb_practice_go_on(practice_of(fixture));
        g_assert_cmpint(view_of(fixture)->source, ==, NB_SOURCE_FRESH);
    }
    g_assert_cmpint(view_of(fixture)->stage, ==, NB_PRACTICE_RESTING);
    g_assert_cmpuint(view_of(fixture)->accepted, ==, NB_SITTING_SIZE - 1);
    assert_words(dump_progress(fixture, ""), before);
    g_assert_cmpuint(count_career(fixture->path), ==, 1);
    g_assert_cmpint(sit_down_at(fixture, NOON), ==, NB_SOURCE_DECK);
}

static void test_what_feeds_the_deck(void)
{
    g_autoptr(PlayFixture) stuck = play("456 465 546 564", FALSE);
    g_autoptr(PlayFixture) flawless = play("123 145 671 713", FALSE);
    g_autoptr(GPtrArray) cards = NULL;

    nb_game_give_up(play_fixture_get_game(stuck));
    play_fixture_kill(stuck);
    play_fixture_enter(stuck, "solo", 3);
    await_awards(stuck);
    await_awards(flawless);
    cards = nb_deck_list(progress_of(stuck));
    g_assert_cmpuint(cards->len, ==, 1);
    g_assert_cmpstr(((NbDeckCard *)cards->pdata[0])->innings, ==, "9 456=0,0 465=0,0");
    g_assert_cmpstr(nb_miss_find_commonest(cards, NULL)->name, ==, "cross-out");
    g_assert_cmpuint(nb_stars_get_total(progress_of(stuck)), ==, 0);
    g_assert_cmpuint(count_keys(stuck, NB_SKILL_KEYS), ==, 0);
    g_assert_cmpuint(count_keys(flawless, NB_DECK_KEYS), ==, 0);
}

static void test_erasing_in_a_sitting(void)
{
    g_autoptr(PlayFixture) fixture = play(WASTEFUL, TRUE);
    g_autofree char *folder = g_path_get_dirname(fixture->path);

    await_rater(fixture);
    nb_store_flush(nb_game_manager_get_store(fixture->manager));
    g_assert_true(folder_holds(folder, "skill/solo"));
    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES, NULL));
    g_assert_false(folder_holds(folder, "skill/"));
    g_assert_cmpint(sit_down_at(fixture, NOON), ==, NB_SOURCE_DECK);
    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES_AND_PROGRESS, NULL));
    answer(fixture, FALSE);
    await_rater(fixture);
    assert_words(dump_progress(fixture, ""), "");
}

static NbPeriod sum_skill(const PlayFixture *fixture)
{
    const NbTrend trend = nb_skill_get_trend(progress_of(fixture), "solo", three);

    return nb_trend_join(&trend, 0, trend.count);
}

/* Whether the career begins before the game or after it, a card that has left stays away. */
static void assert_is_rated_once(gboolean keeps_career)
{
    g_autoptr(PlayFixture) fixture = play(WASTEFUL, keeps_career);

    await_awards(fixture);
    nb_progress_clear(progress_of(fixture), NB_DECK_KEYS);
    if (keeps_career) {
        play_fixture_kill(fixture);
        play_fixture_enter(fixture, "solo", 3);
    }
    nb_store_set_keeps_career(nb_game_manager_get_store(fixture->manager), TRUE);
    await_rater(fixture);
    g_assert_cmpuint(sum_skill(fixture).games, ==, 1);
    g_assert_cmpfloat_with_epsilon(nb_skill_mean_loss(sum_skill(fixture)), 1, 0.001);
    g_assert_cmpuint(count_keys(fixture, NB_DECK_KEYS), ==, 0);
    g_assert_cmpuint(count_keys(fixture, NB_SKILL_KEYS), ==, 2);
}

static void test_a_game_is_rated_once(void)
{
    assert_is_rated_once(TRUE);
    assert_is_rated_once(FALSE);
}

static PlayFixture *find_career(guint games)
{
    PlayFixture *fixture = play_fixture_new(1, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(games);
    g_autoptr(NbStore) store = nb_store_new(fixture->path, &fake_time);

    nb_store_set_keeps_career(store, TRUE);
    for (guint i = 0; i < games; i++) {
        g_autoptr(NbGameState) game = sample_random_game("solo", three, rand);

        nb_store_save(store, game, FALSE);
    }
    nb_store_close(store);
    play_fixture_enter(fixture, "solo", 3);
    return fixture;
}

static void interrupt_after_a_batch(PlayFixture *fixture)
{
    const guint before = sum_skill(fixture).games;

    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
    while (sum_skill(fixture).games == before) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_true(nb_property_get_flag(nb_game_manager_get_rater(fixture->manager), "is-busy"));
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_HIDDEN);
}

static void assert_same_skill(const PlayFixture *one, const PlayFixture *other)
{
    g_assert_cmpuint(sum_skill(one).games, ==, sum_skill(other).games);
    g_assert_cmpint(sum_skill(one).loss, ==, sum_skill(other).loss);
    g_assert_cmpint(sum_skill(one).luck, ==, sum_skill(other).luck);
}

/* Nothing is due, and no timer is set. */
static void assert_rests(void)
{
    GMainContext *context = g_main_context_default();
    int priority = 0;
    int timeout = 0;

    while (g_main_context_iteration(NULL, FALSE)) {
    }
    g_assert_true(g_main_context_acquire(context));
    g_assert_false(g_main_context_prepare(context, &priority));
    g_main_context_query(context, priority, &timeout, NULL, 0);
    g_main_context_release(context);
    g_assert_cmpint(timeout, ==, -1);
}

static void test_an_interrupted_rating_goes_on(void)
{
    g_autoptr(PlayFixture) whole = find_career(80);
    g_autoptr(PlayFixture) broken = find_career(80);

    await_rater(whole);
    assert_rests();
    g_assert_cmpuint(sum_skill(whole).games, >, 50);
    g_assert_cmpuint(sum_skill(broken).games, ==, 0);
    interrupt_after_a_batch(broken);
    interrupt_after_a_batch(broken);
    play_fixture_kill(broken);
    play_fixture_enter(broken, "solo", 3);
    await_rater(broken);
    assert_same_skill(broken, whole);
    g_assert_cmpuint(count_keys(broken, NB_DECK_KEYS), ==, NB_DECK_SIZE);
    nb_progress_set(progress_of(broken), NB_SKILL_KEYS, "place", "(3, 'another career')");
    play_fixture_relaunch(broken);
    play_fixture_enter(broken, "solo", 3);
    await_rater(broken);
    assert_same_skill(broken, whole);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/practice/relabelling", test_relabelling_keeps_every_grade);
    g_test_add_func("/practice/accepted", test_every_good_throw_is_accepted);
    g_test_add_func("/practice/estimate", test_an_estimate_is_never_held_against);
    g_test_add_func("/practice/length", test_the_length_is_the_positions);
    g_test_add_func("/practice/bad-innings", test_bad_innings_are_refused);
    g_test_add_func("/practice/spacing", test_three_days_master_a_card);
    g_test_add_func("/practice/sitting", test_a_sitting_changes_only_the_deck);
    g_test_add_func("/practice/feeding", test_what_feeds_the_deck);
    g_test_add_func("/practice/erasing", test_erasing_in_a_sitting);
    g_test_add_func("/practice/rated-once", test_a_game_is_rated_once);
    g_test_add_func("/practice/interrupted", test_an_interrupted_rating_goes_on);
    return g_test_run();
}
