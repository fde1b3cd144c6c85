#include "modes/daily/nb-streak.h"

#define KEY_PREFIX "daily %u "

char *nb_daily_dup_try_key(const char *day, guint length)
{
    return g_strdup_printf(KEY_PREFIX "%s", length, day);
}

NbTry nb_daily_find_try(NbDailyTries tries, NbDay day)
{
    g_autofree char *key = nb_daily_dup_try_key(nb_day_text(day).str, tries.length);

    return nb_tries_find(tries.progress, key);
}

static gboolean is_won(NbDailyTries tries, NbDay day)
{
    return day != NB_DAY_NONE && nb_daily_find_try(tries, day).state == NB_TRY_WON &&
           !nb_daily_find_try(tries, day).is_practice;
}

static guint count_run_up_to(NbDailyTries tries, NbDay last)
{
    guint count = 0;

    while (is_won(tries, last - count)) {
        count++;
    }
    return count;
}

guint nb_daily_count_streak(NbDailyTries tries, NbDay today)
{
    const NbTry try = nb_daily_find_try(tries, today);

    if (try.state <= NB_TRY_BEGUN || try.is_practice) {
        return count_run_up_to(tries, today - 1);
    }
    return count_run_up_to(tries, today);
}

guint nb_daily_count_best_streak(NbDailyTries tries)
{
    g_autofree char *prefix = g_strdup_printf(KEY_PREFIX, tries.length);
    g_auto(GStrv) days = nb_tries_list(tries.progress, prefix);
    guint best = 0;

    for (char **day = days; *day != NULL; day++) {
        if (!is_won(tries, nb_day_parse(*day) + 1)) {
            best = MAX(best, count_run_up_to(tries, nb_day_parse(*day)));
        }
    }
    return best;
}
