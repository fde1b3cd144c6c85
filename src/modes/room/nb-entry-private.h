/* The inside of an entry, secrets included: for its round, its room and their file. */
#pragma once

#include "modes/duel/nb-duel.h"
#include "modes/room/nb-entry.h"

struct NbEntry {
    NbRound *round;
    const NbGuest *guest;
    NbCode target;
    GArray *given; /* NbClue */
    NbGameModel *model;
    guint candidates; /* 0 until they are counted */
    NbEntryVerdict verdict;
    gboolean is_queued; /* for its verdict */

    NbCode hidden;
    NbEntry *rival;
    guint side;
    NbDuel *duel; /* the rival's too */
    NbDuelist *duelist;
};

/* The computer's way of playing, where a guest has no rival: about a pupil's. */
#define NB_ROOM_CLUB (nb_opponent_at(NB_LEVEL_FOX))

/* It has no game until it is begun. */
NbEntry *nb_entry_new(NbRound *round, const NbGuest *guest);
void nb_entry_free(gpointer entry);

void nb_entry_pair(NbEntry *top, NbEntry *bottom);

/* Makes its game, unless that is a duel with a secret still to hide. */
void nb_entry_begin(NbEntry *self);

/* As they were judged, whatever the guest was told. */
NbClues nb_entry_get_turns(const NbEntry *self);

/* A throw that tells nobody, for a game that is taken up again. */
void nb_entry_replay(NbEntry *self, NbCode guess);
