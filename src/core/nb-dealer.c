#include "core/nb-dealer.h"

struct NbDealer {
    GRand *rand;
    GArray *fixed;
};

NbDealer *nb_dealer_new(GRand *rand, const GArray *fixed)
{
    NbDealer *self = g_new0(NbDealer, 1);

    self->rand = rand;
    self->fixed = g_array_new(FALSE, FALSE, sizeof(NbCode));
    if (fixed != NULL) {
        g_array_append_vals(self->fixed, fixed->data, fixed->len);
    }
    return self;
}

void nb_dealer_free(NbDealer *self)
{
    g_rand_free(self->rand);
    g_array_unref(self->fixed);
    g_free(self);
}

GRand *nb_dealer_get_rand(const NbDealer *self)
{
    return self->rand;
}

static NbCode peek_fixed(const NbDealer *self)
{
    if (self->fixed->len == 0) {
        return NB_CODE_UNKNOWN;
    }
    return g_array_index(self->fixed, NbCode, 0);
}

NbRules nb_dealer_next_rules(const NbDealer *self, NbRules wanted)
{
    const NbCode next = peek_fixed(self);

    if (nb_code_is_known(next)) {
        wanted.length = next.length;
    }
    return wanted;
}

NbCode nb_dealer_deal(NbDealer *self, NbRules rules)
{
    const NbCode next = peek_fixed(self);

    if (!nb_code_obeys(next, rules)) {
        return nb_code_draw(rules, self->rand);
    }
    g_array_remove_index(self->fixed, 0);
    return next;
}
