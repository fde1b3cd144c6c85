#include "play/nb-mode-state.h"

#include "core/nb-game-private.h"
#include "modes/daily/nb-day.h"

static NbGameState *in_hand(const NbModeState *self)
{
    return nb_game_peek_state(self->game);
}

static gboolean has_same_id(const NbGameState *a, const NbGameState *b)
{
    return a != NULL && g_str_equal(a->id, b->id);
}

static NbGameState *find_result(const NbModeState *self, const NbGameState *game)
{
    GPtrArray *results = self->context.results;
    guint index = 0;

    if (!g_ptr_array_find_with_equal_func(results, game, (GEqualFunc)has_same_id, &index)) {
        return NULL;
    }
    return g_ptr_array_index(results, index);
}

static void remember(NbModeState *self, const NbGameState *game)
{
    if (self->mode->remembers_result && game->outcome != NB_OUTCOME_UNFINISHED &&
        find_result(self, game) == NULL) {
        g_ptr_array_add(self->context.results, nb_game_state_copy(game));
    }
}

static void save(NbModeState *self, const NbGameState *game)
{
    remember(self, game);
    nb_store_save(self->store, game, self->mode->remembers_result);
}

/* Dropping a first try unrecorded would grant a second. */
static void drop_waiting(NbModeState *self)
{
    g_autoptr(NbGameState) game = g_steal_pointer(&self->waiting);

    if (self->mode->only_first_try_counts && nb_game_state_has_progress(game)) {
        nb_game_state_finish(game, NB_OUTCOME_GAVE_UP, game->date);
        save(self, game);
    }
}

/* The store keeps one unfinished game for a mode: the last that it was given. */
static void changed_cb(NbModeState *self)
{
    g_autoptr(NbGameState) game = nb_game_dup_state(self->game);

    nb_tries_note(self->tries, game);
    if (self->waiting != NULL && nb_game_state_has_progress(game)) {
        drop_waiting(self);
    }
    save(self, game);
    if (self->waiting != NULL) {
        save(self, self->waiting);
    }
}

/* The stored games that obey the mode's rules. */
static GPtrArray *recall(const NbModeState *self)
{
    GPtrArray *games = nb_store_recall(self->store, self->mode->name);

    for (guint left = games->len; left > 0; left--) {
        if (!self->mode->accepts(g_ptr_array_index(games, left - 1))) {
            g_ptr_array_remove_index(games, left - 1);
        }
    }
    return games;
}

static void take_stored(NbModeState *self, const NbGameState *game)
{
    remember(self, game);
    if (game->outcome == NB_OUTCOME_UNFINISHED && !has_same_id(in_hand(self), game)) {
        g_clear_pointer(&self->waiting, nb_game_state_free);
        self->waiting = nb_game_state_copy(game);
    }
}

static void mark_practice(NbModeState *self, const NbGameState *game)
{
    NbRecord *record = nb_record_list_find(self->context.records, game->id);

    if (game->outcome != NB_OUTCOME_UNFINISHED) {
        nb_store_mark_practice(self->store, game);
    }
    if (record != NULL) {
        nb_record_mark_practice(record);
    }
    if (find_result(self, game) != NULL) {
        nb_game_state_mark_practice(find_result(self, game));
    }
    if (has_same_id(in_hand(self), game)) {
        nb_game_state_mark_practice(in_hand(self));
    }
}

/* A stored game with nothing in it is not worth a change of the board. */
static void save_in_hand_again(NbModeState *self)
{
    if (self->waiting != NULL) {
        save(self, self->waiting);
    }
    if (self->waiting != NULL && !nb_game_state_has_progress(self->waiting)) {
        drop_waiting(self);
    }
    changed_cb(self);
}

void nb_mode_state_reconcile(NbModeState *self)
{
    g_autoptr(GPtrArray) games = recall(self);
    g_autoptr(GPtrArray) late = NULL;

    for (guint i = 0; i < games->len; i++) {
        take_stored(self, g_ptr_array_index(games, i));
    }
    late = nb_tries_list_late(self->tries, self->mode, games);
    for (guint i = 0; i < late->len; i++) {
        mark_practice(self, g_ptr_array_index(late, i));
    }
    if (in_hand(self) != NULL) {
        save_in_hand_again(self);
    }
}

NbModeState *nb_mode_state_new(const NbMode *mode, NbModeContext context, NbStore *store,
                               NbTries *tries)
{
    NbModeState *self = g_new(NbModeState, 1);

    *self = (NbModeState){.mode = mode, .context = context, .store = store, .tries = tries};
    self->context.results = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    self->game = mode->new_game(&self->context);
    nb_game_set_paused(self->game, TRUE);
    g_signal_connect_swapped(self->game, "changed", G_CALLBACK(changed_cb), self);
    nb_mode_state_reconcile(self);
    return self;
}

void nb_mode_state_free(NbModeState *self)
{
    g_signal_handlers_disconnect_by_data(self->game, self);
    g_object_unref(self->game);
    g_ptr_array_unref(self->context.results);
    g_clear_pointer(&self->waiting, nb_game_state_free);
    g_free(self);
}

gboolean nb_mode_state_take_waiting(NbModeState *self)
{
    g_autoptr(NbGameState) game = g_steal_pointer(&self->waiting);

    if (game != NULL) {
        self->mode->restore(self->game, game);
    }
    return game != NULL;
}

void nb_mode_state_deal(NbModeState *self, const NbRequest *request)
{
    self->mode->deal(self->game, &self->context, request);
    if (self->mode->only_first_try_counts && !nb_game_is_over(self->game) &&
        nb_mode_counts(in_hand(self)) && nb_tries_is_repeat(self->tries, in_hand(self))) {
        nb_game_state_mark_practice(in_hand(self));
        nb_game_tell_changed(self->game);
    }
}

void nb_mode_state_erase_results(NbModeState *self)
{
    GPtrArray *results = self->context.results;

    for (guint left = results->len; left > 0; left--) {
        NbGameState *game = g_ptr_array_index(results, left - 1);

        game->is_erased = TRUE;
        if (nb_day_of(game->date) < nb_day_today(self->context.time)) {
            g_ptr_array_remove_index(results, left - 1);
        }
    }
}

gboolean nb_mode_state_has_progress(const NbModeState *self)
{
    return (self->waiting != NULL && nb_game_state_has_progress(self->waiting)) ||
           (in_hand(self) != NULL && nb_game_has_progress(self->game));
}

gboolean nb_mode_state_has_expired(const NbModeState *self)
{
    return self->mode->has_expired != NULL &&
           self->mode->has_expired(in_hand(self), &self->context);
}

gboolean nb_mode_state_can_go_on(const NbModeState *self, NbRules rules)
{
    if (in_hand(self) == NULL || nb_game_is_over(self->game) || nb_mode_state_has_expired(self)) {
        return FALSE;
    }
    rules.allow_zero = rules.allow_zero && !self->mode->bars_zero;
    return nb_rules_equal(nb_game_get_rules(self->game), rules) || self->mode->sets_own_rules ||
           nb_game_has_progress(self->game) || nb_game_can_give_up(self->game);
}
