#include "play/nb-ledger.h"

#include "modes/challenge/nb-challenge.h"
#include "modes/nb-tries.h"

#define CAUGHT_UP "ledger/", "caught-up"

/* "solo 3", "puzzle 4z hard". */
static char *dup_best_key(const char *mode, NbScore score)
{
    GString *key = g_string_new(NULL);

    g_string_printf(key, "%s %u", mode, score.rules.length);
    if (score.rules.allow_zero) {
        g_string_append_c(key, 'z');
    }
    if (score.level.name != NULL) {
        g_string_append_printf(key, " %s", score.level.name);
    }
    return g_string_free(key, FALSE);
}

/* It takes an earlier win to beat. */
static gboolean note_best(NbProgress *progress, const NbGameState *game)
{
    const NbScore score = nb_mode_score(game);
    g_autofree char *key = dup_best_key(game->mode, score);
    const guint best = nb_progress_get_number(progress, "best/", key);

    if (!score.won || score.coached || game->is_erased || !nb_mode_counts(game) ||
        (best > 0 && best <= score.attempts)) {
        return FALSE;
    }
    nb_progress_set_number(progress, "best/", key, score.attempts);
    return best > 0;
}

gboolean nb_ledger_has_best(const NbProgress *progress, const char *mode, NbRules rules)
{
    g_autofree char *key = dup_best_key(mode, (NbScore){.rules = rules});

    return nb_progress_get(progress, "best/", key) != NULL;
}

gboolean nb_ledger_has_games(const NbProgress *progress)
{
    return nb_progress_get(progress, CAUGHT_UP) != NULL;
}

gboolean nb_ledger_note(NbProgress *progress, const NbGameState *game)
{
    const NbMode *mode = nb_mode_find(game->mode);

    if (mode->game->only_first_try_counts) {
        g_autofree char *key = mode->game->dup_try_key(game);

        nb_tries_note_game(progress, key, game);
    }
    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return FALSE;
    }
    nb_progress_set(progress, CAUGHT_UP, "yes");
    if (mode->game->note_result != NULL) {
        mode->game->note_result(game, progress);
    }
    return mode->page == NB_PAGE_BOARD && note_best(progress, game);
}

static void note_score_cb(NbProgress *progress, G_GNUC_UNUSED const GParamSpec *property,
                          GObject *award)
{
    nb_challenge_note_score(g_object_get_data(award, "scored-game"),
                            nb_property_get_number(award, "stars"), progress);
}

void nb_ledger_keep_score(NbProgress *progress, const NbGameState *game, NbAward *award)
{
    g_object_set_data_full(G_OBJECT(award), "scored-game", nb_game_state_copy(game),
                           (GDestroyNotify)nb_game_state_free);
    if (nb_property_get_flag(award, "is-pending")) {
        g_signal_connect_object(award, "notify::is-pending", G_CALLBACK(note_score_cb), progress,
                                G_CONNECT_SWAPPED);
    } else {
        note_score_cb(progress, NULL, G_OBJECT(award));
    }
}

static gboolean is_try_at(const NbCursor *cursor, const char *key)
{
    g_autoptr(NbGameState) game = nb_cursor_dup_game(cursor);
    g_autofree char *own = nb_game_kind_of(game)->dup_try_key(game);

    return g_str_equal(own, key);
}

/* Only games with the same secret are read whole, so a long career is quickly passed. */
static gboolean search_career(NbStore *store, NbCode secret, const char *key, gboolean *is_found)
{
    const NbQuery query = {.kind = NB_QUERY_KEPT, .mode = nb_mode_default()->name};
    NbCursor *cursor = nb_store_query(store, query);

    while (!*is_found && nb_cursor_next(cursor)) {
        *is_found = nb_code_equal(nb_cursor_get_secret(cursor), secret) && is_try_at(cursor, key);
    }
    return nb_store_end_query(store, cursor, NULL);
}

/* A damaged file has been mended by the second search. What cannot be read may hold the game. */
static gboolean is_in_career(NbStore *store, NbCode secret, const char *key)
{
    gboolean is_found = FALSE;

    for (guint i = 0; i < 2; i++) {
        if (search_career(store, secret, key, &is_found)) {
            return is_found;
        }
    }
    return TRUE;
}

/* A solo game is noted only when its code is copied, which release 1.0.0 did not do. */
gboolean nb_ledger_is_replay(NbStore *store, const NbGameState *game)
{
    const NbGameKind *kind = nb_game_kind_of(game);
    g_autofree char *key = NULL;

    if (!kind->only_first_try_counts || game->outcome != NB_OUTCOME_UNFINISHED) {
        return FALSE;
    }
    key = kind->dup_try_key(game);
    return nb_tries_find(nb_store_get_progress(store), key).state != NB_TRY_NONE ||
           (kind->choice == NB_CHOICE_CODE &&
            is_in_career(store, nb_game_state_get_side(game, 0)->secret, key));
}

/* Only what is noted needs checking, and checking a puzzle takes a search. */
static void note_stored(const NbGameState *game, NbProgress *progress)
{
    const NbGameKind *kind = nb_game_kind_of(game);

    if (kind != NULL && (!kind->only_first_try_counts || kind->accepts(game))) {
        nb_ledger_note(progress, game);
    }
}

static gboolean note_career(NbStore *store)
{
    NbCursor *cursor = nb_store_query(store, (NbQuery){.kind = NB_QUERY_ALL_KEPT});

    while (nb_cursor_next(cursor)) {
        g_autoptr(NbGameState) game = nb_cursor_dup_game(cursor);

        note_stored(game, nb_store_get_progress(store));
    }
    return nb_store_end_query(store, cursor, NULL);
}

void nb_ledger_catch_up(NbStore *store)
{
    if (nb_ledger_has_games(nb_store_get_progress(store))) {
        return;
    }
    if (!note_career(store)) {
        note_career(store); /* a damaged file has been mended by now */
    }
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        g_autoptr(GPtrArray) games = nb_store_recall(store, nb_mode_at(i)->name);

        g_ptr_array_foreach(games, (GFunc)note_stored, nb_store_get_progress(store));
    }
}

void nb_ledger_catch_up_again(NbStore *store)
{
    nb_store_load(store, NULL);
    nb_progress_set(nb_store_get_progress(store), CAUGHT_UP, NULL);
    nb_ledger_catch_up(store);
}
