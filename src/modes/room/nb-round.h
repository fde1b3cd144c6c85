/* One round of a room: what each guest is dealt, and when it is over. */
#pragma once

#include "modes/nb-game-kind.h"
#include "modes/room/nb-entry.h"
#include "reasoning/nb-graded-puzzle.h"

typedef enum { NB_ROUND_RACE, NB_ROUND_PUZZLE, NB_ROUND_DUEL } NbRoundKind;

enum { NB_ROUND_KIND_COUNT = NB_ROUND_DUEL + 1 };

typedef struct {
    NbRoundKind kind;
    NbRules rules;
    NbPuzzleLevel level;
    guint seconds; /* still left; 0: there is no clock */
} NbRoundSetup;

/* Only its room changes it. */
struct NbRound {
    guint number; /* from 1 */
    NbRoundSetup setup;
    gboolean is_over;
    GPtrArray *entries;       /* NbEntry, also of guests who were removed */
    const NbGuest *last_home; /* since launch, or NULL */
    const NbModeContext *context;
    void (*changed)(gpointer data, NbEntry *entry);
    gpointer data;
};

/* For programs: "race", "puzzle" or "duel". */
const char *nb_round_kind_get_name(NbRoundKind kind);
gboolean nb_round_kind_parse(const char *name, NbRoundKind *kind);

void nb_round_free(gpointer round);

/* Deals to all the NbGuest items at once. */
void nb_round_begin(NbRound *self, const GPtrArray *guests);

/* In a duel the latecomer meets whoever would have played the computer and has not begun. */
void nb_round_admit(NbRound *self, const NbGuest *guest);

/* After @guest was removed: a rival who was still after their secret begins anew. */
void nb_round_release(NbRound *self, const NbGuest *guest);

/* NULL for a guest who came after it. */
NbEntry *nb_round_find_entry(const NbRound *self, const NbGuest *guest);

/* The NbEntry items of the guests who are still seated, by their numbers. */
GPtrArray *nb_round_list_entries(const NbRound *self);

/* Whether it has guests, and all their games are over. */
gboolean nb_round_is_played_out(const NbRound *self);

/* The lesson that the most guests showed a need for, and how many did; or NULL. */
const NbLesson *nb_round_find_missed(const NbRound *self, guint *count);
