#include "play/nb-tries.h"

struct NbTries {
    NbStore *store;
    GHashTable *games; /* an id → NbGameState */
    GHashTable *keys;  /* of the games, and of the challenges that were made */
};

static GPtrArray *new_games(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
}

static char *dup_key(const NbGameState *game)
{
    return nb_mode_find(game->mode)->dup_try_key(game);
}

static NbCode secret_of(const NbGameState *game)
{
    return nb_game_state_get_side(game, 0)->secret;
}

NbTries *nb_tries_new(NbStore *store)
{
    NbTries *self = g_new(NbTries, 1);

    self->store = store;
    self->games =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)nb_game_state_free);
    self->keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return self;
}

void nb_tries_free(NbTries *self)
{
    g_hash_table_unref(self->games);
    g_hash_table_unref(self->keys);
    g_free(self);
}

void nb_tries_note(NbTries *self, const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);
    const gboolean is_over = game->outcome != NB_OUTCOME_UNFINISHED;

    if (mode->only_first_try_counts) {
        NbGameState *copy = nb_game_state_copy(game);

        g_hash_table_replace(self->games, copy->id, copy);
    }
    if (mode->dup_try_key != NULL &&
        (is_over || (mode->only_first_try_counts && nb_game_state_has_clues(game)))) {
        g_hash_table_add(self->keys, dup_key(game));
    }
}

void nb_tries_note_made(NbTries *self, const char *key)
{
    g_hash_table_add(self->keys, g_strdup(key));
}

static gboolean is_other_try(const NbGameState *other, const NbGameState *game)
{
    g_autofree char *other_key = dup_key(other);
    g_autofree char *key = dup_key(game);

    return !g_str_equal(other->id, game->id) && nb_game_state_has_clues(other) &&
           g_str_equal(other_key, key);
}

/* Only games with the same secret are read whole, so a long career is quickly passed. */
static void collect_kept(NbStore *store, const NbMode *mode, NbCode secret, GPtrArray *games)
{
    NbCursor *cursor = nb_store_query(store, (NbQuery){.kind = NB_QUERY_KEPT, .mode = mode->name});

    while (nb_cursor_next(cursor)) {
        if (nb_code_equal(nb_cursor_get_secret(cursor), secret)) {
            g_ptr_array_add(games, nb_cursor_dup_game(cursor));
        }
    }
    nb_store_end_query(store, cursor, NULL);
}

/* A mode that remembers its results has no tries but those. */
static GPtrArray *list_kept_alike(const NbTries *self, const NbGameState *game)
{
    GPtrArray *games = new_games();

    for (guint i = 0; nb_mode_at(i) != NULL && !nb_mode_find(game->mode)->remembers_result; i++) {
        if (nb_mode_at(i)->dup_try_key != NULL && !nb_mode_at(i)->remembers_result) {
            collect_kept(self->store, nb_mode_at(i), secret_of(game), games);
        }
    }
    return games;
}

gboolean nb_tries_is_repeat(const NbTries *self, const NbGameState *game)
{
    g_autofree char *key = dup_key(game);
    g_autoptr(GPtrArray) kept = list_kept_alike(self, game);

    return g_hash_table_contains(self->keys, key) ||
           g_ptr_array_find_with_equal_func(kept, game, (GEqualFunc)is_other_try, NULL);
}

/* Ours is the first only if it was over before the other was. */
static NbGameState *find_later(NbGameState *ours, NbGameState *other)
{
    if (ours->outcome != NB_OUTCOME_UNFINISHED && other->outcome != NB_OUTCOME_UNFINISHED &&
        g_date_time_compare(ours->date, other->date) < 0) {
        return other;
    }
    return ours;
}

static void add_late(const NbTries *self, NbGameState *ours, const GPtrArray *others,
                     GPtrArray *late)
{
    for (guint i = 0; i < others->len && nb_mode_counts(ours); i++) {
        NbGameState *other = g_ptr_array_index(others, i);

        if (!g_hash_table_contains(self->games, other->id) && nb_mode_counts(other) &&
            is_other_try(other, ours)) {
            nb_game_state_mark_practice(find_later(ours, other));
            g_ptr_array_add(late, nb_game_state_copy(find_later(ours, other)));
        }
    }
}

GPtrArray *nb_tries_list_late(NbTries *self, const NbMode *mode, const GPtrArray *recalled)
{
    g_autoptr(GList) tries = g_hash_table_get_values(self->games);
    GPtrArray *late = new_games();

    for (const GList *link = tries; link != NULL; link = link->next) {
        NbGameState *ours = link->data;
        g_autoptr(GPtrArray) kept = NULL;

        if (g_str_equal(ours->mode, mode->name) && nb_mode_counts(ours)) {
            kept = list_kept_alike(self, ours);
            add_late(self, ours, recalled, late);
            add_late(self, ours, kept, late);
        }
    }
    return late;
}
