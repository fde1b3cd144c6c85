/* What rating a stored career of 10,000 games costs: in all, and as the longest wait of a timer in
 * the main loop, which is what a key would wait. */
#include "modes/practice/nb-skill.h"
#include "play/play-fixture.h"
#include "store/store-fixture.h"

#include <time.h>

enum { GAMES = 10000, LONG_WAIT_MS = 16 };

typedef struct {
    gint64 last;
    gint64 longest;
    guint ticks;
    guint long_waits;
} Watch;

static gboolean tick_cb(gpointer data)
{
    Watch *watch = data;
    const gint64 now = g_get_monotonic_time();

    watch->longest = MAX(watch->longest, now - watch->last);
    watch->long_waits += now - watch->last > LONG_WAIT_MS * G_TIME_SPAN_MILLISECOND;
    watch->ticks++;
    watch->last = now;
    return G_SOURCE_CONTINUE;
}

static void store_career(const char *path, NbRules rules, guint count)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(count);
    g_autoptr(NbStore) store = nb_store_new(path, &fake_time);

    nb_store_set_keeps_career(store, TRUE);
    for (guint i = 0; i < count; i++) {
        g_autoptr(NbGameState) game = sample_random_game("solo", rules, rand);

        nb_store_save(store, game, FALSE);
    }
    nb_store_close(store);
}

static void measure(NbRules rules, guint count)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);
    Watch watch = {0};
    clock_t began = 0;
    guint timer = 0;

    store_career(fixture->path, rules, count);
    play_fixture_enter(fixture, "solo", 3);
    began = clock();
    watch.last = g_get_monotonic_time();
    timer = g_timeout_add(1, tick_cb, &watch);
    nb_game_manager_set_pause(fixture->manager, NB_PAUSE_NONE);
    while (nb_property_get_flag(nb_game_manager_get_rater(fixture->manager), "is-busy")) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_source_remove(timer);
    g_assert_cmpuint(
        nb_skill_get_trend(nb_game_manager_get_context(fixture->manager)->progress, "solo", rules)
            .count,
        >, 1);
    g_print("# %u games, %u of %u: CPU %.1f s; longest wait %.0f ms, %u of %u over %d ms\n", count,
            rules.length, nb_rules_count_digits(rules), (double)(clock() - began) / CLOCKS_PER_SEC,
            (double)watch.longest / 1000, watch.long_waits, watch.ticks, LONG_WAIT_MS);
}

/* Longer numbers take a sample. */
static void measure_all(void)
{
    measure((NbRules){3, FALSE}, GAMES);
    measure((NbRules){4, FALSE}, GAMES / 20);
    measure((NbRules){5, TRUE}, GAMES / 200);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rating/career", measure_all);
    return g_test_run();
}
