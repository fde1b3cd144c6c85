/* The coach's side of reasoning with a player: it asks, answers, and goes on to the next thing that
 * the notes lack. A wrong note comes first, and within a game no step is told twice. */
#pragma once

#include "reasoning/nb-step.h"

typedef struct NbTutor NbTutor;

typedef enum {
    NB_TUTOR_OFFERING, /* the next deduction is long: a throw will tell more */
    NB_TUTOR_ASKING,
    NB_TUTOR_TELLING,
    NB_TUTOR_FINISHED, /* nothing more is certain */
} NbTutorPhase;

/* What to show now. */
typedef struct {
    NbTutorPhase phase;
    const NbStep *step; /* NULL when offering or finished; valid until the tutor moves */
    guint number;       /* of the step, from 1, among @count */
    guint count;
    char *text;
    char *point;        /* the question or the conclusion */
    char *supposition;  /* within one, a reminder of it; otherwise NULL */
    guint digits;       /* a mask of those that it speaks of */
    NbFactSet told;     /* all that has been concluded in this game */
    NbFactSet supposed; /* what holds only within the supposition in hand */
    NbFactSet to_write; /* what it offers to write in the notes */
    gboolean corrects;  /* writing it mends a wrong note */
} NbTutorView;

void nb_tutor_view_clear(NbTutorView *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbTutorView, nb_tutor_view_clear)

/* One for each game. */
NbTutor *nb_tutor_new(void);
void nb_tutor_free(NbTutor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbTutor, nb_tutor_free)

/* Both copy @evidence, which some number must fit. The first asks about the next deduction. The
 * second forgets what was told, and tells the first step of the whole solution. */
void nb_tutor_begin(NbTutor *self, const NbEvidence *evidence, const NbNotes *notes);
void nb_tutor_begin_solution(NbTutor *self, const NbEvidence *evidence);

/* From an offer to its steps, from a question to its answer, and from an answer to what comes next.
 */
void nb_tutor_advance(NbTutor *self, const NbNotes *notes);

/* In a solution only. Does nothing at the first step. */
void nb_tutor_go_back(NbTutor *self);

NbTutorView nb_tutor_get_view(const NbTutor *self, const NbNotes *notes);
