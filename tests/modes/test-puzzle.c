#include "modes/nb-puzzle.h"
#include "play/play-fixture.h"
#include "reasoning/nb-graded-puzzle.h"
#include "store/nb-career.h"

/* Only 425 fits these. */
static void set_known_puzzle(PlayFixture *fixture)
{
    static const char *const guesses[] = {"123", "456", "789", "415"};
    GArray *given =
        g_array_set_size(nb_game_state_get_side(play_fixture_get_stored(fixture), 0)->given, 0);

    for (guint i = 0; i < G_N_ELEMENTS(guesses); i++) {
        const NbClue clue = nb_clue_judge(code_of("425"), code_of(guesses[i]));

        g_array_append_val(given, clue);
    }
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "puzzle", 3);
}

static void test_wrong_answer_is_shown_its_clue(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");

    play_fixture_enter(fixture, "puzzle", 3);
    set_known_puzzle(fixture);
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "remark"), ==, NULL);
    play_guesses(play_fixture_get_model(fixture), "524");
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "remark"), ==,
                    "That breaks clue 2: 4 5 6 would be “2 Balls”, not “1 Ball 1 Strike”.");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    play_guesses(play_fixture_get_model(fixture), "425");
    g_assert_cmpstr(nb_property_get_text(fixture->manager, "remark"), ==, NULL);
    g_assert_cmpint(nb_game_get_outcome(NB_GAME(play_fixture_get_model(fixture))), ==,
                    NB_OUTCOME_WON);
}

static void test_ambiguous_puzzle_is_skipped(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(2, NULL);

    play_fixture_enter(fixture, "puzzle", 4);
    g_array_remove_index(nb_game_state_get_side(play_fixture_get_stored(fixture), 0)->given, 0);
    g_assert_false(play_fixture_survives_relaunch(fixture));
}

static guint count_clues(const PlayFixture *fixture)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(play_fixture_get_model(fixture));

    return clues->len;
}

static void assert_level(const PlayFixture *fixture, NbPuzzleLevel level)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(play_fixture_get_model(fixture));

    g_assert_cmpstr(nb_game_peek_state(play_fixture_get_game(fixture))->mode_text, ==,
                    nb_puzzle_level_get_name(level));
    g_assert_cmpint(nb_puzzle_grade(nb_game_get_rules(play_fixture_get_game(fixture)),
                                    nb_clues_of_array(clues)),
                    ==, level);
}

static void test_level_is_chosen_and_stays(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);

    play_fixture_enter(fixture, "puzzle", 3);
    assert_level(fixture, NB_PUZZLE_EASY);
    play_fixture_deal(fixture, 3, "hard");
    assert_level(fixture, NB_PUZZLE_HARD);
    play_fixture_deal(fixture, 4, NULL);
    assert_level(fixture, NB_PUZZLE_HARD);
    play_fixture_deal(fixture, 3, "normal");
    play_fixture_deal(fixture, 3, "fiendish");
    assert_level(fixture, NB_PUZZLE_NORMAL);
}

static void test_wrong_answer_earns_no_hint(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");

    play_fixture_enter(fixture, "puzzle", 3);
    set_known_puzzle(fixture);
    play_guesses(play_fixture_get_model(fixture), "524");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_cmpuint(nb_game_model_get_attempts(play_fixture_get_model(fixture)), ==, 1);
    g_assert_cmpuint(count_clues(fixture), ==, 4);
}

static void relaunch_with_text(PlayFixture *fixture, const char *text)
{
    NbGameState *stored = play_fixture_get_stored(fixture);

    g_free(stored->mode_text);
    stored->mode_text = g_strdup(text);
    play_fixture_relaunch(fixture);
    play_fixture_enter(fixture, "puzzle", 3);
}

static void test_released_puzzle_keeps_its_hints(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");

    play_fixture_enter(fixture, "puzzle", 3);
    set_known_puzzle(fixture);
    play_guesses(play_fixture_get_model(fixture), "524 452");
    relaunch_with_text(fixture, "");
    g_assert_cmpuint(count_clues(fixture), ==, 6);
    play_guesses(play_fixture_get_model(fixture), "245");
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_cmpuint(nb_game_model_get_attempts(play_fixture_get_model(fixture)), ==, 3);
    g_assert_cmpuint(count_clues(fixture), ==, 6);
}

static void test_senseless_text_is_skipped(void)
{
    static const char *const texts[] = {"fiendish", "easy 2", "easy -1", "easy x", " "};

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(PlayFixture) fixture = play_fixture_new(1, "425");

        play_fixture_enter(fixture, "puzzle", 3);
        play_guesses(play_fixture_get_model(fixture), "524");
        relaunch_with_text(fixture, texts[i]);
        g_assert_cmpuint(nb_game_model_get_attempts(play_fixture_get_model(fixture)), ==, 0);
    }
}

static void solve(PlayFixture *fixture, const char *level)
{
    g_autoptr(NbGameState) game = NULL;

    play_fixture_deal(fixture, 3, level);
    game = play_fixture_dup_state(fixture);
    play_guesses(play_fixture_get_model(fixture),
                 nb_code_text(nb_game_state_get_side(game, 0)->secret).str);
}

static void test_career_is_by_level(void)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);
    g_autoptr(NbCareer) career = NULL;

    fixture->keeps_career = TRUE;
    play_fixture_enter(fixture, "puzzle", 3);
    solve(fixture, "hard");
    solve(fixture, "easy");
    solve(fixture, "hard");
    career = nb_career_new(nb_game_manager_get_store(fixture->manager), "puzzle",
                           nb_mode_get_counting(nb_mode_find("puzzle")), NULL);
    assert_words(nb_summary_dup_title(nb_career_get_summary(career, 0)), "Easy · 3 digits");
    assert_words(nb_summary_dup_title(nb_career_get_summary(career, 1)), "Hard · 3 digits");
    g_assert_cmpuint(nb_career_get_summary(career, 1)->games, ==, 2);
    g_assert_null(nb_career_get_summary(career, 2));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzle/wrong-answer", test_wrong_answer_is_shown_its_clue);
    g_test_add_func("/puzzle/ambiguous-is-skipped", test_ambiguous_puzzle_is_skipped);
    g_test_add_func("/puzzle/level", test_level_is_chosen_and_stays);
    g_test_add_func("/puzzle/no-hint", test_wrong_answer_earns_no_hint);
    g_test_add_func("/puzzle/released", test_released_puzzle_keeps_its_hints);
    g_test_add_func("/puzzle/senseless-text", test_senseless_text_is_skipped);
    g_test_add_func("/puzzle/career", test_career_is_by_level);
    return g_test_run();
}
