/* What the coach's panel offers at each stage of a lesson. */
#pragma once

#include "gui/coach/nb-coach-panel.h"
#include "modes/lesson/nb-course.h"

/* The ids of the panel's buttons. */
typedef enum {
    NB_LESSON_GO_ON,
    NB_LESSON_CHECK,
    NB_LESSON_HELP,
    NB_LESSON_NEXT,
    NB_LESSON_PLAY,
    NB_LESSON_LIST,
} NbLessonCommand;

/* How to answer, while a question is open; or NULL. */
const char *nb_lesson_get_instruction(const NbCourse *course);

/* What Enter does, where it throws no guess. */
NbLessonCommand nb_lesson_get_default(const NbCourse *course);

/* Shows and speaks the course's card. */
void nb_lesson_speak(const NbCourse *course, NbCoachPanel *panel);
