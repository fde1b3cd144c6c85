#include "core/nb-secret-source.h"

struct NbSecretSource {
    GRand *rand;
    GArray *fixed;
};

NbSecretSource *nb_secret_source_new(GRand *rand, const GArray *fixed)
{
    NbSecretSource *self = g_rc_box_new0(NbSecretSource);

    self->rand = rand;
    self->fixed = g_array_new(FALSE, FALSE, sizeof(NbCode));
    if (fixed != NULL) {
        g_array_append_vals(self->fixed, fixed->data, fixed->len);
    }
    return self;
}

NbSecretSource *nb_secret_source_share(NbSecretSource *self)
{
    return g_rc_box_acquire(self);
}

static void clear(NbSecretSource *self)
{
    g_rand_free(self->rand);
    g_array_unref(self->fixed);
}

void nb_secret_source_free(NbSecretSource *self)
{
    g_rc_box_release_full(self, (GDestroyNotify)clear);
}

GRand *nb_secret_source_get_rand(const NbSecretSource *self)
{
    return self->rand;
}

static NbCode peek_fixed(const NbSecretSource *self)
{
    if (self->fixed->len == 0) {
        return NB_CODE_UNKNOWN;
    }
    return g_array_index(self->fixed, NbCode, 0);
}

NbRules nb_secret_source_next_rules(const NbSecretSource *self, NbRules wanted)
{
    const NbCode next = peek_fixed(self);

    if (nb_code_is_known(next)) {
        wanted.length = next.length;
    }
    return wanted;
}

NbCode nb_secret_source_deal(NbSecretSource *self, NbRules rules)
{
    const NbCode next = peek_fixed(self);

    if (!nb_code_obeys(next, rules)) {
        return nb_code_draw(rules, self->rand);
    }
    g_array_remove_index(self->fixed, 0);
    return next;
}

static gboolean holds(const GArray *codes, NbCode code)
{
    for (guint i = 0; i < codes->len; i++) {
        if (nb_code_equal(g_array_index(codes, NbCode, i), code)) {
            return TRUE;
        }
    }
    return FALSE;
}

NbCode nb_secret_source_deal_another(NbSecretSource *self, NbRules rules, const GArray *taken)
{
    const gboolean is_fixed = nb_code_obeys(peek_fixed(self), rules);
    NbCode secret = nb_secret_source_deal(self, rules);

    while (!is_fixed && holds(taken, secret)) {
        secret = nb_code_draw(rules, self->rand);
    }
    return secret;
}
