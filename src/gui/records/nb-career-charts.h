/* The two charts of a summary. */
#pragma once

#include "core/nb-summary.h"
#include "gui/widgets/nb-chart.h"

/* How many games took how many attempts, with the latest game marked. */
void nb_career_chart_attempts(NbChart *chart, const NbSummary *summary);

/* Mean attempts from the first wins to the latest, against @par unless that is 0. Hides @chart
 * while there are too few wins to draw a line. */
void nb_career_chart_trend(NbChart *chart, const NbSummary *summary, double par);
