/* What could have been known before a throw, step by step, and the way to the lesson on a
 * technique that the throw missed. */
#pragma once

#include "solver/nb-review.h"

#include <gtk/gtk.h>

#define NB_TYPE_INNING_REASONS (nb_inning_reasons_get_type())
G_DECLARE_FINAL_TYPE(NbInningReasons, nb_inning_reasons, NB, INNING_REASONS, GtkBox)

/* The reasons are worked out once the inning is rated, and at each call before. A throw has missed
 * nothing unless it @is_faulted: a good one may go against the facts in order to learn more. */
void nb_inning_reasons_show(NbInningReasons *self, const NbReview *review, guint index,
                            gboolean is_faulted);
