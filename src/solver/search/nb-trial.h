/* The examination of one guess: its total, or a proof that this is too high. */
#pragma once

#include "solver/search/nb-moves.h"
#include "solver/search/nb-split.h"

/* Sets the key of @part, and the bound that the memo or else its reach gives. */
void nb_trial_bound_part(NbSearchContext *context, NbPart *part);

/* The exact total of @move on @set if that is below @budget, else @budget. */
guint nb_trial_run(NbSearchContext *context, NbSet set, const NbMove *move, NbSplitRoom room,
                   guint budget);
