/* The page of the lessons: their list, or the one in hand on the game's own widgets.
 * Enter goes on or checks the answer, and Ctrl+O returns to the list. */
#pragma once

#include "gui/pages/nb-page.h"

#define NB_TYPE_LESSON_PAGE (nb_lesson_page_get_type())
G_DECLARE_FINAL_TYPE(NbLessonPage, nb_lesson_page, NB, LESSON_PAGE, NbPage)
