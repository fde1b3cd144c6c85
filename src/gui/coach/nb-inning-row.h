/* One inning of a review. */
#pragma once

#include "solver/nb-review.h"

#include <gtk/gtk.h>

#define NB_TYPE_INNING_ROW (nb_inning_row_get_type())
G_DECLARE_FINAL_TYPE(NbInningRow, nb_inning_row, NB, INNING_ROW, GtkListBoxRow)

/* Shows what is known of the inning at @index by now. */
void nb_inning_row_show(NbInningRow *self, const NbReview *review, guint index, gboolean with_luck);
