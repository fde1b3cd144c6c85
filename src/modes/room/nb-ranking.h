/* Who is ahead: by stars, and then by attempts. Time ranks nobody, and a tie shares its place. */
#pragma once

#include "modes/room/nb-room.h"

typedef struct {
    const NbGuest *guest;
    guint stars;
    guint attempts;      /* in the games that earned them, so that trying in vain costs nothing */
    gboolean is_pending; /* a third star may yet come */
    guint place;         /* 0 without a star */
    gboolean is_told;    /* to the guest: only the upper half's places are */
    gboolean is_shown;   /* to all: the same, unless that would leave one guest alone behind */
} NbStanding;

/* A GArray of NbStanding for all who were dealt a game, so that nobody is seen to be missing. Those
 * whose places are shown come first, the best ahead; the others follow by their numbers. */
GArray *nb_ranking_of_round(const NbRound *round);
GArray *nb_ranking_of_series(const NbRoom *room);

/* NULL for a guest with no star. */
const NbStanding *nb_ranking_find(const GArray *ranking, const NbGuest *guest);
