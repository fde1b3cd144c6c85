/* The page of the lessons: their list, or the board of the one in hand. */
#pragma once

#include <adwaita.h>

#define NB_TYPE_LESSON_PAGE (nb_lesson_page_get_type())
G_DECLARE_FINAL_TYPE(NbLessonPage, nb_lesson_page, NB, LESSON_PAGE, AdwBin)
