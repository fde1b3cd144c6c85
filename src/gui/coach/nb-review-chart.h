/* The candidates falling, inning by inning. A screen reader gets the numbers. */
#pragma once

#include "solver/nb-review.h"

#include <adwaita.h>

#define NB_TYPE_REVIEW_CHART (nb_review_chart_get_type())
G_DECLARE_FINAL_TYPE(NbReviewChart, nb_review_chart, NB, REVIEW_CHART, AdwBin)

void nb_review_chart_show(NbReviewChart *self, const NbReview *review);
