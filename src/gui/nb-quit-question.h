/* Closing the window asks first where something of worth would be lost. */
#pragma once

#include "gui/nb-window.h"

void nb_quit_question_install(NbWindow *window);
