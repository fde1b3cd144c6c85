#include "store/nb-career-reader.h"

enum { BATCH_LENGTH = 256 };

struct NbCareerReader {
    NbStore *store;
    GHashTable *counts; /* by mode */
    gint64 serial;
    guint skipped;
    gboolean at_end;
};

NbCareerReader *nb_career_reader_new(NbStore *store)
{
    NbCareerReader *self = g_new0(NbCareerReader, 1);

    self->store = g_object_ref(store);
    self->counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return self;
}

void nb_career_reader_free(NbCareerReader *self)
{
    g_object_unref(self->store);
    g_hash_table_unref(self->counts);
    g_free(self);
}

gboolean nb_career_reader_is_at_end(const NbCareerReader *self)
{
    return self->at_end;
}

static NbRecord *number_game(NbCareerReader *self, NbGameState *game)
{
    const guint number = GPOINTER_TO_UINT(g_hash_table_lookup(self->counts, game->mode)) + 1;

    g_hash_table_insert(self->counts, g_strdup(game->mode), GUINT_TO_POINTER(number));
    return nb_record_new(number, game);
}

GPtrArray *nb_career_reader_read(NbCareerReader *self, GError **error)
{
    const NbQuery query = {.kind = NB_QUERY_ALL_KEPT, .from = self->serial};
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func(g_object_unref);
    NbCursor *cursor = nb_store_query(self->store, query);

    while (records->len < BATCH_LENGTH && nb_cursor_next(cursor)) {
        g_ptr_array_add(records, number_game(self, nb_cursor_dup_game(cursor)));
    }
    self->serial = nb_cursor_get_serial(cursor);
    self->skipped += nb_cursor_count_skipped(cursor);
    /* In a damaged file serials may run backwards, and the walk would never end. */
    self->at_end = records->len < BATCH_LENGTH || self->serial <= query.from;
    if (!nb_store_end_query(self->store, cursor, error)) {
        return NULL;
    }
    return g_steal_pointer(&records);
}

guint nb_career_reader_count_skipped(const NbCareerReader *self)
{
    return self->skipped;
}
