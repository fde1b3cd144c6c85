/* The course: a constant table with a row for each lesson, easiest first. */
#pragma once

#include "core/nb-progress.h"
#include "modes/lesson/nb-exercise.h"

enum { NB_MAX_ROUNDS = 5 };

typedef struct {
    const char *name;  /* in win.play-choice and in the progress */
    const char *title; /* this and the next three are yet to be translated */
    const char *blurb;
    const char *idea; /* told first, and then the first round is worked as an example; or NULL */
    const char *more; /* told after the idea, so that neither is long; or NULL */
    const NbExerciseKind *kind;
    guint rounds;
    NbDrill drills[NB_MAX_ROUNDS]; /* of a lesson on deductions */
} NbLesson;

/* Each returns NULL when there is no such lesson. */
const NbLesson *nb_lesson_at(guint index);
const NbLesson *nb_lesson_get_next(const NbLesson *self);

/* The grid of places comes with the first lesson that needs it. */
gboolean nb_lesson_has_places(const NbLesson *self);

/* By its name, or by nb_technique_get_name() of a technique that it teaches. */
const NbLesson *nb_lesson_find(const char *choice);

/* The finished ones are in the progress, under "lesson/", each with its most stars. Only stars
 * beyond those add to the player's total. */
void nb_lesson_note_done(const NbLesson *self, guint stars, NbProgress *progress);
guint nb_lesson_count_stars(const NbLesson *self, const NbProgress *progress);
gboolean nb_lesson_is_done(const NbLesson *self, const NbProgress *progress);
const NbLesson *nb_lesson_find_undone(const NbProgress *progress);

/* Every technique has one. */
const NbLesson *nb_lesson_for_technique(NbTechnique technique);
