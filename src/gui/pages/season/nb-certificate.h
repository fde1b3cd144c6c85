/* A league's certificate: one A4 page with the trophy, the clubs that were met and the player's
 * name, or a line to write one on. */
#pragma once

#include "gui/worksheet/nb-printout.h"
#include "modes/nb-game-kind.h"

/* Dated today. @words is a new string with all that it says. */
NbPrintout *nb_certificate_new(const NbModeContext *context, guint length, char **words);
