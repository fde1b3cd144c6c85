/* One guest's part in one round. Nothing here gives a secret away before its game is over. An entry
 * belongs to its round, and may be replaced: find it anew after each change of the room. */
#pragma once

#include "core/nb-game-model.h"
#include "modes/lesson/nb-lesson.h"
#include "modes/room/nb-guest.h"

typedef struct NbRound NbRound;
typedef struct NbEntry NbEntry;

/* Only a duel has the first two. */
typedef enum { NB_ENTRY_HIDING, NB_ENTRY_WAITING, NB_ENTRY_THROWING, NB_ENTRY_OVER } NbEntryStage;

/* What the review of a game found. */
typedef struct {
    gboolean is_made;
    guint costly_inning;    /* the first, from 1; in a puzzle, of a wrong answer; or 0 */
    const NbLesson *lesson; /* that this inning shows a need for */
} NbEntryVerdict;

const NbGuest *nb_entry_get_guest(const NbEntry *self);
const NbRound *nb_entry_get_round(const NbEntry *self);
NbEntryStage nb_entry_get_stage(const NbEntry *self);

/* For its turns and its notes: throw through the entry. NULL until both of a duel have hidden. */
NbGameModel *nb_entry_get_model(const NbEntry *self);
guint nb_entry_count_attempts(const NbEntry *self);

/* Whether the secret was found. */
gboolean nb_entry_is_home(const NbEntry *self);

/* From 0 to 1, which is home: how far the candidates have come down. A puzzle waits at 0. */
double nb_entry_get_run(const NbEntry *self);

NbOutcome nb_entry_get_outcome(const NbEntry *self);

/* Unknown until the guest has found it, or the game is over. */
NbCode nb_entry_get_secret(const NbEntry *self);

/* Whether the guest has thrown all that they will, and the review has not yet come. */
gboolean nb_entry_awaits_verdict(const NbEntry *self);
NbEntryVerdict nb_entry_get_verdict(const NbEntry *self);

/* The third comes with the verdict. */
guint nb_entry_count_stars(const NbEntry *self);

/* Refuses as the game does, or with NB_DUEL_ERROR_OUT_OF_TURN. It changes nothing. */
gboolean nb_entry_read_guess(const NbEntry *self, const char *text, NbCode *guess, GError **error);
void nb_entry_throw(NbEntry *self, NbCode guess);

/* The rest is for a duel. While it is NB_ENTRY_HIDING: an unknown @secret is left to chance. */
void nb_entry_hide(NbEntry *self, NbCode secret);
NbCode nb_entry_get_hidden(const NbEntry *self);

/* NULL where the computer is the rival. */
const NbEntry *nb_entry_get_rival(const NbEntry *self);

/* NULL when the guest's own is. */
NbGameModel *nb_entry_get_rival_model(const NbEntry *self);
