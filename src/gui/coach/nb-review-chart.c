#include "gui/coach/nb-review-chart.h"

#include <glib/gi18n.h>
#include <math.h>

/* A longer game has bars only for the innings that ruled a candidate out. */
enum { LONGEST_FULL_CHART = 15 };

/* A log scale: a good guess divides the candidates, so good guesses make even steps. */
static void add_bar(GArray *points, guint count, guint first_count, const char *name)
{
    NbPoint point = {.height = log(count) / log(MAX(first_count, 2))};

    g_snprintf(point.figure, sizeof point.figure, "%u", count);
    g_strlcpy(point.name, name, sizeof point.name);
    g_array_append_val(points, point);
}

void nb_review_chart_show(NbChart *chart, const NbReview *review)
{
    const guint first_count = nb_review_get_inning(review, 0)->candidates;
    const gboolean is_short = review->innings->len <= LONGEST_FULL_CHART;
    GArray *points = g_array_new(FALSE, FALSE, sizeof(NbPoint));
    g_autoptr(GString) words = g_string_new(NULL);

    add_bar(points, first_count, first_count, C_("chart", "Start"));
    g_string_printf(words, "%u", first_count);
    for (guint i = 0; i < review->innings->len; i++) {
        const NbInningRating *inning = nb_review_get_inning(review, i);
        g_autofree char *name = g_strdup_printf(C_("inning", "%u"), i + 1);

        if (is_short || inning->candidates_after < inning->candidates) {
            add_bar(points, inning->candidates_after, first_count, name);
            g_string_append_printf(words, ", %u", inning->candidates_after);
        }
    }
    nb_chart_show(chart, (NbPlot){.points = points},
                  (NbChartText){_("Numbers that could still be the secret"), words->str, NULL});
}
