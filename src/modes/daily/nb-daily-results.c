#include "modes/daily/nb-daily-results.h"

#include "modes/nb-mode.h"

/* A result further ahead than this came from a wrong clock, and must not lock the player out. */
enum { SET_BACK_DAYS = 7 };

char *nb_daily_dup_text(NbDay day, gboolean counts)
{
    const NbDayText date = nb_day_text(day);

    if (counts) {
        return g_strdup(date.str);
    }
    return g_strconcat(date.str, NB_PRACTICE_MARK, NULL);
}

NbDay nb_daily_get_day(const NbGameState *game)
{
    return nb_day_parse(game->mode_text);
}

static const NbGameState *find_first(NbDailyResults results, NbDay day, gboolean counts)
{
    g_autofree char *text = nb_daily_dup_text(day, counts);

    for (guint i = 0; i < results.games->len; i++) {
        const NbGameState *game = g_ptr_array_index(results.games, i);

        if (game->rules.length == results.length && g_str_equal(game->mode_text, text)) {
            return game;
        }
    }
    return NULL;
}

const NbGameState *nb_daily_results_find(NbDailyResults results, NbDay day)
{
    return find_first(results, day, TRUE);
}

const NbGameState *nb_daily_results_find_any(NbDailyResults results, NbDay day)
{
    const NbGameState *counted = find_first(results, day, TRUE);

    if (counted != NULL) {
        return counted;
    }
    return find_first(results, day, FALSE);
}

gboolean nb_daily_results_is_open(NbDailyResults results, NbDay today)
{
    for (NbDay day = today; day <= today + SET_BACK_DAYS; day++) {
        if (nb_daily_results_find_any(results, day) != NULL) {
            return FALSE;
        }
    }
    return TRUE;
}

static void note_outcome(GHashTable *days_won, const NbGameState *game)
{
    if (game->outcome == NB_OUTCOME_WON) {
        g_hash_table_add(days_won, GUINT_TO_POINTER(nb_daily_get_day(game)));
    } else {
        g_hash_table_remove(days_won, GUINT_TO_POINTER(nb_daily_get_day(game)));
    }
}

/* A set of NbDay. */
static GHashTable *collect_days_won(NbDailyResults results)
{
    GHashTable *days = g_hash_table_new(NULL, NULL);

    /* Newest first: where a file holds two tries that count, the day's first has the last word. */
    for (guint left = results.games->len; left > 0; left--) {
        const NbGameState *game = g_ptr_array_index(results.games, left - 1);

        if (game->rules.length == results.length && nb_mode_counts(game) && !game->is_erased) {
            note_outcome(days, game);
        }
    }
    return days;
}

static guint count_run_up_to(GHashTable *days, NbDay last)
{
    guint count = 0;

    while (g_hash_table_contains(days, GUINT_TO_POINTER(last - count))) {
        count++;
    }
    return count;
}

guint nb_daily_results_count_streak(NbDailyResults results, NbDay today)
{
    g_autoptr(GHashTable) days = collect_days_won(results);

    if (nb_daily_results_find(results, today) == NULL) {
        return count_run_up_to(days, today - 1);
    }
    return count_run_up_to(days, today);
}

guint nb_daily_results_count_best_streak(NbDailyResults results)
{
    g_autoptr(GHashTable) days = collect_days_won(results);
    g_autoptr(GList) all = g_hash_table_get_keys(days);
    guint best = 0;

    for (const GList *at = all; at != NULL; at = at->next) {
        const NbDay day = GPOINTER_TO_UINT(at->data);

        if (!g_hash_table_contains(days, GUINT_TO_POINTER(day + 1))) {
            best = MAX(best, count_run_up_to(days, day));
        }
    }
    return best;
}
