/* One round of a lesson: a position on a board, a question, and what the coach has yet to say. */
#pragma once

#include "core/nb-game-model.h"
#include "core/nb-secret-source.h"
#include "modes/lesson/nb-problem.h"

/* How the player answers: not at all, by marks on the keys or in the cells, or by typing. */
typedef enum {
    NB_REPLY_NONE,
    NB_REPLY_KEYS,
    NB_REPLY_CELLS,
    NB_REPLY_DIGIT,
    NB_REPLY_GUESS,
} NbReply;

/* What the coach says at one time, and points at.  */
typedef struct {
    char *text;
    char *point; /* the question or the conclusion */
    guint hint_count;
    guint hints[NB_MAX_STEP_HINTS];
    guint digits;
    NbFactSet facts;
    NbFactSet supposed;
} NbCard;

typedef struct {
    NbGameModel *board; /* its games reach no record and no store */
    NbSecretSource *secrets;
    NbRules rules;
    guint round;
    gboolean is_last;
    guint mistakes; /* wrong marks and answers, in the whole lesson */
    NbDrill drill;
    NbProblem problem;
    NbReply reply;
    NbCells answers;  /* the keys, as NB_ANYWHERE, and the cells that can be part of the answer */
    gboolean chooses; /* the question is which cell, so one press marks it "here" */
    NbCard *question;
    char *instruction; /* how to answer, or what the answer still lacks */
    GQueue cards;      /* NbCard: told before the question */
} NbExercise;

typedef struct {
    void (*pose)(NbExercise *self);
    void (*show_answer)(NbExercise *self);
    /* Whether the round is won. With an error, @reply was not understood and nothing changed. */
    gboolean (*judge)(NbExercise *self, const char *reply, GError **error);
    gboolean has_notes;
    gboolean has_scoreboard;
    gboolean is_game; /* being shown an answer does not end its round */
} NbExerciseKind;

extern const NbExerciseKind nb_first_game_exercise;
extern const NbExerciseKind nb_reading_exercise;
extern const NbExerciseKind nb_deduction_exercise;
extern const NbExerciseKind nb_choosing_exercise;

void nb_card_free(NbCard *self);

/* Drops the problem and all that was to be said. */
void nb_exercise_clear(NbExercise *self);

GRand *nb_exercise_get_rand(const NbExercise *self);
NbEvidence nb_exercise_get_evidence(const NbExercise *self);
GArray *nb_exercise_list_candidates(const NbExercise *self);

/* Puts the problem on the board, with @notes. A board that is given up shows its secret. */
void nb_exercise_set_board(NbExercise *self, NbFactSet notes, NbOutcome outcome);

/* These three take their texts. Any key or cell can be the answer, until @answers is set. */
NbCard *nb_exercise_ask(NbExercise *self, NbReply reply, char *text, char *point);
void nb_exercise_instruct(NbExercise *self, char *instruction);
NbCard *nb_exercise_say(NbExercise *self, char *text, char *point);

/* A card for each NbStep of @steps. */
void nb_exercise_explain(NbExercise *self, const GArray *steps);

/* Puts @text before the card's own. */
void nb_card_lead_with(NbCard *self, const char *text);

/* Has @card point at the hints and the digits of @step. */
void nb_card_cite(NbCard *self, const NbStep *step);
