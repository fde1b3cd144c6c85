#include "store/nb-career-words.h"

#include "core/nb-clock.h"

#include <glib/gi18n.h>

static GString *next_part(GString *text)
{
    return g_string_append(text, " · ");
}

char *nb_career_format_day(gint64 unix_time)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(unix_time);

    return g_date_time_format(date, "%Y-%m-%d");
}

static void describe_bests(GString *text, const NbSummary *summary)
{
    g_autofree char *time = nb_clock_format(summary->best_time);

    g_string_append_printf(next_part(text), _("fewest %u"), summary->fewest_attempts);
    if (summary->best_time > 0) {
        g_string_append_printf(next_part(text), _("best time %s"), time);
    }
}

char *nb_career_describe_summary(const NbSummary *summary, double par)
{
    const guint wins = summary->won.games;
    GString *text = g_string_new(NULL);

    g_string_printf(text, ngettext("%u game", "%u games", summary->games), summary->games);
    g_string_append_printf(next_part(text), ngettext("%u win", "%u wins", wins), wins);
    if (wins > 0) {
        g_string_append_printf(next_part(text), _("mean %.2f"), nb_period_mean(summary->won));
    }
    if (wins > 0 && par > 0) {
        g_string_append_printf(text, _(" (par %.2f)"), par);
    }
    if (summary->fewest_attempts > 0) {
        describe_bests(text, summary);
    }
    return g_string_free(text, FALSE);
}

static GString *next_item(GString *list)
{
    if (list->len > 0) {
        g_string_append(list, ", ");
    }
    return list;
}

static char *name_bar(guint bar)
{
    if (bar == NB_BAR_NOT_WON) {
        return g_strdup(_("not won"));
    }
    if (bar == NB_LAST_BAR) {
        return g_strdup_printf(_("%u attempts or more"), bar);
    }
    return g_strdup_printf(ngettext("%u attempt", "%u attempts", bar), bar);
}

static void describe_bar(GString *list, const NbSummary *summary, guint bar)
{
    const guint games = summary->bars[bar];
    g_autofree char *name = name_bar(bar);

    if (games > 0) {
        g_string_append_printf(next_item(list), "%s: ", name);
        g_string_append_printf(list, ngettext("%u game", "%u games", games), games);
    }
    if (bar == summary->latest_bar) {
        g_string_append(list, _(" (with the latest)"));
    }
}

char *nb_career_describe_attempts(const NbSummary *summary)
{
    GString *list = g_string_new(NULL);

    for (guint bar = 1; bar <= NB_LAST_BAR; bar++) {
        describe_bar(list, summary, bar);
    }
    describe_bar(list, summary, NB_BAR_NOT_WON);
    return g_string_free(list, FALSE);
}

char *nb_career_describe_trend(const NbTrend *trend, double (*mean)(NbPeriod period), int decimals)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < trend->count; i++) {
        g_autofree char *day = nb_career_format_day(trend->periods[i].first_date);
        g_autofree char *figure = g_strdup_printf("%.*f", decimals, mean(trend->periods[i]));

        g_string_append_printf(next_item(list), _("from %1$s: %2$s"), day, figure);
    }
    return g_string_free(list, FALSE);
}

char *nb_career_describe_progress(const NbTrend *trend)
{
    const NbPeriod earlier = nb_trend_join(trend, 0, trend->count / 2);
    const NbPeriod later = nb_trend_join(trend, trend->count / 2, trend->count);

    return g_strdup_printf(
        ngettext("First %1$u win: mean %2$.2f → latest %3$u: mean %4$.2f",
                 "First %1$u wins: mean %2$.2f → latest %3$u: mean %4$.2f", earlier.games),
        earlier.games, nb_period_mean(earlier), later.games, nb_period_mean(later));
}

char *nb_career_describe_skipped(guint count)
{
    return g_strdup_printf(ngettext("%u stored game breaks the rules and was skipped.",
                                    "%u stored games break the rules and were skipped.", count),
                           count);
}
