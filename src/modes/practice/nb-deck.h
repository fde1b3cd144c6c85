/* The costly innings that a player has yet to master, in the progress under "deck/". */
#pragma once

#include "core/nb-progress.h"
#include "modes/daily/nb-day.h"
#include "solver/nb-review.h"

#define NB_DECK_KEYS "deck/"

enum { NB_DECK_SIZE = 50, NB_DECK_SUCCESSES = 3 };

typedef struct {
    char *name;
    gint64 date;                       /* of its game, in Unix time */
    NbDay days[NB_DECK_SUCCESSES - 1]; /* of its successes so far, or NB_DAY_NONE */
    gboolean was_missed;               /* when it last came up */
    gboolean is_best_ruled_out;        /* see nb_review_is_best_ruled_out() */
    char *innings;                     /* see nb-innings-text.h; the last is the costly one */
} NbDeckCard;

/* Adds the costly innings of the rated @review of the game @id, but none that is there already.
 * Trim the deck after the last game. */
void nb_deck_feed(NbProgress *progress, const char *id, gint64 date, const NbReview *review);

/* Beyond its size the deck loses the cards that would come up last. */
void nb_deck_trim(NbProgress *progress);

/* NbDeckCard items in the order in which they come up: the missed, the begun, then the newest. */
GPtrArray *nb_deck_list(const NbProgress *progress);

/* A card rests for the remainder of a day on which it had a success. */
gboolean nb_deck_card_is_due(const NbDeckCard *card, NbDay today);

/* Returns the card's successes; with the last it leaves. A card that has gone stays gone. */
guint nb_deck_note(NbProgress *progress, const char *name, gboolean is_success, NbDay today);
