/* What a career needs to know of a mode, for both front ends. */
#pragma once

#include "modes/nb-mode.h"

/* Translated. A mode that this version lacks goes by its @name. */
const char *nb_mode_title_of(const char *name);

/* The coach's mean attempts; 0 for a mode whose secret is not left to chance. */
double nb_mode_get_par(const NbMode *mode, NbRules rules);
