#include "play/nb-mode-state.h"

#include "core/nb-game-private.h"
#include "play/nb-ledger.h"

static const NbGameKind *kind_of(const NbModeState *self)
{
    return nb_mode_get_kind(self->mode);
}

static gboolean has_same_id(const NbGameState *a, const NbGameState *b)
{
    return g_str_equal(a->id, b->id);
}

static gboolean is_remembered(const NbModeState *self, const NbGameState *game)
{
    return g_ptr_array_find_with_equal_func(self->context->results, game, (GEqualFunc)has_same_id,
                                            NULL);
}

static void remember(const NbModeState *self, const NbGameState *game)
{
    if (kind_of(self)->remembers_result && game->outcome != NB_OUTCOME_UNFINISHED &&
        !is_remembered(self, game)) {
        g_ptr_array_add(self->context->results, nb_game_state_copy(game));
    }
}

static void let_go_of_award(NbModeState *self)
{
    for (guint left = self->waiting->len; left > 0; left--) {
        if (!nb_property_get_flag(g_ptr_array_index(self->waiting, left - 1), "is-rating")) {
            g_ptr_array_remove_index(self->waiting, left - 1);
        }
    }
    if (self->award != NULL) {
        g_ptr_array_add(self->waiting, g_steal_pointer(&self->award));
    }
}

/* A result that is only shown again was credited when it ended. */
static void give_award(NbModeState *self, const NbGameState *game)
{
    let_go_of_award(self);
    if (game->outcome == NB_OUTCOME_UNFINISHED || !nb_game_has_stars(game)) {
        return;
    }
    self->award = nb_award_new(game, self->stage);
    if (nb_mode_counts(game) && !is_remembered(self, game)) {
        nb_award_credit(self->award, self->rater);
    }
    if (self->mode->game->dup_contest != NULL) {
        nb_ledger_keep_score(self->context->progress, game, self->award);
    }
}

/* Each stage keeps its unfinished game apart from its mode's, and from every other stage's. */
static char *dup_slot(const NbMode *mode, const NbStage *stage)
{
    if (stage == NULL) {
        return g_strdup(mode->name);
    }
    return g_strjoin("-", nb_mode_of_season()->name, stage->name, NULL);
}

static void save(const NbModeState *self, const NbGameState *game)
{
    g_autofree char *slot = dup_slot(self->mode, self->stage);

    if (self->stage == NULL) {
        nb_store_save(self->store, game, kind_of(self)->remembers_result);
    } else {
        nb_store_save_aside(self->store, slot, game);
    }
}

/* A game in view is saved as untimed: a kill would take back some of its time. */
static void changed_cb(NbModeState *self)
{
    g_autoptr(NbGameState) game = nb_game_dup_state(self->game);

    game->is_untimed |= nb_game_is_in_view(self->game);
    self->is_best = nb_ledger_note(self->context->progress, game);
    give_award(self, game);
    remember(self, game);
    save(self, game);
}

/* The stored games that obey the mode's rules. An unfinished one is the last. */
static GPtrArray *recall(const NbMode *mode, const NbStage *stage, NbStore *store)
{
    g_autofree char *slot = dup_slot(mode, stage);
    GPtrArray *games = nb_store_recall(store, slot);

    for (guint left = games->len; left > 0; left--) {
        NbGameState *game = g_ptr_array_index(games, left - 1);

        g_free(game->mode);
        game->mode = g_strdup(mode->name);
        if (!nb_mode_get_kind(mode)->accepts(game)) {
            g_ptr_array_remove_index(games, left - 1);
        }
    }
    return games;
}

static void take_up_stored(NbModeState *self)
{
    g_autoptr(GPtrArray) games = recall(self->mode, self->stage, self->store);

    for (guint i = 0; i < games->len; i++) {
        const NbGameState *game = g_ptr_array_index(games, i);

        remember(self, game);
        if (game->outcome == NB_OUTCOME_UNFINISHED) {
            kind_of(self)->restore(self->game, game);
        }
    }
}

/* An activity's game is in no ledger, and earns no star. */
static void save_cb(NbModeState *self)
{
    g_autoptr(NbGameState) game = nb_game_dup_state(self->game);

    save(self, game);
}

static void hold_game(NbModeState *self, NbGame *game, GCallback changed)
{
    self->game = game;
    nb_game_set_pause(game, NB_PAUSE_HIDDEN);
    g_signal_connect_swapped(game, "changed", changed, self);
    take_up_stored(self);
}

static NbModeState *set_up(NbModeState *self)
{
    const NbActivityKind *activity = self->mode->activity;

    self->waiting = g_ptr_array_new_with_free_func(g_object_unref);
    if (activity == NULL) {
        hold_game(self, self->mode->game->new_game(self->context), G_CALLBACK(changed_cb));
        return self;
    }
    self->activity = activity->new_activity(self->context);
    if (activity->game != NULL) {
        hold_game(self, g_object_ref(activity->get_game(self->activity)), G_CALLBACK(save_cb));
    }
    return self;
}

NbModeState *nb_mode_state_new(const NbMode *mode, const NbModeContext *context, NbStore *store,
                               NbRater *rater)
{
    NbModeState *self = g_rc_box_new(NbModeState);

    *self = (NbModeState){.mode = mode, .context = context, .store = store, .rater = rater};
    return set_up(self);
}

NbModeState *nb_mode_state_new_for_stage(const NbStage *stage, const NbModeContext *context,
                                         NbStore *store, NbRater *rater)
{
    NbModeState *self = g_rc_box_new(NbModeState);

    *self = (NbModeState){
        .mode = &self->staged, .stage = stage, .context = context, .store = store, .rater = rater};
    self->staged = *nb_mode_find(stage->mode);
    self->staged.title = nb_mode_of_season()->title;
    self->staged.short_title = NULL;
    return set_up(self);
}

NbModeState *nb_mode_state_ref(NbModeState *self)
{
    return g_rc_box_acquire(self);
}

static void clear(NbModeState *self)
{
    if (self->game != NULL) {
        g_signal_handlers_disconnect_by_data(self->game, self);
    }
    g_clear_object(&self->game);
    g_clear_object(&self->activity);
    g_clear_object(&self->award);
    g_ptr_array_unref(self->waiting);
}

void nb_mode_state_unref(NbModeState *self)
{
    g_rc_box_release_full(self, (GDestroyNotify)clear);
}

static void deal(NbModeState *self, const NbRequest *request)
{
    if (self->activity != NULL) {
        self->activity_rules = request->rules;
        self->mode->activity->begin(self->activity, request);
        return;
    }
    self->mode->game->deal(self->game, self->context, request);
    if (nb_ledger_is_replay(self->store, nb_mode_state_peek(self))) {
        nb_game_peek_state(self->game)->is_practice = TRUE;
        nb_game_tell_changed(self->game);
    }
}

/* A stage has its own rules and choice. An activity is told that choice only on entering, as with
 * none it begins again. */
void nb_mode_state_deal(NbModeState *self, const NbRequest *request)
{
    NbRequest own = *request;

    if (self->stage != NULL) {
        own.stage = self->stage;
        own.rules = nb_stage_get_rules(self->stage);
    }
    if (self->stage != NULL && (self->game != NULL || own.choice != NULL)) {
        own.choice = self->stage->choice;
    }
    deal(self, &own);
}

const NbGameState *nb_mode_state_peek(const NbModeState *self)
{
    if (self->game == NULL) {
        return NULL;
    }
    return nb_game_peek_state(self->game);
}

void nb_mode_state_set_pause(NbModeState *self, NbPause pause)
{
    if (self->game != NULL) {
        nb_game_set_pause(self->game, pause);
    }
}

NbRules nb_mode_state_get_rules(const NbModeState *self)
{
    if (self->activity != NULL && self->mode->activity->get_rules != NULL) {
        return self->mode->activity->get_rules(self->activity);
    }
    if (nb_mode_state_peek(self) == NULL) {
        return self->activity_rules;
    }
    return nb_game_get_rules(self->game);
}

gboolean nb_mode_state_is_over(const NbModeState *self)
{
    return nb_mode_state_peek(self) != NULL && nb_game_is_over(self->game);
}

gboolean nb_mode_state_has_progress(const NbModeState *self)
{
    const NbGameState *game = nb_mode_state_peek(self);

    if (game == NULL || nb_game_is_over(self->game)) {
        return FALSE;
    }
    return nb_game_has_progress(self->game) ||
           (kind_of(self)->has_typed_secret != NULL && kind_of(self)->has_typed_secret(game));
}

gboolean nb_mode_state_has_expired(const NbModeState *self)
{
    return nb_mode_state_peek(self) != NULL && kind_of(self)->has_expired != NULL &&
           kind_of(self)->has_expired(nb_mode_state_peek(self), self->context);
}

/* A stage is entered to be played, where a mode is only come back to. */
static gboolean is_spent_stage(const NbModeState *self)
{
    return self->stage != NULL && self->activity != NULL &&
           self->mode->activity->is_over(self->activity);
}

gboolean nb_mode_state_can_go_on(const NbModeState *self, NbRules rules)
{
    const NbGameKind *kind = kind_of(self);

    if (nb_mode_state_peek(self) == NULL) {
        return nb_rules_equal(self->activity_rules, rules) && !is_spent_stage(self);
    }
    if (nb_game_is_over(self->game) || nb_mode_state_has_expired(self)) {
        return FALSE;
    }
    rules.allow_zero = rules.allow_zero && !kind->bars_zero;
    return nb_rules_equal(nb_game_get_rules(self->game), rules) || kind->sets_own_rules ||
           nb_mode_state_has_progress(self) || nb_game_can_give_up(self->game);
}

static gboolean has_stored_progress(const NbMode *mode, const NbStage *stage, NbStore *store)
{
    g_autoptr(GPtrArray) games = NULL;

    if (mode->game == NULL) {
        return FALSE;
    }
    games = recall(mode, stage, store);
    return games->len > 0 && nb_game_state_has_progress(g_ptr_array_index(games, games->len - 1));
}

gboolean nb_mode_has_stored_progress(const NbMode *mode, NbStore *store)
{
    return has_stored_progress(mode, NULL, store);
}

gboolean nb_stage_has_stored_progress(const NbStage *stage, NbStore *store)
{
    return has_stored_progress(nb_mode_find(stage->mode), stage, store);
}
