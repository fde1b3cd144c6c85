/* The teams' rules, with the players' folder around them. */
#include "modes/teams/nb-teams.h"

#include "play/nb-players.h"
#include "play/play-fixture.h"
#include "solver/nb-rating.h"
#include "store/store-fixture.h"

static NbGameManager *manager_of(const NbPlayers *players)
{
    return nb_players_get_manager(players);
}

static NbTeams *teams_of(const NbPlayers *players)
{
    return nb_property_get_pointer(manager_of(players), "activity");
}

static NbGameModel *model_of(const NbPlayers *players)
{
    return nb_teams_get_model(teams_of(players));
}

static const NbProgress *series_of(const NbPlayers *players)
{
    return nb_teams_get_progress(teams_of(players));
}

/* The first three secrets are 713. */
static NbPlayers *launch(StoreFixture *fixture)
{
    const NbCode secrets[] = {code_of("713"), code_of("713"), code_of("713")};
    g_autoptr(GArray) fixed = g_array_new(FALSE, FALSE, sizeof(NbCode));
    NbPlayers *players = NULL;

    store_fixture_quit(fixture);
    g_array_append_vals(fixed, secrets, G_N_ELEMENTS(secrets));
    players = nb_players_new(fixture->path, &fake_time);
    g_object_set(players, "keep-records", TRUE, NULL);
    nb_players_begin(players, NB_FIRST_SLOT, nb_secret_source_new(g_rand_new_with_seed(1), fixed),
                     (NbRules){.length = 3});
    nb_game_manager_enter(manager_of(players), nb_mode_find("teams"), NULL);
    return players;
}

static NbPlayers *launch_with(StoreFixture *fixture, guint count)
{
    NbPlayers *players = launch(fixture);

    g_assert_cmpint(nb_teams_get_stage(teams_of(players)), ==, NB_TEAMS_COUNTING);
    nb_teams_set_count(teams_of(players), count);
    nb_teams_begin_series(teams_of(players));
    return players;
}

static void quit(NbPlayers *players)
{
    nb_players_close(players);
    g_assert_finalize_object(players);
}

static void next_game(const NbPlayers *players, guint length)
{
    nb_game_manager_start(manager_of(players), (NbRules){.length = length}, NULL);
}

static void await_grades(const NbPlayers *players)
{
    while (nb_teams_is_grading(teams_of(players))) {
        g_main_context_iteration(NULL, TRUE);
    }
}

/* As "1:opening 2:hit | 0 1": each throw's team and call, then each team's points. */
static void assert_board(const NbPlayers *players, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint inning = 1; inning <= nb_game_model_get_attempts(model_of(players)); inning++) {
        const NbTeamThrow thrown = nb_teams_get_throw(teams_of(players), inning);

        g_string_append_printf(text, "%u:%s ", thrown.team + 1, nb_call_get_name(thrown.call));
    }
    g_string_append(text, "|");
    for (guint team = 0; team < nb_line_up_count(series_of(players)); team++) {
        g_string_append_printf(text, " %u", nb_series_get_points(series_of(players), team));
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_a_game_and_the_next(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 3);

    play_guesses(model_of(players), "123 145 132 713");
    assert_board(players, "1:opening 2:pending 3:pending 1:home-run | 3 0 0");
    await_grades(players);
    assert_board(players, "1:opening 2:hit 3:foul 1:home-run | 3 1 0");
    next_game(players, 3);
    play_guesses(model_of(players), "123");
    assert_board(players, "2:opening | 3 1 0");
    g_assert_cmpuint(nb_series_count_games(series_of(players)), ==, 2);
    quit(players);
}

static void test_luck_and_advice_score_nothing(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 2);

    play_guesses(model_of(players), "713");
    assert_board(players, "1:opening | 0 0");
    next_game(players, 3);
    nb_game_model_count_advice(model_of(players));
    play_guesses(model_of(players), "123 145");
    nb_game_model_count_advice(model_of(players));
    quit(players);
    players = launch(fixture);
    play_guesses(model_of(players), "167 132");
    nb_game_model_count_advice(model_of(players));
    play_guesses(model_of(players), "713");
    await_grades(players);
    assert_board(players, "2:opening 1:hit 2:advised 1:foul 2:advised | 1 0");
    quit(players);
}

static void assert_calls_follow_review(const NbPlayers *players, guint *counts)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(model_of(players));
    g_autoptr(NbReview) review = nb_review_new(nb_game_get_rules(NB_GAME(model_of(players))),
                                               (NbClues){0}, nb_clues_of_array(clues));

    nb_rating_run(&(NbRating){0}, review);
    for (guint i = 1; i < clues->len && !nb_inning_rating_is_win(nb_review_get_inning(review, i));
         i++) {
        const NbGrade grade = nb_inning_rating_grade(nb_review_get_inning(review, i));

        g_assert_cmpint(nb_teams_get_throw(teams_of(players), i + 1).call == NB_CALL_HIT, ==,
                        grade == NB_GRADE_BEST || grade == NB_GRADE_GOOD);
        counts[grade]++;
    }
}

static void test_calls_are_the_reviews(StoreFixture *fixture)
{
    const NbRules rules = {.length = 3};
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    NbPlayers *players = launch_with(fixture, 1);
    guint counts[NB_GRADE_COSTLY + 1] = {0};

    for (guint game = 0; game < 12; game++) {
        for (guint i = 0; i < 4; i++) {
            nb_game_model_guess_code(model_of(players), nb_code_draw(rules, rand), NULL);
        }
        await_grades(players);
        assert_calls_follow_review(players, counts);
        next_game(players, 3);
    }
    for (gsize grade = 0; grade < G_N_ELEMENTS(counts); grade++) {
        g_assert_cmpuint(counts[grade], >, 0);
    }
    quit(players);
}

static void test_an_estimate_is_a_hit(void)
{
    const NbInningRating costly = {
        .candidates = 10, .total = 20, .played_total = 30, .rated = TRUE};
    g_autoptr(NbProgress) progress = nb_progress_new();
    g_autoptr(NbReview) review = NULL;
    g_autofree char *key = NULL;

    nb_progress_set(progress, "teams/series/ungraded/", "000001", "(1, 2, 'nonsense')");
    nb_progress_set(progress, "teams/series/ungraded/", "000002", "(1, 2, '9 123=1,1 456=0,0')");
    review = nb_series_dup_ungraded(progress, &key);
    g_assert_cmpuint(review->given, ==, 1);
    g_assert_cmpint(nb_series_note_grade(progress, key, &costly).call, ==, NB_CALL_HIT);
    nb_series_note_grade(progress, key, &costly);
    g_assert_cmpuint(nb_series_get_points(progress, 1), ==, 1);
    g_assert_null(nb_series_dup_ungraded(progress, &key));
}

static void test_a_late_grade_finds_its_team(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 4);

    play_guesses(model_of(players), "123 145 713");
    next_game(players, 3);
    play_guesses(model_of(players), "456");
    nb_game_model_count_advice(model_of(players));
    play_guesses(model_of(players), "465");
    await_grades(players);
    assert_board(players, "4:opening 1:advised | 0 1 3 0");
    quit(players);
}

static void assert_stored(const StoreFixture *fixture, guint attempts, guint ungraded)
{
    g_autoptr(NbRoster) roster = nb_roster_new(fixture->path);
    g_autofree char *path = nb_roster_dup_class_path(roster);
    g_autoptr(NbStore) store = nb_store_new_reader(path);
    g_autoptr(GPtrArray) games = NULL;
    g_auto(GStrv) keys = NULL;

    g_assert_true(nb_store_load(store, NULL));
    games = nb_store_recall(store, "teams");
    keys = nb_progress_list(nb_store_get_progress(store), "teams/series/ungraded/");
    g_assert_cmpuint(nb_game_state_count_attempts(games->pdata[0]), ==, attempts);
    g_assert_cmpuint(g_strv_length(keys), ==, ungraded);
}

static void test_an_interrupted_grade_counts_once(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 2);

    play_guesses(model_of(players), "123 145");
    assert_stored(fixture, 2, 1);
    for (guint launches = 0; launches < 2; launches++) {
        quit(players);
        players = launch(fixture);
        await_grades(players);
        assert_board(players, "1:opening 2:hit | 0 1");
        assert_stored(fixture, 2, 0);
    }
    quit(players);
}

static void test_the_class_has_nine_innings(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 1);

    play_guesses(model_of(players), "123 124 125 126 127 128 129 132");
    quit(players);
    players = launch(fixture);
    play_guesses(model_of(players), "134");
    g_assert_cmpint(nb_game_get_outcome(NB_GAME(model_of(players))), ==, NB_OUTCOME_LOST);
    next_game(players, 3);
    play_guesses(model_of(players), "123 124 125 126 127 128 129 132 713");
    next_game(players, 3);
    play_guesses(model_of(players), "123");
    next_game(players, 4);
    g_assert_cmpuint(nb_series_get_wins(series_of(players), 0), ==, 1);
    g_assert_cmpuint(nb_series_get_wins(series_of(players), NB_TEACHER), ==, 2);
    quit(players);
}

static void test_a_typed_secret_is_progress(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 2);

    nb_teams_set_teacher_types(teams_of(players), TRUE);
    next_game(players, 4);
    g_assert_cmpint(nb_teams_get_stage(teams_of(players)), ==, NB_TEAMS_HIDING);
    g_assert_false(nb_teams_hide_draft(teams_of(players), &(NbSecretDraft){"4254"}, NULL));
    g_assert_true(nb_teams_hide_draft(teams_of(players), &(NbSecretDraft){"4256"}, NULL));
    nb_teams_set_teacher_types(teams_of(players), FALSE);
    quit(players);
    players = launch(fixture);
    g_assert_true(nb_game_manager_has_progress(manager_of(players), NULL));
    play_guesses(model_of(players), "4256");
    g_assert_cmpint(nb_teams_get_stage(teams_of(players)), ==, NB_TEAMS_OVER);
    quit(players);
}

static void test_it_is_no_players(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 2);
    const NbPlayerCard card = {.name = "Jia", .number = 7};
    const GError *trouble = NULL;

    play_guesses(model_of(players), "456 465");
    g_assert_false(nb_players_has_played(players));
    play_guesses(model_of(players), "713");
    await_grades(players);
    g_assert_false(nb_players_has_played(players));
    g_assert_cmpuint(nb_players_flush(players, &trouble).records, ==, 0);
    nb_players_switch(players, nb_roster_add(nb_players_get_roster(players), card, NULL), NULL);
    assert_board(players, "1:opening 2:foul 1:home-run | 3 0");
    g_assert_true(nb_players_remove(players, NULL));
    g_assert_true(nb_game_manager_erase(manager_of(players), NB_ERASE_GAMES_AND_PROGRESS, NULL));
    assert_board(players, "1:opening 2:foul 1:home-run | 3 0");
    quit(players);
}

static void test_a_new_series_keeps_the_line_up(StoreFixture *fixture)
{
    NbPlayers *players = launch_with(fixture, 2);
    NbTeams *teams = teams_of(players);

    g_assert_cmpuint(
        nb_teams_set_line_up(teams, (NbTeam[]){{.name = "Owls"}, {.name = " owls"}}, NULL), ==, 1);
    g_assert_cmpstr(nb_line_up_get(series_of(players), 0).name, ==, "Team 1");
    g_assert_cmpuint(nb_teams_set_line_up(
                         teams, (NbTeam[]){{.name = " "}, {.name = " Owls", .colour = 6}}, NULL),
                     ==, 2);
    nb_teams_set_count(teams, 5);
    play_guesses(model_of(players), "123 145 713");
    assert_board(players, "1:opening 2:pending 1:home-run | 3 0");
    nb_teams_end_series(teams);
    quit(players);
    players = launch_with(fixture, 3);
    await_grades(players);
    assert_board(players, "| 0 0 0");
    g_assert_cmpstr(nb_line_up_get(series_of(players), 0).name, ==, "Team 1");
    g_assert_cmpstr(nb_line_up_get(series_of(players), 1).name, ==, "Owls");
    g_assert_cmpuint(nb_line_up_get(series_of(players), 1).colour, ==, 6);
    quit(players);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    store_fixture_add_test("/teams/game", test_a_game_and_the_next);
    store_fixture_add_test("/teams/nothing", test_luck_and_advice_score_nothing);
    store_fixture_add_test("/teams/review", test_calls_are_the_reviews);
    g_test_add_func("/teams/estimate", test_an_estimate_is_a_hit);
    store_fixture_add_test("/teams/late-grade", test_a_late_grade_finds_its_team);
    store_fixture_add_test("/teams/interrupted", test_an_interrupted_grade_counts_once);
    store_fixture_add_test("/teams/class", test_the_class_has_nine_innings);
    store_fixture_add_test("/teams/typed", test_a_typed_secret_is_progress);
    store_fixture_add_test("/teams/no-players", test_it_is_no_players);
    store_fixture_add_test("/teams/new-series", test_a_new_series_keeps_the_line_up);
    return g_test_run();
}
