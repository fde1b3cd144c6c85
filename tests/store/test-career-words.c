#include "sample-games.h"
#include "store/nb-career-words.h"

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_game(void)
{
    g_autoptr(NbGameState) game = sample_game("solo", "713", "123");
    g_autoptr(GDateTime) date = g_date_time_new_utc(2026, 3, 1, 9, 5, 0);

    game->elapsed = 67 * G_TIME_SPAN_SECOND;
    assert_text(nb_career_describe_play(game, nb_code_spaced), "3 digits · Secret 7 1 3 · 1:07");
    assert_text(nb_career_describe_occasion(game), NULL);
    nb_game_state_finish(game, NB_OUTCOME_GAVE_UP, date);
    assert_text(nb_career_describe_occasion(game), "2026-03-01 09:05 · Gave up");
    nb_game_state_get_side(game, 0)->advice_used = 1;
    nb_game_state_get_side(game, 0)->secret = NB_CODE_UNKNOWN;
    assert_text(nb_career_describe_occasion(game), "2026-03-01 09:05 · Gave up · Coached");
    assert_text(nb_career_describe_play(game, nb_code_text), "3 digits · 1:07");
}

static void test_trend(void)
{
    const NbTrend trend = {
        .periods = {{.wins = 4, .attempts = 23, .first_date = 0},
                    {.wins = 2, .attempts = 9, .first_date = G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND}},
        .count = 2,
    };

    assert_text(nb_career_describe_trend(&trend), "from 1970-01-01: 5.8, from 1970-01-02: 4.5");
}

int main(int argc, char **argv)
{
    g_setenv("TZ", "UTC", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/career-words/game", test_game);
    g_test_add_func("/career-words/trend", test_trend);
    return g_test_run();
}
