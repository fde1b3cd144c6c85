#include "modes/room/nb-ranking.h"

/* By number, since each is a seat. */
typedef struct {
    NbStanding seats[NB_MOST_GUESTS + 1];
    gboolean has_played[NB_MOST_GUESTS + 1];
} Table;

static void add_entry(Table *table, const NbEntry *entry)
{
    const guint number = nb_entry_get_guest(entry)->number;
    NbStanding *standing = &table->seats[number];

    standing->guest = nb_entry_get_guest(entry);
    table->has_played[number] |=
        nb_entry_count_attempts(entry) > 0 || !nb_entry_get_round(entry)->is_over;
    if (nb_entry_is_home(entry)) {
        standing->stars += nb_entry_count_stars(entry);
        standing->attempts += nb_entry_count_attempts(entry);
        standing->is_pending |= nb_entry_awaits_verdict(entry);
    }
}

static void add_round(Table *table, const NbRound *round)
{
    for (guint i = 0; i < round->entries->len; i++) {
        const NbEntry *entry = g_ptr_array_index(round->entries, i);

        if (!nb_entry_get_guest(entry)->is_removed) {
            add_entry(table, entry);
        }
    }
}

static int compare_scores(gconstpointer first, gconstpointer second)
{
    const NbStanding *a = first;
    const NbStanding *b = second;

    if (a->stars != b->stars) {
        return (int)b->stars - (int)a->stars;
    }
    return (int)a->attempts - (int)b->attempts;
}

static int compare_as_shown(gconstpointer first, gconstpointer second)
{
    const NbStanding *a = first;
    const NbStanding *b = second;

    if (a->is_shown || b->is_shown) {
        return compare_scores(a, b);
    }
    return (int)a->guest->number - (int)b->guest->number;
}

static void give_places(GArray *ranking, guint players)
{
    g_array_sort(ranking, compare_scores);
    for (guint i = 0; i < ranking->len && g_array_index(ranking, NbStanding, i).stars > 0; i++) {
        NbStanding *standing = &g_array_index(ranking, NbStanding, i);

        standing->place = i + 1;
        if (i > 0 && compare_scores(standing - 1, standing) == 0) {
            standing->place = standing[-1].place;
        }
        standing->is_told = standing->place <= MAX(players / 2, 1);
        standing->is_shown = standing->is_told;
    }
}

/* A tie can reach from the upper half down to the last but one. Two friends still get a winner. */
static void spare_the_last(GArray *ranking)
{
    const guint count = ranking->len;

    if (count <= 2 || g_array_index(ranking, NbStanding, count - 1).is_shown) {
        return;
    }
    for (guint i = 0; i < count; i++) {
        NbStanding *standing = &g_array_index(ranking, NbStanding, i);

        standing->is_shown &=
            standing->place != g_array_index(ranking, NbStanding, count - 2).place;
    }
}

static GArray *rank(const Table *table)
{
    GArray *ranking = g_array_new(FALSE, FALSE, sizeof(NbStanding));
    guint players = 0;

    for (gsize number = 0; number < G_N_ELEMENTS(table->seats); number++) {
        players += (guint)table->has_played[number];
        if (table->seats[number].guest != NULL) {
            g_array_append_val(ranking, table->seats[number]);
        }
    }
    give_places(ranking, players);
    spare_the_last(ranking);
    g_array_sort(ranking, compare_as_shown);
    return ranking;
}

GArray *nb_ranking_of_round(const NbRound *round)
{
    Table table = {0};

    add_round(&table, round);
    return rank(&table);
}

GArray *nb_ranking_of_series(const NbRoom *room)
{
    const GPtrArray *rounds = nb_room_get_rounds(room);
    Table table = {0};

    for (guint i = 0; i < rounds->len; i++) {
        add_round(&table, g_ptr_array_index(rounds, i));
    }
    return rank(&table);
}

const NbStanding *nb_ranking_find(const GArray *ranking, const NbGuest *guest)
{
    for (guint i = 0; i < ranking->len; i++) {
        const NbStanding *standing = &g_array_index(ranking, NbStanding, i);

        if (standing->guest == guest && standing->stars > 0) {
            return standing;
        }
    }
    return NULL;
}
