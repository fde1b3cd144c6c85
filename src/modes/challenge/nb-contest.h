/* Two people's scores at one challenge: who won, and what the progress keeps of it under "score/"
 * and "rival/". */
#pragma once

#include "core/nb-name.h"
#include "core/nb-progress.h"

#define NB_RIVAL_KEYS "rival/"

enum { NB_SCORE_TAGS = 128, NB_MOST_SCORED_ATTEMPTS = 255 };

typedef struct {
    guint attempts;                    /* 0: there is no score */
    guint stars;                       /* 0: gave up */
    guint tag;                         /* of the game, to tell one's own score from an equal one */
    char name[NB_MOST_NAME_BYTES + 1]; /* empty for an unnamed player */
} NbChallengeScore;

typedef enum { NB_SENDER, NB_REPLIER, NB_NOBODY } NbParty;

typedef struct {
    NbChallengeScore scores[NB_NOBODY];
} NbContest;

/* More stars win, then fewer attempts. Two who gave up draw, as giving up sooner is no merit. */
NbParty nb_contest_find_winner(const NbContest *self);

/* All of these are translated. The party that is @you, if unnamed, is called so. */
char *nb_contest_dup_name(const NbContest *self, NbParty party, NbParty you);
char *nb_contest_dup_verdict(const NbContest *self, NbParty you);

/* "Minsu: found it in 4 · 2 stars", a line for each score that there is. */
char *nb_contest_dup_sides(const NbContest *self, NbParty you);

/* "found it in 4" */
char *nb_challenge_score_dup_deed(const NbChallengeScore *score);

/* Whether both are of the same game. */
gboolean nb_challenge_score_equal(const NbChallengeScore *a, const NbChallengeScore *b);

/* The player's own first score at @code, under their present name; and that of their rival. */
NbChallengeScore nb_challenge_score_find_own(const NbProgress *player, const char *code);
NbChallengeScore nb_challenge_score_find_rival(const NbProgress *player, const char *code);
void nb_challenge_score_note_own(NbProgress *player, const char *code, NbChallengeScore score);
void nb_challenge_score_note_rival(NbProgress *player, const char *code, NbChallengeScore score);

/* @name may be NULL. */
void nb_challenge_score_set_name(NbChallengeScore *score, const char *name);
