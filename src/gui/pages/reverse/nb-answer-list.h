/* The player's answers so far, any of which can be picked to be corrected. When they contradict
 * each other it flags the doubtful ones and says why. */
#pragma once

#include "gui/widgets/nb-hint-list.h"
#include "modes/reverse/nb-reverse.h"

#define NB_TYPE_ANSWER_LIST (nb_answer_list_get_type())
G_DECLARE_FINAL_TYPE(NbAnswerList, nb_answer_list, NB, ANSWER_LIST, GtkBox)

/* Called once. The list then follows @reverse by itself, and must not outlive it. */
void nb_answer_list_attach(NbAnswerList *self, NbReverse *reverse);

NbHintList *nb_answer_list_get_hints(const NbAnswerList *self);

/* Moves the focus to the button that corrects the wrong answers, if that is on offer. */
void nb_answer_list_focus_remedy(NbAnswerList *self);
