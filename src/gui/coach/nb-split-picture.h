/* Why one throw is better than another: for each hint, the candidates that either would leave, as
 * balls or as a bar. One Tab stop, whose name says the same in words. */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"
#include "solver/nb-split.h"

#define NB_TYPE_SPLIT_PICTURE (nb_split_picture_get_type())
G_DECLARE_FINAL_TYPE(NbSplitPicture, nb_split_picture, NB, SPLIT_PICTURE, NbFocusableBin)

/* Either may be NULL, and then has no column. */
void nb_split_picture_show(NbSplitPicture *self, const NbSplit *players, const NbSplit *coachs);
