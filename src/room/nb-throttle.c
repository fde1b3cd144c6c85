#include "room/nb-throttle.h"

typedef struct {
    gint64 burst;
    GTimeSpan pace;
} Allowance;

static const Allowance of_one = {20, 3 * G_TIME_SPAN_SECOND};
static const Allowance of_all = {100, G_TIME_SPAN_SECOND};

/* Each is the time by which the misses so far are forgiven. */
struct NbThrottle {
    gint64 all;
    GHashTable *peers;
};

NbThrottle *nb_throttle_new(void)
{
    NbThrottle *self = g_new0(NbThrottle, 1);

    self->peers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return self;
}

void nb_throttle_free(NbThrottle *self)
{
    g_hash_table_unref(self->peers);
    g_free(self);
}

static gint64 get_forgiven(const NbThrottle *self, guint32 peer)
{
    const gint64 *forgiven = g_hash_table_lookup(self->peers, GUINT_TO_POINTER(peer));

    if (forgiven == NULL) {
        return 0;
    }
    return *forgiven;
}

static gboolean is_within(Allowance allowance, gint64 forgiven, gint64 now)
{
    return forgiven - now <= (allowance.burst - 1) * allowance.pace;
}

gboolean nb_throttle_allows(const NbThrottle *self, guint32 peer, gint64 now)
{
    return is_within(of_all, self->all, now) && is_within(of_one, get_forgiven(self, peer), now);
}

static gboolean is_forgiven_cb(G_GNUC_UNUSED gpointer peer, gpointer forgiven, gpointer now)
{
    return *(const gint64 *)forgiven <= *(const gint64 *)now;
}

void nb_throttle_count_miss(NbThrottle *self, guint32 peer, gint64 now)
{
    const gint64 forgiven = MAX(get_forgiven(self, peer), now) + of_one.pace;

    self->all = MAX(self->all, now) + of_all.pace;
    g_hash_table_foreach_remove(self->peers, is_forgiven_cb, &now);
    g_hash_table_insert(self->peers, GUINT_TO_POINTER(peer), g_memdup2(&forgiven, sizeof forgiven));
}
