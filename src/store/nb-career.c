#include "store/nb-career.h"

enum {
    RULE_SET_COUNT = 2 * (NB_MAX_LENGTH - NB_MIN_LENGTH + 1),
    MAX_BOOKMARKS = 512,
    PAGE_LENGTH = 32,
};

/* An index counts sound games from the oldest. Bookmark n is the serial just before the game at the
 * index n * stride; when they run out, every other one goes and the stride doubles. */
struct _NbCareer {
    GObject parent_instance;
    NbStore *store;
    char *mode;
    NbCountsFunc counts;
    guint count;
    guint skipped;
    NbSummary summaries[RULE_SET_COUNT];
    gint64 bookmarks[MAX_BOOKMARKS];
    guint stride;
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

static void thin_bookmarks(NbCareer *self)
{
    for (gsize i = 0; i < MAX_BOOKMARKS / 2; i++) {
        self->bookmarks[i] = self->bookmarks[2 * i];
    }
    self->stride *= 2;
}

static void add_to_list(NbCareer *self, gint64 serial)
{
    if (self->count / self->stride == MAX_BOOKMARKS) {
        thin_bookmarks(self);
    }
    if (self->count % self->stride == 0) {
        self->bookmarks[self->count / self->stride] = MAX(serial, 1) - 1;
    }
    self->count++;
}

static gboolean game_counts(const NbCareer *self, const NbCursor *cursor)
{
    g_autoptr(NbGameState) game = NULL;

    if (self->counts == NULL) {
        return TRUE;
    }
    game = nb_cursor_dup_game(cursor);
    return self->counts(game);
}

static void add_game(NbCareer *self, const NbCursor *cursor)
{
    const NbScore score = nb_cursor_get_score(cursor);
    const guint rule_set = 2 * (score.rules.length - NB_MIN_LENGTH) + (guint)score.rules.allow_zero;

    add_to_list(self, nb_cursor_get_serial(cursor));
    if (game_counts(self, cursor)) {
        nb_summary_add(&self->summaries[rule_set], score);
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
    NbCursor *cursor = query_after(self, self->bookmarks[start / self->stride]);

    for (guint i = 0; i < start % self->stride; i++) {
        nb_cursor_next(cursor);
    }
    self->page_start = start;
    g_ptr_array_set_size(self->page, 0);
    nb_cursor_collect(cursor, PAGE_LENGTH, self->page);
    nb_store_end_query(self->store, cursor, NULL);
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
    return NB_CAREER(list)->count;
}

static gpointer get_item(GListModel *list, guint position)
{
    NbCareer *self = NB_CAREER(list);

    if (position >= self->count) {
        return NULL;
    }
    return nb_record_new(self->count - position, dup_game(self, self->count - position - 1));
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
    g_ptr_array_unref(self->page);
    G_OBJECT_CLASS(nb_career_parent_class)->finalize(object);
}

static void nb_career_class_init(NbCareerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void nb_career_init(NbCareer *self)
{
    self->stride = 1;
    self->page = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    self->page_start = G_MAXUINT;
}

NbCareer *nb_career_new(NbStore *store, const char *mode, NbCountsFunc counts, GError **error)
{
    g_autoptr(NbCareer) self = g_object_new(NB_TYPE_CAREER, NULL);

    self->store = g_object_ref(store);
    self->mode = g_strdup(mode);
    self->counts = counts;
    if (!survey(self, error)) {
        return NULL;
    }
    return g_steal_pointer(&self);
}

const NbSummary *nb_career_get_summary(const NbCareer *self, guint index)
{
    guint found = 0;

    for (guint i = 0; i < RULE_SET_COUNT; i++) {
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
