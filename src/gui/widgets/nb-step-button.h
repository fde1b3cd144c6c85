/* A line at the end of a game that leads somewhere: its property "text" is what there is to say,
 * and "way", which is also its accessible name, the way there. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_STEP_BUTTON (nb_step_button_get_type())
G_DECLARE_FINAL_TYPE(NbStepButton, nb_step_button, NB, STEP_BUTTON, GtkButton)
