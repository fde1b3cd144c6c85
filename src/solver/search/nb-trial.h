/* The examination of one guess: its total, or a proof that this is too high. */
#pragma once

#include "solver/search/nb-moves.h"
#include "solver/search/nb-search-context.h"

/* The members of a set that give one answer to a guess. */
typedef struct {
    NbSet set;
    NbKey key;
    NbBound bound;
} NbPart;

/* Parts of one or two need no search, so only their total is kept. */
typedef struct {
    NbPart parts[NB_MAX_ANSWERS]; /* the largest first */
    guint count;
    guint settled; /* the guess itself for every member, and the small parts */
} NbSplit;

/* Room for the members of the parts of any split of one set. */
typedef struct {
    NbIndex *members;
    guint8 *answers;
} NbSplitRoom;

NbSplitRoom nb_split_room_new(guint size);
void nb_split_room_clear(NbSplitRoom *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbSplitRoom, nb_split_room_clear)

/* Sets the sets of the parts, which live in @room, and no more. */
void nb_split_init(NbSplit *self, const NbSearchContext *context, NbSet set, NbIndex guess,
                   NbSplitRoom room);

/* Sets the key of @part, and the bound that the memo or else its reach gives. */
void nb_trial_bound_part(NbSearchContext *context, NbPart *part);

/* The exact total of @move on @set if that is below @budget, else @budget. */
guint nb_trial_run(NbSearchContext *context, NbSet set, const NbMove *move, NbSplitRoom room,
                   guint budget);
