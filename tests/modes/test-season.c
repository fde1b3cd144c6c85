/* The season below the window: its table, what passes a stage, and what a stage leaves alone. */
#include "modes/duel/nb-duel.h"
#include "modes/lesson/nb-course.h"
#include "modes/levels.h"
#include "play/play-fixture.h"
#include "reasoning/nb-explanation.h"

#define SOLO "3-4"
#define DUEL "3-6"
#define PUZZLE "3-10"

/* Against 713, its second throw breaks the first hint and tells nothing. */
#define WASTEFUL "456 465 713"

static NbProgress *progress_of(const PlayFixture *fixture)
{
    return nb_game_manager_get_context(fixture->manager)->progress;
}

static void enter(PlayFixture *fixture, const char *stage)
{
    play_fixture_enter(fixture, "season", 3);
    nb_game_manager_enter_stage(fixture->manager, nb_stage_find(stage));
}

static gboolean is_passed(const PlayFixture *fixture, const char *stage)
{
    return nb_stage_is_passed(nb_stage_find(stage), progress_of(fixture));
}

static void await_reviews(const PlayFixture *fixture)
{
    char **waiting = nb_progress_list(progress_of(fixture), "unrated/");

    while (waiting[0] != NULL) {
        g_main_context_iteration(NULL, TRUE);
        g_strfreev(waiting);
        waiting = nb_progress_list(progress_of(fixture), "unrated/");
    }
    g_strfreev(waiting);
}

static void assert_stars(const PlayFixture *fixture, const char *stage, guint stars)
{
    await_reviews(fixture);
    g_assert_true(is_passed(fixture, stage));
    g_assert_cmpuint(nb_stage_count_stars(nb_stage_find(stage), progress_of(fixture)), ==, stars);
    g_assert_cmpuint(nb_stars_get_total(progress_of(fixture)), ==, stars);
}

static NbCode find_secret(const PlayFixture *fixture)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);

    return nb_game_state_get_side(game, 0)->secret;
}

static void win(const PlayFixture *fixture)
{
    play_guesses(play_fixture_get_model(fixture), nb_code_text(find_secret(fixture)).str);
}

static const NbStage *stage_at(guint index)
{
    return nb_stage_at(NB_MIN_LENGTH + index / NB_LEAGUE_STAGES, index % NB_LEAGUE_STAGES);
}

static void test_the_table(void)
{
    guint lessons = 0;
    guint clubs = 0;

    for (guint i = 0; i < 3 * NB_LEAGUE_STAGES; i++) {
        const NbStage *stage = stage_at(i);

        g_assert_true(nb_stage_find(stage->name) == stage);
        if (nb_stage_get_lesson(stage) != NULL) {
            g_assert_true(nb_stage_get_lesson(stage) == nb_lesson_at(lessons++));
            g_assert_null(nb_stage_get_lesson(stage_at(i + 1)));
        } else if (nb_stage_get_club(stage) != NULL) {
            g_assert_true(nb_rules_equal(nb_stage_get_rules(stage), levels_get_rules(clubs)));
            g_assert_cmpuint(nb_stage_get_club(stage)->level, ==, clubs++);
        }
    }
    g_assert_null(nb_lesson_at(lessons));
    g_assert_cmpuint(clubs, ==, NB_CLUB_COUNT);
}

static guint find_techniques(const PlayFixture *fixture)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);
    const NbClues given = nb_clues_of_array(nb_game_state_get_side(game, 0)->given);
    g_autoptr(GArray) steps =
        nb_explain_all(&(NbEvidence){game->rules, given, given.count}, NB_NO_FACTS);
    guint techniques = 0;

    for (guint i = 0; i < steps->len; i++) {
        techniques |= 1U << g_array_index(steps, NbStep, i).technique;
    }
    return techniques;
}

static void test_a_puzzle_needs_what_was_taught(void)
{
    const guint strikes = 1U << NB_TECHNIQUE_STRIKES_USED_UP | 1U << NB_TECHNIQUE_STRIKES_NEED_ALL;
    const guint balls = 1U << NB_TECHNIQUE_BALLS_USED_UP | 1U << NB_TECHNIQUE_BALLS_NEED_ALL;
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);

    for (guint i = 0; i < 20; i++) {
        enter(fixture, PUZZLE);
        g_assert_cmpuint(find_techniques(fixture) & strikes, !=, 0);
        g_assert_cmpuint(find_techniques(fixture) & balls, ==, 0);
        g_assert_cmpuint(find_techniques(fixture), <, 1U << NB_TECHNIQUE_THE_REST);
        win(fixture);
    }
    enter(fixture, "4-8");
    g_assert_cmpuint(find_techniques(fixture) >> NB_TECHNIQUE_THE_REST, ==, 1);
}

static void make_progress(const PlayFixture *fixture)
{
    const NbRules rules = nb_game_manager_get_rules(fixture->manager);

    if (NB_IS_DUEL(play_fixture_get_game(fixture))) {
        nb_duel_hide_random(NB_DUEL(play_fixture_get_game(fixture)));
    } else {
        nb_game_model_guess_code(play_fixture_get_model(fixture), nb_code_at(rules, 0), NULL);
    }
    g_assert_true(nb_game_manager_has_progress(fixture->manager, NULL));
}

static void assert_in_hand(const PlayFixture *fixture, const NbGameState *before)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);

    g_assert_cmpstr(game->id, ==, before->id);
    g_assert_cmpstr(game->mode, ==, before->mode);
    g_assert_cmpstr(game->mode_text, ==, before->mode_text);
    g_assert_cmpuint(nb_game_state_count_attempts(game), ==, nb_game_state_count_attempts(before));
    g_assert_true(nb_game_state_has_progress(game));
}

/* The player's own game has other rules, and is still there after the stage has ended. */
static void assert_kept_apart(const NbStage *stage)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(3, NULL);
    g_autoptr(NbGameState) own = NULL;
    g_autoptr(NbGameState) staged = NULL;

    play_fixture_enter_with(fixture, nb_mode_find(stage->mode), (NbRules){4, TRUE});
    make_progress(fixture);
    own = play_fixture_dup_state(fixture);
    nb_game_manager_enter_stage(fixture->manager, stage);
    make_progress(fixture);
    staged = play_fixture_dup_state(fixture);
    g_assert_true(nb_rules_equal(staged->rules, nb_stage_get_rules(stage)));
    play_fixture_kill(fixture);
    enter(fixture, stage->name);
    assert_in_hand(fixture, staged);
    play_fixture_deal(fixture, 3, NULL);
    g_assert_false(is_passed(fixture, stage->name));
    play_fixture_kill(fixture);
    play_fixture_enter(fixture, stage->mode, 3);
    assert_in_hand(fixture, own);
}

static void test_every_game_is_kept_apart(void)
{
    for (guint i = 0; i < 3 * NB_LEAGUE_STAGES; i++) {
        if (nb_stage_get_lesson(stage_at(i)) == NULL) {
            assert_kept_apart(stage_at(i));
        }
    }
}

static void test_a_stage_changes_no_wish(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);

    play_fixture_enter_with(fixture, nb_mode_default(), (NbRules){5, TRUE});
    nb_game_manager_want_level(fixture->manager, "hard");
    nb_game_manager_enter_stage(fixture->manager, nb_stage_find(PUZZLE));
    g_assert_false(nb_game_manager_has_unwanted_zero(fixture->manager));
    make_progress(fixture);
    nb_game_manager_enter_league(fixture->manager, 4);
    nb_game_manager_enter_stage(fixture->manager, nb_stage_find(PUZZLE));
    g_assert_cmpstr(nb_game_manager_get_wanted_level(fixture->manager), ==, "hard");
    g_assert_true(
        nb_rules_equal(nb_game_manager_get_wanted_rules(fixture->manager), (NbRules){5, TRUE}));
}

static void test_stars_count_once(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "713");

    enter(fixture, SOLO);
    play_guesses(play_fixture_get_model(fixture), WASTEFUL);
    assert_stars(fixture, SOLO, 2);
    for (guint i = 0; i < 2; i++) {
        enter(fixture, SOLO);
        win(fixture);
        play_fixture_kill(fixture);
        play_fixture_enter(fixture, "solo", 3);
        assert_stars(fixture, SOLO, 3);
    }
    enter(fixture, SOLO);
    nb_game_model_count_advice(play_fixture_get_model(fixture));
    win(fixture);
    assert_stars(fixture, SOLO, 3);
}

/* A secret that the rabbit hits in that inning, the first or the second. */
static NbCode find_rabbits_throw(const PlayFixture *fixture, guint inning)
{
    g_autoptr(NbGameState) game = play_fixture_dup_state(fixture);
    NbComputerSetup setup = {game->rules, NB_LEVEL_ROOKIE, 0};

    nb_opponent_read_text(game->mode_text, &setup.seed);
    for (guint i = 0;; i++) {
        const NbCode secret = nb_code_at(game->rules, i);
        const NbClue first = nb_clue_judge(secret, levels_guess(setup, (NbClues){0}));

        if (nb_code_equal(levels_guess(setup, (NbClues){&first, inning - 1}), secret) &&
            (inning == 1 || !nb_code_equal(first.guess, secret))) {
            return secret;
        }
    }
}

/* Against 713 and a rabbit that hits in the last of these one or two innings. */
static PlayFixture *play_duel(const char *guesses)
{
    PlayFixture *fixture = play_fixture_new(1, "713");
    g_auto(GStrv) throws = g_strsplit(guesses, " ", -1);
    NbDuel *duel = NULL;
    NbCode secret;

    enter(fixture, DUEL);
    duel = NB_DUEL(play_fixture_get_game(fixture));
    secret = find_rabbits_throw(fixture, g_strv_length(throws));
    for (guint i = 0; i < secret.length; i++) {
        nb_secret_draft_insert(nb_duel_get_draft(duel), i, secret.digits[i]);
    }
    g_assert_true(nb_duel_hide_draft(duel, NULL));
    for (char **guess = throws; *guess != NULL; guess++) {
        g_assert_true(nb_duel_guess(duel, *guess, NULL));
    }
    g_assert_true(nb_game_manager_is_over(fixture->manager));
    return fixture;
}

static void test_luck_never_blocks_the_way(void)
{
    g_autoptr(PlayFixture) drawn = play_duel("713");
    g_autoptr(PlayFixture) unlucky = play_duel("456 123");
    g_autoptr(PlayFixture) wasteful = play_duel("456 465");

    assert_stars(drawn, DUEL, 3);
    assert_stars(unlucky, DUEL, 0);
    await_reviews(wasteful);
    g_assert_false(is_passed(wasteful, DUEL));
}

static void assert_after_kill(const char *guesses, gboolean passes)
{
    g_autoptr(PlayFixture) fixture = play_duel(guesses);

    g_assert_false(is_passed(fixture, DUEL));
    play_fixture_kill(fixture);
    play_fixture_enter(fixture, "solo", 3);
    await_reviews(fixture);
    g_assert_cmpint(is_passed(fixture, DUEL), ==, passes);
    g_assert_cmpuint(nb_stars_get_total(progress_of(fixture)), ==, 0);
}

static void test_an_open_pass_survives_a_kill(void)
{
    assert_after_kill("456 123", TRUE);
    assert_after_kill("456 465", FALSE);
}

static void test_giving_up_never_passes(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "713");

    enter(fixture, DUEL);
    nb_duel_hide_random(NB_DUEL(play_fixture_get_game(fixture)));
    g_assert_true(nb_duel_guess(NB_DUEL(play_fixture_get_game(fixture)), "123", NULL));
    nb_game_give_up(play_fixture_get_game(fixture));
    g_assert_true(nb_game_manager_is_over(fixture->manager));
    await_reviews(fixture);
    g_assert_false(is_passed(fixture, DUEL));
}

static void test_erasing(void)
{
    g_autoptr(PlayFixture) fixture = play_duel("456 123");
    const NbAward *award = nb_property_get_pointer(fixture->manager, "award");

    enter(fixture, SOLO);
    make_progress(fixture);
    g_assert_true(nb_game_manager_erase(fixture->manager, NB_ERASE_GAMES_AND_PROGRESS, NULL));
    while (!nb_property_get_flag(award, "passes")) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_false(is_passed(fixture, DUEL));
    play_fixture_relaunch(fixture);
    enter(fixture, SOLO);
    g_assert_true(nb_game_manager_has_progress(fixture->manager, NULL));
}

static void test_the_career_has_it_under_its_mode(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "713");

    fixture->keeps_career = TRUE;
    enter(fixture, SOLO);
    play_guesses(play_fixture_get_model(fixture), WASTEFUL);
    assert_words(play_fixture_describe_career(fixture, "solo"), "1 game · mean 3.0 · fewest 3");
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "season", 3);
    g_assert_false(nb_game_manager_has_stage_progress(fixture->manager, nb_stage_find(SOLO)));
}

static NbCourse *course_of(const PlayFixture *fixture)
{
    return nb_property_get_pointer(fixture->manager, "activity");
}

static void hear_out(const PlayFixture *fixture)
{
    while (nb_course_get_stage(course_of(fixture)) == NB_COURSE_TELLING) {
        nb_course_go_on(course_of(fixture));
    }
}

/* A lesson is stored when the program is next idle. */
static void kill_in(PlayFixture *fixture, const char *stage)
{
    g_main_context_iteration(NULL, FALSE);
    play_fixture_kill(fixture);
    enter(fixture, stage);
}

static void test_a_lesson_survives_a_kill(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);

    enter(fixture, "3-5");
    hear_out(fixture);
    kill_in(fixture, "3-5");
    assert_words(nb_course_dup_progress(course_of(fixture)), "Question 1 of 4");
    play_fixture_deal(fixture, 3, NULL);
    assert_words(nb_course_dup_progress(course_of(fixture)), "Example");
}

static void test_the_guided_game_survives_a_kill(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "713");

    enter(fixture, "3-1");
    nb_course_show_answer(course_of(fixture));
    g_assert_true(nb_course_answer(course_of(fixture), "456", NULL));
    g_assert_true(nb_course_answer(course_of(fixture), "123", NULL));
    kill_in(fixture, "3-1");
    g_assert_cmpuint(nb_game_model_get_attempts(nb_course_get_board(course_of(fixture))), ==, 2);
    g_assert_true(nb_course_answer(course_of(fixture), "713", NULL));
    kill_in(fixture, "3-1");
    hear_out(fixture);
    assert_stars(fixture, "3-1", 1);
    kill_in(fixture, "3-1");
    g_assert_cmpuint(nb_game_model_get_attempts(nb_course_get_board(course_of(fixture))), ==, 0);
}

static void test_the_marker(void)
{
    g_autoptr(NbProgress) progress = nb_progress_new();

    nb_lesson_note_done(nb_lesson_find("first-game"), 2, progress);
    g_assert_cmpstr(nb_season_find_next(progress)->name, ==, "3-2");
    nb_stage_note_entered(nb_stage_find("4-10"), progress);
    nb_stage_note_pass(nb_stage_find("4-10"), 0, progress);
    g_assert_cmpstr(nb_season_find_next(progress)->name, ==, "4-11");
    nb_stage_note_pass(nb_stage_find("4-11"), 1, progress);
    g_assert_cmpstr(nb_season_find_next(progress)->name, ==, "4-1");
    g_assert_cmpuint(nb_league_get_standing(4, progress).passed, ==, 2);
    g_assert_cmpuint(nb_league_get_standing(3, progress).stars, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/season/table", test_the_table);
    g_test_add_func("/season/puzzles", test_a_puzzle_needs_what_was_taught);
    g_test_add_func("/season/apart", test_every_game_is_kept_apart);
    g_test_add_func("/season/wishes", test_a_stage_changes_no_wish);
    g_test_add_func("/season/stars", test_stars_count_once);
    g_test_add_func("/season/luck", test_luck_never_blocks_the_way);
    g_test_add_func("/season/open-pass", test_an_open_pass_survives_a_kill);
    g_test_add_func("/season/giving-up", test_giving_up_never_passes);
    g_test_add_func("/season/erasing", test_erasing);
    g_test_add_func("/season/career", test_the_career_has_it_under_its_mode);
    g_test_add_func("/season/lesson", test_a_lesson_survives_a_kill);
    g_test_add_func("/season/guided-game", test_the_guided_game_survives_a_kill);
    g_test_add_func("/season/marker", test_the_marker);
    return g_test_run();
}
