/* The two charts of a summary, and the line of any trend. */
#pragma once

#include "core/nb-summary.h"
#include "gui/widgets/nb-chart.h"

/* How many games took how many attempts, with the latest game marked. */
NbChart *nb_career_chart_attempts(const NbSummary *summary);

/* Mean attempts from the first wins to the latest, against @par unless that is 0. @trend has two
 * periods or more. */
NbChart *nb_career_chart_trend(const NbTrend *trend, double par);

/* One figure of each period of a trend. */
typedef struct {
    double (*measure)(NbPeriod period);
    int decimals;
    gboolean has_line; /* a dashed one, at... */
    double line;
} NbSeries;

NbPlot nb_career_chart_plot(const NbTrend *trend, NbSeries series);
