#include "store/nb-career.h"

enum {
    SUMMARY_COUNT = 2 * (NB_MAX_LENGTH - NB_MIN_LENGTH + 1) * NB_LEVEL_RANK_COUNT,
    PAGE_LENGTH = 32,
};

struct _NbCareer {
    GObject parent_instance;
    NbStore *store;
    char *mode;
    NbCounting counting;
    GArray *serials;         /* gint64: of the sound games, oldest first */
    GHashTable *first_tries; /* a try's key → the id of the game that counts */
    guint skipped;
    NbSummary summaries[SUMMARY_COUNT];

    GPtrArray *page; /* NbGameState */
    guint page_start;
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbCareer, nb_career, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static NbCursor *query_after(const NbCareer *self, gint64 serial)
{
    return nb_store_query(self->store,
                          (NbQuery){.kind = NB_QUERY_KEPT, .mode = self->mode, .from = serial});
}

/* A file of release 1.0.0 can hold later tries that are not marked as practice. */
gboolean nb_career_is_practice(NbCounting counting, GHashTable *first_tries,
                               const NbGameState *game)
{
    g_autofree char *key = NULL;
    const char *first = NULL;

    if (counting.dup_try_key == NULL || game->is_practice) {
        return game->is_practice;
    }
    key = counting.dup_try_key(game);
    first = g_hash_table_lookup(first_tries, key);
    if (first == NULL) {
        g_hash_table_insert(first_tries, g_steal_pointer(&key), g_strdup(game->id));
    }
    return first != NULL && !g_str_equal(first, game->id);
}

static void mark_if_repeated(NbCareer *self, NbGameState *game)
{
    game->is_practice = nb_career_is_practice(self->counting, self->first_tries, game);
}

static gboolean game_counts(NbCareer *self, const NbCursor *cursor)
{
    g_autoptr(NbGameState) game = NULL;

    if (self->counting.counts == NULL) {
        return TRUE;
    }
    game = nb_cursor_dup_game(cursor);
    mark_if_repeated(self, game);
    return self->counting.counts(game);
}

static NbScore read_score(const NbCareer *self, const NbCursor *cursor)
{
    NbScore score = nb_cursor_get_score(cursor);

    if (self->counting.find_level != NULL) {
        g_autoptr(NbGameState) game = nb_cursor_dup_game(cursor);

        score.level = self->counting.find_level(game);
    }
    return score;
}

static void add_game(NbCareer *self, const NbCursor *cursor)
{
    const NbScore score = read_score(self, cursor);
    const gint64 serial = nb_cursor_get_serial(cursor);
    const guint rule_set = 2 * (score.rules.length - NB_MIN_LENGTH) + (guint)score.rules.allow_zero;

    g_array_append_val(self->serials, serial);
    if (game_counts(self, cursor)) {
        nb_summary_add(&self->summaries[rule_set * NB_LEVEL_RANK_COUNT + score.level.rank], score);
    }
}

static gboolean survey(NbCareer *self, GError **error)
{
    NbCursor *cursor = query_after(self, 0);

    while (nb_cursor_next(cursor)) {
        add_game(self, cursor);
    }
    self->skipped = nb_cursor_count_skipped(cursor);
    return nb_store_end_query(self->store, cursor, error);
}

static void turn_to_page(NbCareer *self, guint start)
{
    NbCursor *cursor = query_after(self, MAX(g_array_index(self->serials, gint64, start), 1) - 1);

    self->page_start = start;
    g_ptr_array_set_size(self->page, 0);
    nb_cursor_collect(cursor, PAGE_LENGTH, self->page);
    nb_store_end_query(self->store, cursor, NULL);
    for (guint i = 0; i < self->page->len; i++) {
        mark_if_repeated(self, g_ptr_array_index(self->page, i));
    }
}

static NbGameState *new_stand_in(const NbCareer *self)
{
    g_autoptr(GDateTime) no_date = g_date_time_new_from_unix_utc(0);
    NbGameState *game =
        nb_game_state_new(self->mode, NULL, (NbRules){NB_MIN_LENGTH, FALSE}, no_date);

    nb_game_state_add_side(game, NB_CODE_UNKNOWN);
    return game;
}

static NbGameState *dup_game(NbCareer *self, guint index)
{
    const guint place = index % PAGE_LENGTH;

    if (self->page_start != index - place) {
        turn_to_page(self, index - place);
    }
    if (place >= self->page->len) {
        return new_stand_in(self);
    }
    return nb_game_state_copy(g_ptr_array_index(self->page, place));
}

static GType get_item_type(G_GNUC_UNUSED GListModel *list)
{
    return NB_TYPE_RECORD;
}

static guint get_n_items(GListModel *list)
{
    return NB_CAREER(list)->serials->len;
}

static gpointer get_item(GListModel *list, guint position)
{
    NbCareer *self = NB_CAREER(list);

    if (position >= self->serials->len) {
        return NULL;
    }
    return nb_record_new(self->serials->len - position,
                         dup_game(self, self->serials->len - position - 1));
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static void finalize(GObject *object)
{
    NbCareer *self = NB_CAREER(object);

    g_object_unref(self->store);
    g_free(self->mode);
    g_array_unref(self->serials);
    g_hash_table_unref(self->first_tries);
    g_ptr_array_unref(self->page);
    G_OBJECT_CLASS(nb_career_parent_class)->finalize(object);
}

static void nb_career_class_init(NbCareerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void nb_career_init(NbCareer *self)
{
    self->serials = g_array_new(FALSE, FALSE, sizeof(gint64));
    self->first_tries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->page = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    self->page_start = G_MAXUINT;
}

static NbCareer *read_career(NbStore *store, const char *mode, NbCounting counting, GError **error)
{
    g_autoptr(NbCareer) self = g_object_new(NB_TYPE_CAREER, NULL);

    self->store = g_object_ref(store);
    self->mode = g_strdup(mode);
    self->counting = counting;
    if (!survey(self, error)) {
        return NULL;
    }
    return g_steal_pointer(&self);
}

/* A file that turns out damaged has been replaced by the time that the reading fails. */
NbCareer *nb_career_new(NbStore *store, const char *mode, NbCounting counting, GError **error)
{
    g_autoptr(GError) failure = NULL;
    NbCareer *self = read_career(store, mode, counting, &failure);

    if (g_error_matches(failure, NB_STORE_ERROR, NB_STORE_ERROR_DAMAGED)) {
        return read_career(store, mode, counting, error);
    }
    if (self == NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
    }
    return self;
}

const NbSummary *nb_career_get_summary(const NbCareer *self, guint index)
{
    guint found = 0;

    for (guint i = 0; i < SUMMARY_COUNT; i++) {
        found += self->summaries[i].games > 0;
        if (found > index) {
            return &self->summaries[i];
        }
    }
    return NULL;
}

guint nb_career_count_skipped(const NbCareer *self)
{
    return self->skipped;
}
