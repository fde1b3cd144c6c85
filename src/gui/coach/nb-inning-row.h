/* One inning of a review: a line that opens to tell the rest. */
#pragma once

#include "solver/nb-review.h"

#include <gtk/gtk.h>

#define NB_TYPE_INNING_ROW (nb_inning_row_get_type())
G_DECLARE_FINAL_TYPE(NbInningRow, nb_inning_row, NB, INNING_ROW, GtkBox)

/* @review must last as long as the row is shown. */
NbInningRow *nb_inning_row_new(const NbReview *review, guint index, gboolean with_luck);

/* Shows what is known of the inning by now. */
void nb_inning_row_refresh(NbInningRow *self);

void nb_inning_row_open(NbInningRow *self);
