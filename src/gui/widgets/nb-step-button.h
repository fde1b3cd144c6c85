/* A line at the end of a game that leads somewhere: what there is to say, and the way there. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_STEP_BUTTON (nb_step_button_get_type())
G_DECLARE_FINAL_TYPE(NbStepButton, nb_step_button, NB, STEP_BUTTON, GtkButton)

/* @label is its accessible name, and @text, which may be NULL, its description. */
void nb_step_button_set_words(NbStepButton *self, const char *text, const char *label);
