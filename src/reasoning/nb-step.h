/* One step of reasoning: facts that follow from the facts before it and at most two hints. */
#pragma once

#include "core/nb-clue.h"
#include "reasoning/nb-fact.h"

/* What there is to reason from. The first @given clues are called clues, and the rest innings. */
typedef struct {
    NbRules rules;
    NbClues clues;
    guint given;
} NbEvidence;

/* Easiest first. A hint's matches are its strikes plus its balls. */
typedef enum {
    NB_TECHNIQUE_MATCHES_USED_UP,
    NB_TECHNIQUE_MATCHES_NEED_ALL,
    NB_TECHNIQUE_STRIKES_USED_UP,
    NB_TECHNIQUE_STRIKES_NEED_ALL,
    NB_TECHNIQUE_BALLS_USED_UP,
    NB_TECHNIQUE_BALLS_NEED_ALL,
    NB_TECHNIQUE_LAST_PLACE,
    NB_TECHNIQUE_LAST_DIGIT,
    NB_TECHNIQUE_NO_PLACE_LEFT,
    NB_TECHNIQUE_ENOUGH_DIGITS,
    NB_TECHNIQUE_THE_REST,
    NB_TECHNIQUE_COMPARE,
    NB_TECHNIQUE_COMPARE_STRIKES,
    NB_TECHNIQUE_ADD_UP,
    NB_TECHNIQUE_SUPPOSE,
    NB_TECHNIQUE_THEREFORE, /* ends a supposition, with its opposite */
} NbTechnique;

enum { NB_TECHNIQUE_COUNT = NB_TECHNIQUE_THEREFORE + 1, NB_MAX_STEP_HINTS = 2 };

/* Each supposition within another is one level more. */
enum { NB_LEVEL_ONE_HINT = 1, NB_LEVEL_TWO_HINTS = 2, NB_LEVEL_SUPPOSITION = 3 };

typedef struct {
    NbTechnique technique;
    guint level;
    guint depth; /* the suppositions around it; "suppose" and "therefore" stand outside their own */
    guint hint_count;
    guint hints[NB_MAX_STEP_HINTS]; /* indexes of clues, ascending */
    NbFactSet before;               /* all that is known or supposed by then, with bookkeeping */
    NbFactSet grounds;              /* the facts of @before that it rests on */
    NbFactSet facts;                /* what it concludes or supposes; none if it is impossible */
    gboolean is_impossible;
    gboolean needs_all; /* its count is at or over the most that can be reached, not the least */
    NbCells counted;    /* the cells that it is about */
    int total;          /* what their count must come to */
} NbStep;

/* For programs: "matches-used-up". */
const char *nb_technique_get_name(NbTechnique technique);

/* For people, translated. */
const char *nb_technique_get_title(NbTechnique technique);

guint nb_technique_get_level(NbTechnique technique);

/* @before and @facts, with bookkeeping. */
NbFactSet nb_step_get_after(const NbStep *step, NbRules rules);

/* The highest level in a GArray of NbStep, or 0. */
guint nb_steps_find_level(const GArray *steps);

/* The facts that a GArray of NbStep concludes outside its suppositions. */
NbFactSet nb_steps_gather_facts(const GArray *steps);
