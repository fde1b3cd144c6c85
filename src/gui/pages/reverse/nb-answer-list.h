/* The player's answers so far, any of which can be picked to be corrected. When they contradict
 * each other it flags the doubtful ones and says why.
 *
 * Signal: "picked" (int position). */
#pragma once

#include "modes/reverse/nb-reverse.h"

#include <gtk/gtk.h>

#define NB_TYPE_ANSWER_LIST (nb_answer_list_get_type())
G_DECLARE_FINAL_TYPE(NbAnswerList, nb_answer_list, NB, ANSWER_LIST, GtkBox)

/* Called once. The list then follows @reverse by itself, and must not outlive it. */
void nb_answer_list_attach(NbAnswerList *self, NbReverse *reverse);

/* See nb_hint_list_step(). */
void nb_answer_list_step(NbAnswerList *self, int delta);
void nb_answer_list_unpick(NbAnswerList *self);

/* Moves the focus to the button that corrects the wrong answers, if that is on offer. */
void nb_answer_list_focus_remedy(NbAnswerList *self);
