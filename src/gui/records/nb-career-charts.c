#include "gui/records/nb-career-charts.h"

#include "store/nb-career-words.h"

#include <glib/gi18n.h>

enum { FEWEST_BARS = 7 };

/* In guesses, left free above and below the line: a small change must not look like a cliff,
 * and the lowest point needs room for its figure. */
static const double trend_margin = 0.5;

static GArray *new_points(void)
{
    return g_array_new(FALSE, FALSE, sizeof(NbPoint));
}

static guint find_tallest(const NbSummary *summary)
{
    guint tallest = 0;

    for (guint bar = 0; bar <= NB_LAST_BAR; bar++) {
        tallest = MAX(tallest, summary->bars[bar]);
    }
    return tallest;
}

static guint find_last_bar(const NbSummary *summary)
{
    guint last = NB_LAST_BAR;

    while (last > FEWEST_BARS && summary->bars[last] == 0) {
        last--;
    }
    return last;
}

static void add_bar(GArray *points, const NbSummary *summary, guint bar)
{
    static const char *const names[NB_LAST_BAR + 1] = {"✕", "1", "2", "3", "4",  "5",
                                                       "6", "7", "8", "9", "10+"};
    NbPoint point = {.height = (double)summary->bars[bar] / find_tallest(summary),
                     .is_marked = bar == summary->latest_bar};

    if (point.is_marked) {
        g_strlcpy(point.name, "▲", sizeof point.name);
    }
    g_strlcat(point.name, names[bar], sizeof point.name);
    if (summary->bars[bar] > 0) {
        g_snprintf(point.figure, sizeof point.figure, "%u", summary->bars[bar]);
    }
    g_array_append_val(points, point);
}

NbChart *nb_career_chart_attempts(const NbSummary *summary)
{
    NbChart *chart = g_object_new(NB_TYPE_CHART, NULL);
    g_autofree char *words = nb_career_describe_attempts(summary);
    g_autoptr(GString) legend = g_string_new(_("▲ Latest game"));
    GArray *points = new_points();

    for (guint bar = 1; bar <= find_last_bar(summary); bar++) {
        add_bar(points, summary, bar);
    }
    if (summary->bars[NB_BAR_NOT_WON] > 0) {
        add_bar(points, summary, NB_BAR_NOT_WON);
        g_string_append_printf(legend, " · %s", _("✕ Not won"));
    }
    nb_chart_show(chart, (NbPlot){.points = points},
                  (NbChartText){_("Games by attempts"), words, legend->str});
    return chart;
}

typedef struct {
    double low;
    double high;
} Range;

static Range find_range(const NbTrend *trend, NbSeries series)
{
    Range range = {G_MAXDOUBLE, series.line};

    if (series.has_line) {
        range.low = series.line;
    }
    for (guint i = 0; i < trend->count; i++) {
        range.low = MIN(range.low, series.measure(trend->periods[i]));
        range.high = MAX(range.high, series.measure(trend->periods[i]));
    }
    return (Range){range.low - MAX(trend_margin, (range.high - range.low) / 3),
                   range.high + trend_margin};
}

static double height_in(Range range, double guesses)
{
    return MAX(0, guesses - range.low) / (range.high - range.low);
}

static void name_dot(GArray *points, guint index, gint64 date)
{
    g_autofree char *day = nb_career_format_day(date);
    NbPoint *point = &g_array_index(points, NbPoint, index);

    g_strlcpy(point->name, day, sizeof point->name);
}

NbPlot nb_career_chart_plot(const NbTrend *trend, NbSeries series)
{
    const Range range = find_range(trend, series);
    NbPlot plot = {.points = new_points(), .is_line = TRUE};

    for (guint i = 0; i < trend->count; i++) {
        const double figure = series.measure(trend->periods[i]);
        NbPoint point = {.height = height_in(range, figure)};

        g_snprintf(point.figure, sizeof point.figure, "%.*f", series.decimals, figure);
        g_array_append_val(plot.points, point);
    }
    if (trend->count > 0) {
        name_dot(plot.points, 0, trend->periods[0].first_date);
        name_dot(plot.points, trend->count - 1, trend->periods[trend->count - 1].last_date);
    }
    if (series.has_line) {
        plot.reference = height_in(range, series.line);
    }
    return plot;
}

static char *dup_trend_legend(const NbTrend *trend, double par)
{
    g_autofree char *progress = nb_career_describe_progress(trend);
    GString *legend = g_string_new(progress);

    if (par > 0) {
        g_string_append_printf(legend, "\n%s", _("Dashed line: par"));
    }
    return g_string_free(legend, FALSE);
}

NbChart *nb_career_chart_trend(const NbTrend *trend, double par)
{
    NbChart *chart = g_object_new(NB_TYPE_CHART, NULL);
    g_autofree char *words = nb_career_describe_trend(trend, nb_period_mean, 1);
    g_autofree char *legend = dup_trend_legend(trend, par);

    nb_chart_show(chart, nb_career_chart_plot(trend, (NbSeries){nb_period_mean, 1, par > 0, par}),
                  (NbChartText){_("Mean attempts over time"), words, legend});
    return chart;
}
