/* Asks where to put the career as CSV, writes it there, and says how that went. */
#pragma once

#include "gui/nb-window.h"

void nb_career_ask_to_export(NbWindow *window);
