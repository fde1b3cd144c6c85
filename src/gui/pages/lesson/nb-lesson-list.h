/* The lessons, and which of them are done. A row activates "win.play-choice". */
#pragma once

#include "core/nb-progress.h"

#include <adwaita.h>

#define NB_TYPE_LESSON_LIST (nb_lesson_list_get_type())
G_DECLARE_FINAL_TYPE(NbLessonList, nb_lesson_list, NB, LESSON_LIST, AdwBin)

NbLessonList *nb_lesson_list_new(const NbProgress *done);

/* The row of the first lesson that is not done. */
GtkWidget *nb_lesson_list_get_next(const NbLessonList *self);

/* "2 of 12 done." */
const char *nb_lesson_list_get_progress(const NbLessonList *self);
