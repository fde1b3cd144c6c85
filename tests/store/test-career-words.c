#include "sample-games.h"
#include "store/nb-career-words.h"

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_trend(void)
{
    const NbTrend trend = {
        .periods = {{.games = 4, .attempts = 23, .first_date = 0},
                    {.games = 2,
                     .attempts = 9,
                     .first_date = G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND}},
        .count = 2,
    };

    assert_text(nb_career_describe_trend(&trend, nb_period_mean, 1),
                "from 1970-01-01: 5.8, from 1970-01-02: 4.5");
}

int main(int argc, char **argv)
{
    g_setenv("TZ", "UTC", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/career-words/trend", test_trend);
    return g_test_run();
}
