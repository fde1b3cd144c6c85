#include "store/nb-pending-writes.h"

#include "store/nb-sides-text.h"

/* A game that is resumed reports itself, its clock a hair further on. That needs no writing. */
#define CLOCK_TOLERANCE (100 * G_TIME_SPAN_MILLISECOND)

/* Entries are counted references, shared between these. */
struct NbPendingWrites {
    GHashTable *unfinished; /* by mode */
    GHashTable *ended_ids;
    GPtrArray *results;
    GPtrArray *pending;
};

static NbEntry *new_entry(const NbGameState *game)
{
    NbEntry *entry = g_rc_box_new0(NbEntry);

    entry->game = nb_game_state_copy(game);
    return entry;
}

static void clear_entry(NbEntry *entry)
{
    nb_game_state_free(entry->game);
}

static void release_entry(NbEntry *entry)
{
    g_rc_box_release_full(entry, (GDestroyNotify)clear_entry);
}

NbPendingWrites *nb_pending_writes_new(void)
{
    const GDestroyNotify release = (GDestroyNotify)release_entry;
    NbPendingWrites *self = g_new0(NbPendingWrites, 1);

    self->unfinished = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, release);
    self->ended_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->results = g_ptr_array_new_with_free_func(release);
    self->pending = g_ptr_array_new_with_free_func(release);
    return self;
}

void nb_pending_writes_free(NbPendingWrites *self)
{
    g_hash_table_unref(self->unfinished);
    g_hash_table_unref(self->ended_ids);
    g_ptr_array_unref(self->results);
    g_ptr_array_unref(self->pending);
    g_free(self);
}

static gboolean is_same_game(const NbEntry *entry, const NbGameState *game)
{
    return g_str_equal(entry->game->id, game->id);
}

static void queue(NbPendingWrites *self, NbEntry *entry)
{
    guint index = 0;

    g_rc_box_acquire(entry);
    if (g_ptr_array_find_with_equal_func(self->pending, entry->game, (GEqualFunc)is_same_game,
                                         &index)) {
        g_ptr_array_remove_index(self->pending, index);
    }
    g_ptr_array_add(self->pending, entry);
}

static NbEntry *hold_unfinished(NbPendingWrites *self, const NbGameState *game)
{
    NbEntry *entry = new_entry(game);

    g_hash_table_replace(self->unfinished, entry->game->mode, entry);
    return entry;
}

static NbEntry *find(GPtrArray *entries, const NbGameState *game)
{
    guint index = 0;

    if (!g_ptr_array_find_with_equal_func(entries, game, (GEqualFunc)is_same_game, &index)) {
        return NULL;
    }
    return g_ptr_array_index(entries, index);
}

gboolean nb_pending_writes_note_stored(NbPendingWrites *self, const NbGameState *game)
{
    const NbEntry *newer = find(self->pending, game);

    if (game->outcome != NB_OUTCOME_UNFINISHED) {
        g_hash_table_add(self->ended_ids, g_strdup(game->id));
        return TRUE;
    }
    if (newer != NULL) {
        return !newer->dropped && newer->game->outcome == NB_OUTCOME_UNFINISHED;
    }
    if (!g_hash_table_contains(self->unfinished, game->mode)) {
        hold_unfinished(self, game);
    }
    return TRUE;
}

/* The queue owns what is returned. */
static NbEntry *queue_stored(NbPendingWrites *self, const NbGameState *game)
{
    NbEntry *entry = new_entry(game);

    queue(self, entry);
    release_entry(entry);
    return g_ptr_array_index(self->pending, self->pending->len - 1);
}

void nb_pending_writes_drop_stored(NbPendingWrites *self, const NbGameState *game)
{
    queue_stored(self, game)->dropped = TRUE;
}

void nb_pending_writes_keep_stored(NbPendingWrites *self, const NbGameState *game)
{
    NbEntry *entry = find(self->pending, game);

    if (entry == NULL) {
        entry = queue_stored(self, game);
    }
    entry->kept = entry->remembered = TRUE;
}

static gboolean is_unchanged(const NbGameState *held, const NbGameState *game)
{
    g_autofree char *held_sides = nb_sides_text_write(held);
    g_autofree char *sides = nb_sides_text_write(game);

    return g_str_equal(held->id, game->id) && held->outcome == game->outcome &&
           held->is_practice == game->is_practice && held->is_untimed == game->is_untimed &&
           g_str_equal(held->mode_text, game->mode_text) && g_str_equal(held_sides, sides) &&
           ABS(game->elapsed - held->elapsed) < CLOCK_TOLERANCE;
}

static void drop(NbPendingWrites *self, NbEntry *entry)
{
    entry->dropped = TRUE;
    queue(self, entry);
    g_hash_table_remove(self->unfinished, entry->game->mode);
}

static void add_result(NbPendingWrites *self, const NbGameState *game, gboolean kept,
                       gboolean remembered)
{
    NbEntry *entry = new_entry(game);

    entry->kept = kept;
    entry->remembered = remembered;
    g_hash_table_add(self->ended_ids, g_strdup(game->id));
    g_ptr_array_add(self->results, entry);
    queue(self, entry);
}

void nb_pending_writes_note_change(NbPendingWrites *self, const NbGameState *game, gboolean kept,
                                   gboolean remembered)
{
    NbEntry *held = g_hash_table_lookup(self->unfinished, game->mode);

    if (held != NULL && is_unchanged(held->game, game)) {
        return;
    }
    if (held != NULL) {
        drop(self, held);
    }
    if (nb_game_state_is_blank(game) || g_hash_table_contains(self->ended_ids, game->id)) {
        return;
    }
    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        queue(self, hold_unfinished(self, game));
    } else {
        add_result(self, game, kept, remembered);
    }
}

void nb_pending_writes_keep_results(NbPendingWrites *self)
{
    for (guint i = 0; i < self->results->len; i++) {
        NbEntry *entry = g_ptr_array_index(self->results, i);

        if (!entry->kept) {
            entry->kept = TRUE;
            queue(self, entry);
        }
    }
}

void nb_pending_writes_forget_results(NbPendingWrites *self)
{
    g_ptr_array_set_size(self->results, 0);
}

const GPtrArray *nb_pending_writes_get_pending(const NbPendingWrites *self)
{
    return self->pending;
}

void nb_pending_writes_mark_written(NbPendingWrites *self)
{
    g_ptr_array_set_size(self->pending, 0);
}

void nb_pending_writes_mark_unwritten(NbPendingWrites *self)
{
    g_autoptr(GList) unfinished = g_hash_table_get_values(self->unfinished);

    for (guint i = 0; i < self->results->len; i++) {
        queue(self, g_ptr_array_index(self->results, i));
    }
    for (const GList *link = unfinished; link != NULL; link = link->next) {
        queue(self, link->data);
    }
}

NbLoss nb_pending_writes_count_loss(const NbPendingWrites *self)
{
    NbLoss loss = {0};

    for (guint i = 0; i < self->results->len; i++) {
        const NbEntry *entry = g_ptr_array_index(self->results, i);

        loss.records += !entry->kept;
    }
    for (guint i = 0; i < self->pending->len; i++) {
        const NbEntry *entry = g_ptr_array_index(self->pending, i);

        loss.records += entry->kept != FALSE;
        loss.unfinished_games += !entry->dropped && nb_game_state_has_progress(entry->game);
    }
    return loss;
}
