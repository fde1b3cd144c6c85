/* Where secrets come from: first the ones that were asked for, in order, then chance. */
#pragma once

#include "core/nb-code.h"

typedef struct NbSecretSource NbSecretSource;

/* Takes @rand. @fixed is a GArray of NbCode, or NULL. */
NbSecretSource *nb_secret_source_new(GRand *rand, const GArray *fixed);
void nb_secret_source_free(NbSecretSource *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbSecretSource, nb_secret_source_free)

/* For one more owner, who frees it too. */
NbSecretSource *nb_secret_source_share(NbSecretSource *self);

GRand *nb_secret_source_get_rand(const NbSecretSource *self);

/* A fixed secret sets its own game's length: @wanted, with the length of the next one. */
NbRules nb_secret_source_next_rules(const NbSecretSource *self, NbRules wanted);

/* The next fixed secret if it obeys @rules; otherwise it waits, and a random one is dealt. */
NbCode nb_secret_source_deal(NbSecretSource *self, NbRules rules);

/* The same, but a random one is none of the NbCode items of @taken, which must leave some. */
NbCode nb_secret_source_deal_another(NbSecretSource *self, NbRules rules, const GArray *taken);
