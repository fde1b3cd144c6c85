/* The progress as format 3 spells it must mean the same in every later release. */
#include "core/nb-player.h"
#include "modes/nb-stars.h"
#include "modes/practice/nb-deck.h"
#include "modes/practice/nb-skill.h"
#include "modes/season/nb-season.h"

static const char *const stored[][2] = {
    {"player/name", "민수"},
    {"player/number", "7"},
    {"player/colour", "blue"},
    {"player/id", "48d5328966b9849a"},
    {"stars/total", "25"},
    {"lesson/first-game", "2"},
    {"season/3-2", "0"},
    {"season/3-4", "3"},
    {"season/last", "3-4"},
    {"deck/1e7adb52-7eec-4186-828f-f247edfd6e01 2",
     "(1798704852, 739980, 0, false, true, '9 123=2,0 456=0,0 124=1,0')"},
    {"skill/solo 3 of 9",
     "(0, [(1, 844, 481, 1798704852, 1798704852), (1, 210, -154, 1798705174, 1798705174)])"},
};

static NbProgress *read_progress(void)
{
    NbProgress *progress = nb_progress_new();

    for (gsize i = 0; i < G_N_ELEMENTS(stored); i++) {
        nb_progress_set(progress, "", stored[i][0], stored[i][1]);
    }
    return progress;
}

static void test_player(void)
{
    g_autoptr(NbProgress) progress = read_progress();

    g_assert_cmpstr(nb_player_get_card(progress).name, ==, "민수");
    g_assert_cmpuint(nb_player_get_card(progress).number, ==, 7);
    g_assert_cmpuint(nb_stars_get_total(progress), ==, 25);
}

static void test_season(void)
{
    g_autoptr(NbProgress) progress = read_progress();
    const NbLeagueStanding standing = nb_league_get_standing(3, progress);

    g_assert_cmpuint(standing.passed, ==, 3);
    g_assert_cmpuint(standing.stars, ==, 5);
    g_assert_cmpstr(standing.marker->name, ==, "3-5");
}

static void test_deck(void)
{
    g_autoptr(NbProgress) progress = read_progress();
    g_autoptr(GPtrArray) cards = nb_deck_list(progress);
    const NbDeckCard *card = NULL;

    g_assert_cmpuint(cards->len, ==, 1);
    card = cards->pdata[0];
    g_assert_cmpstr(card->innings, ==, "9 123=2,0 456=0,0 124=1,0");
    g_assert_true(card->is_best_ruled_out && !card->was_missed);
    g_assert_false(nb_deck_card_is_due(card, 739980));
    g_assert_true(nb_deck_card_is_due(card, 739981));
}

static void test_skill(void)
{
    g_autoptr(NbProgress) progress = read_progress();
    const NbTrend trend = nb_skill_get_trend(progress, "solo", (NbRules){.length = 3});

    g_assert_cmpfloat_with_epsilon(nb_skill_mean_loss(trend.periods[0]), 0.844, 1e-9);
    g_assert_cmpfloat_with_epsilon(nb_skill_mean_luck(trend.periods[1]), -0.154, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stored-progress/player", test_player);
    g_test_add_func("/stored-progress/season", test_season);
    g_test_add_func("/stored-progress/deck", test_deck);
    g_test_add_func("/stored-progress/skill", test_skill);
    return g_test_run();
}
