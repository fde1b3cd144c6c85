#include "modes/room/nb-round.h"

#include "modes/practice/nb-miss.h"
#include "modes/room/nb-entry-private.h"
#include "solver/nb-mapping.h"

static const char *const kind_names[NB_ROUND_KIND_COUNT] = {"race", "puzzle", "duel"};

const char *nb_round_kind_get_name(NbRoundKind kind)
{
    return kind_names[kind];
}

gboolean nb_round_kind_parse(const char *name, NbRoundKind *kind)
{
    for (*kind = 0; *kind < (NbRoundKind)NB_ROUND_KIND_COUNT; (*kind)++) {
        if (g_str_equal(kind_names[*kind], name)) {
            return TRUE;
        }
    }
    return FALSE;
}

void nb_round_free(gpointer round)
{
    g_ptr_array_unref(((NbRound *)round)->entries);
    g_free(round);
}

static NbEntry *entry_at(const NbRound *self, guint index)
{
    return g_ptr_array_index(self->entries, index);
}

static GRand *rand_of(const NbRound *self)
{
    return nb_secret_source_get_rand(self->context->secrets);
}

static NbCode deal_secret(const NbRound *self)
{
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(NbCode));

    for (guint i = 0; i < self->entries->len; i++) {
        if (!entry_at(self, i)->guest->is_removed) {
            g_array_append_val(taken, entry_at(self, i)->target);
        }
    }
    return nb_secret_source_deal_another(self->context->secrets, self->setup.rules, taken);
}

/* The first guest's puzzle, in other digits and places. */
static GArray *deal_clues(const NbRound *self, NbCode secret)
{
    NbMapping mapping;

    if (self->entries->len == 0) {
        return nb_puzzle_make(self->setup.rules, secret, self->setup.level, rand_of(self));
    }
    mapping = nb_mapping_draw_between(self->setup.rules, entry_at(self, 0)->target, secret,
                                      rand_of(self));
    return nb_mapping_apply_to_clues(&mapping, nb_clues_of_array(entry_at(self, 0)->given));
}

static void deal_alone(const NbRound *self, NbEntry *entry)
{
    entry->target = deal_secret(self);
    if (self->setup.kind == NB_ROUND_PUZZLE) {
        g_array_unref(entry->given);
        entry->given = deal_clues(self, entry->target);
    }
    nb_entry_begin(entry);
}

/* Whoever is away as a duel begins would hold up a guest who is here. */
static void find_rival(const NbRound *self, NbEntry *entry)
{
    const gint64 now = self->context->time->monotonic();

    for (guint i = 0; i < self->entries->len && entry->rival == NULL; i++) {
        NbEntry *other = entry_at(self, i);

        if (other->rival == NULL && other->duel == NULL && !other->guest->is_removed &&
            nb_guest_is_away(other->guest, now) == nb_guest_is_away(entry->guest, now)) {
            nb_entry_pair(other, entry);
        }
    }
}

void nb_round_admit(NbRound *self, const NbGuest *guest)
{
    NbEntry *entry = nb_entry_new(self, guest);

    if (self->setup.kind == NB_ROUND_DUEL) {
        find_rival(self, entry);
    } else {
        deal_alone(self, entry);
    }
    g_ptr_array_add(self->entries, entry);
    self->changed(self->data, entry);
}

static void shuffle(GPtrArray *guests, GRand *rand)
{
    for (guint left = guests->len; left > 1; left--) {
        const gint32 index = g_rand_int_range(rand, 0, (gint32)left);

        g_ptr_array_add(guests, g_ptr_array_remove_index(guests, (guint)index));
    }
}

void nb_round_begin(NbRound *self, const GPtrArray *guests)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();

    g_ptr_array_extend(order, (GPtrArray *)guests, NULL, NULL);
    if (self->setup.kind == NB_ROUND_DUEL) {
        shuffle(order, rand_of(self));
    }
    for (guint i = 0; i < order->len; i++) {
        nb_round_admit(self, g_ptr_array_index(order, i));
    }
}

void nb_round_release(NbRound *self, const NbGuest *guest)
{
    NbEntry *entry = nb_round_find_entry(self, guest);
    const NbGuest *rival = NULL;

    if (entry == NULL || entry->rival == NULL || entry->rival->guest->is_removed) {
        return;
    }
    if (nb_entry_get_stage(entry->rival) != NB_ENTRY_OVER) {
        rival = entry->rival->guest;
        g_ptr_array_remove(self->entries, entry->rival);
        entry->rival = NULL;
        nb_round_admit(self, rival);
    }
}

NbEntry *nb_round_find_entry(const NbRound *self, const NbGuest *guest)
{
    for (guint i = 0; i < self->entries->len; i++) {
        if (entry_at(self, i)->guest == guest) {
            return entry_at(self, i);
        }
    }
    return NULL;
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    return (int)(*(const NbEntry *const *)a)->guest->number -
           (int)(*(const NbEntry *const *)b)->guest->number;
}

GPtrArray *nb_round_list_entries(const NbRound *self)
{
    GPtrArray *entries = g_ptr_array_new();

    for (guint i = 0; i < self->entries->len; i++) {
        if (!entry_at(self, i)->guest->is_removed) {
            g_ptr_array_add(entries, entry_at(self, i));
        }
    }
    g_ptr_array_sort(entries, compare_numbers);
    return entries;
}

gboolean nb_round_is_played_out(const NbRound *self)
{
    guint seated = 0;

    for (guint i = 0; i < self->entries->len; i++) {
        const NbEntry *entry = entry_at(self, i);

        if (!entry->guest->is_removed && nb_entry_get_stage(entry) != NB_ENTRY_OVER) {
            return FALSE;
        }
        seated += !entry->guest->is_removed;
    }
    return seated > 0;
}

const NbLesson *nb_round_find_missed(const NbRound *self, guint *count)
{
    g_autoptr(GPtrArray) entries = nb_round_list_entries(self);
    g_autoptr(GPtrArray) lessons = g_ptr_array_new();
    const NbLesson *commonest = NULL;

    for (guint i = 0; i < entries->len; i++) {
        const NbLesson *lesson = nb_entry_get_verdict(g_ptr_array_index(entries, i)).lesson;

        if (lesson != NULL) {
            g_ptr_array_add(lessons, (gpointer)lesson);
        }
    }
    commonest = nb_miss_pick_commonest(lessons);
    *count = nb_miss_count(lessons, commonest);
    return commonest;
}
