/* The candidates falling, inning by inning. A screen reader gets the numbers. */
#pragma once

#include "gui/widgets/nb-chart.h"
#include "solver/nb-review.h"

void nb_review_chart_show(NbChart *chart, const NbReview *review);
