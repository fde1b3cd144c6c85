/* A lesson on the game's own widgets: the hints, the coach's panel, the entry and the notepad.
 * Enter goes on or checks the answer, and Ctrl+O returns to the list. */
#pragma once

#include "modes/lesson/nb-course.h"

#include <adwaita.h>

#define NB_TYPE_LESSON_BOARD (nb_lesson_board_get_type())
G_DECLARE_FINAL_TYPE(NbLessonBoard, nb_lesson_board, NB, LESSON_BOARD, AdwBin)

GtkWidget *nb_lesson_board_new(NbCourse *course);

/* Shows and speaks where the course stands now. It must be in a window, and in a lesson. */
void nb_lesson_board_refresh(NbLessonBoard *self);

void nb_lesson_board_take_focus(NbLessonBoard *self);
void nb_lesson_board_type_digit(NbLessonBoard *self, guint digit);
