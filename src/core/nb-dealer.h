/* Where secrets come from: first the ones that were asked for, in order, then chance. */
#pragma once

#include "core/nb-code.h"

typedef struct NbDealer NbDealer;

/* Takes @rand. @fixed is a GArray of NbCode, or NULL. */
NbDealer *nb_dealer_new(GRand *rand, const GArray *fixed);
void nb_dealer_free(NbDealer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbDealer, nb_dealer_free)

GRand *nb_dealer_get_rand(const NbDealer *self);

/* A fixed secret sets its own game's length: @wanted, with the length of the next one. */
NbRules nb_dealer_next_rules(const NbDealer *self, NbRules wanted);

/* The next fixed secret if it obeys @rules; otherwise it waits, and a random one is dealt. */
NbCode nb_dealer_deal(NbDealer *self, NbRules rules);
