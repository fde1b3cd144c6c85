/* Fresh positions in which one technique is the thing to do. */
#pragma once

#include "reasoning/nb-step.h"

typedef struct {
    NbTechnique technique;
    gboolean needs_notes; /* its step rests on facts that were found before */
} NbDrill;

typedef struct {
    NbCode secret;
    GArray *clues;   /* NbClue */
    NbFactSet known; /* certain, and written in the notes from the start */
    GArray *steps;   /* NbStep: one, or a supposition from its beginning to its end; or NULL */
} NbProblem;

/* A secret and @count clues, none of which is the secret. */
NbProblem nb_problem_draw(NbRules rules, guint count, GRand *rand);

NbProblem nb_problem_find(NbRules rules, NbDrill drill, GRand *rand);

/* The step that concludes what is to be found. */
const NbStep *nb_problem_get_last_step(const NbProblem *self);

void nb_problem_clear(NbProblem *self);
