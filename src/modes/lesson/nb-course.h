/* The lesson in hand. It emits "moved-on" whenever there is something new to show.
 *
 * Its choice is a lesson: see nb_lesson_find(). Any other shows the list of lessons. */
#pragma once

#include "modes/lesson/nb-lesson.h"
#include "modes/nb-mode.h"
#include "modes/nb-stars.h"

extern const NbActivityKind nb_course_kind;

#define NB_TYPE_COURSE (nb_course_get_type())
G_DECLARE_FINAL_TYPE(NbCourse, nb_course, NB, COURSE, GObject)

typedef enum {
    NB_COURSE_LISTING,
    NB_COURSE_TELLING, /* nb_course_go_on() is next */
    NB_COURSE_ASKING,
    NB_COURSE_DONE,
} NbCourseStage;

NbCourseStage nb_course_get_stage(const NbCourse *self);

/* The same one throughout. It has a game from the first lesson on. */
NbGameModel *nb_course_get_board(const NbCourse *self);

/* NULL while listing, and then nothing below may be called. */
const NbLesson *nb_course_get_lesson(const NbCourse *self);

NbMerit nb_course_get_merit(const NbCourse *self);
const NbExercise *nb_course_get_exercise(const NbCourse *self);
const NbCard *nb_course_get_card(const NbCourse *self);

/* An answer is taken also while the coach still talks, unless the round is over. */
NbReply nb_course_get_reply(const NbCourse *self);

/* See NbExercise. None while no answer is taken. */
NbCells nb_course_get_answers(const NbCourse *self);

/* "Example", or "Question 2 of 4"; NULL where there is nothing to count. */
char *nb_course_dup_progress(const NbCourse *self);

/* Each does nothing out of turn. A round whose answer was shown is asked again, afresh. */
void nb_course_go_on(NbCourse *self);
void nb_course_show_answer(NbCourse *self);

/* @reply is what was typed; marks are read from the board. FALSE if it was not understood. */
gboolean nb_course_answer(NbCourse *self, const char *reply, GError **error);
