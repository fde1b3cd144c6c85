/* A relabelling of digits and places. It changes no result, so a strategy played through it is
 * just as good, but no secret is known to be safe from it. */
#pragma once

#include "core/nb-code.h"

typedef struct {
    guint8 digits[NB_DIGIT_COUNT];
    guint8 places[NB_MAX_LENGTH];
} NbDisguise;

NbDisguise nb_disguise_draw(NbRules rules, GRand *rand);
NbDisguise nb_disguise_invert(NbDisguise disguise);
NbCode nb_disguise_apply(NbDisguise disguise, NbCode code);
