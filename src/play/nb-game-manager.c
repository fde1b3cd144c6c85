#include "play/nb-game-manager.h"

#include "core/nb-game-private.h"
#include "core/nb-player.h"
#include "core/nb-signal.h"
#include "modes/challenge/nb-contest.h"
#include "modes/daily/nb-day.h"
#include "modes/nb-tries.h"
#include "play/nb-ledger.h"

#include <glib/gi18n.h>

struct _NbGameManager {
    GObject parent_instance;
    NbStore *store;
    NbRater *rater;
    NbClassroom *classroom;
    NbModeContext context;
    GHashTable *states; /* NbMode or NbStage → NbModeState */
    NbModeState *current;
    GPtrArray *awards; /* NbAward: left unrated by an earlier run */
    NbRules wanted;
    const char *wanted_level; /* never freed; may be NULL */
    NbPause pause;
    int resumed_turns; /* of a game that came back and has not gone on; else -1 */
    gboolean is_stale; /* the game has changed in more than its notes */
};

G_DEFINE_FINAL_TYPE(NbGameManager, nb_game_manager, G_TYPE_OBJECT)

static guint dealt_signal;

static const NbGameState *in_hand(const NbGameManager *self)
{
    return nb_mode_state_peek(self->current);
}

/* An activity with no game says and offers nothing that a game would. */
static const NbGameKind *kind_of(const NbGameManager *self)
{
    static const NbGameKind no_game = {0};

    if (self->current->game == NULL) {
        return &no_game;
    }
    return nb_mode_get_kind(self->current->mode);
}

static char *ask_kind(const NbGameManager *self, NbWordsFunc dup_words)
{
    if (dup_words == NULL) {
        return NULL;
    }
    return dup_words(in_hand(self), &self->context);
}

static const char *translate(const char *text)
{
    if (text == NULL) {
        return NULL;
    }
    return _(text);
}

static void refresh_sharing(NbGameManager *self)
{
    const NbGameKind *kind = kind_of(self);
    const NbSharer sharer = nb_award_get_sharer(self->current->award, self->context.progress);
    const char *label = translate(kind->share_label);
    g_autofree char *text = NULL;
    g_autofree char *contest = NULL;

    if (kind->dup_share != NULL) {
        text = kind->dup_share(in_hand(self), &self->context, sharer);
    }
    if (kind->dup_contest != NULL) {
        contest = kind->dup_contest(in_hand(self), sharer);
    }
    if (contest != NULL) {
        label = _("Copy Reply");
    }
    g_object_set(self, "share-text", text, "share-label", label, "contest", contest, NULL);
}

static void refresh_words(NbGameManager *self)
{
    const NbGameKind *kind = kind_of(self);
    g_autofree char *choice = NULL;
    NbOffer offer = {0};

    if (kind->find_offer != NULL && nb_game_manager_is_over(self)) {
        offer = kind->find_offer(in_hand(self), &self->context);
    }
    if (kind->dup_choice != NULL) {
        choice = kind->dup_choice(in_hand(self));
    }
    nb_property_take_text(self, "caption", ask_kind(self, kind->dup_caption));
    nb_property_take_text(self, "remark", ask_kind(self, kind->dup_remark));
    refresh_sharing(self);
    g_object_set(self, "offer", offer.text, "offer-length", offer.length, "repeats", offer.repeats,
                 "choice", choice, "choice-label", translate(kind->choice_label), "offers-choice",
                 kind->choice_label != NULL, NULL);
}

static void refresh_abilities(NbGameManager *self)
{
    const NbModeState *state = self->current;
    const NbGameKind *kind = kind_of(self);
    const gboolean can_coach = (kind->has_coach && !nb_game_manager_is_over(self)) ||
                               (state->activity != NULL && state->mode->activity->has_coach);

    g_object_set(self, "can-give-up", state->game != NULL && nb_game_can_give_up(state->game),
                 "can-coach", can_coach, "can-explain", can_coach || kind->has_solution,
                 "can-review", kind->has_review, NULL);
}

static void refresh_standing(NbGameManager *self)
{
    const NbMode *waiting = nb_game_manager_find_waiting_mode(self);
    const char *reminder = NULL;
    guint number = 0;

    if (waiting != NULL) {
        reminder = waiting->game->find_reminder(&self->context);
    }
    if (self->current->activity == NULL) {
        number = nb_record_list_number_game(self->context.records, in_hand(self));
    }
    g_object_set(self, "length", nb_game_manager_get_rules(self).length, "game-number", number,
                 "award", self->current->award, "reminder", reminder, "is-best",
                 self->current->is_best, "resumed",
                 nb_mode_state_has_progress(self->current) &&
                     (int)nb_game_count_turns(self->current->game) == self->resumed_turns,
                 NULL);
}

/* The stars that are shared may come late. */
static void follow_award(NbGameManager *self)
{
    NbAward *award = self->current->award;

    if (award != NULL && award != nb_property_get_pointer(self, "award")) {
        g_signal_connect_object(award, "notify::is-pending", G_CALLBACK(refresh_sharing), self,
                                G_CONNECT_SWAPPED);
    }
}

/* What is notified last is told first: the page is there before the others speak. */
static void refresh(NbGameManager *self)
{
    const NbModeState *state = self->current;

    self->is_stale = FALSE;
    g_object_freeze_notify(G_OBJECT(self));
    refresh_words(self);
    refresh_abilities(self);
    follow_award(self);
    refresh_standing(self);
    g_object_set(self, "title", _(state->mode->title), "game", state->game, "activity",
                 state->activity, "stage", state->stage, "mode", state->mode, NULL);
    g_object_thaw_notify(G_OBJECT(self));
}

static void count_stars(NbGameManager *self)
{
    g_object_set(self, "total-stars", nb_stars_get_total(self->context.progress), NULL);
}

/* A challenge's words hold the player's name and the rival. */
static void progress_changed_cb(NbGameManager *self, const char *key)
{
    count_stars(self);
    if (self->current != NULL && kind_of(self)->shares_stars &&
        (g_str_has_prefix(key, NB_PLAYER_KEYS) || g_str_has_prefix(key, NB_RIVAL_KEYS))) {
        refresh_words(self);
    }
}

static void game_notified_cb(NbGameManager *self)
{
    self->is_stale = TRUE;
}

static void game_changed_cb(NbGameManager *self, const NbGame *game)
{
    if (self->is_stale && self->current != NULL && game == self->current->game) {
        refresh(self);
    }
}

static void activity_moved_on_cb(NbGameManager *self, const GObject *activity)
{
    if (self->current != NULL && activity == self->current->activity) {
        g_object_set(self, "length", nb_game_manager_get_rules(self).length, NULL);
    }
}

static NbModeState *add_state(NbGameManager *self, gconstpointer key, NbModeState *state)
{
    g_hash_table_insert(self->states, (gpointer)key, state);
    if (state->game != NULL) {
        g_signal_connect_object(state->game, "notify", G_CALLBACK(game_notified_cb), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(state->game, "changed", G_CALLBACK(game_changed_cb), self,
                                G_CONNECT_SWAPPED);
    }
    if (state->activity != NULL && state->mode->activity->get_rules != NULL) {
        g_signal_connect_object(state->activity, "moved-on", G_CALLBACK(activity_moved_on_cb), self,
                                G_CONNECT_SWAPPED);
    }
    if (state->activity == NULL && nb_mode_state_has_progress(state)) {
        self->resumed_turns = (int)nb_game_count_turns(state->game);
    }
    return state;
}

/* The games after one that is taken up again have its length, unless it is a stage. */
static void switch_to(NbGameManager *self, NbModeState *state)
{
    NbModeState *previous = self->current;

    if (nb_mode_state_has_progress(state) && state != previous && state->stage == NULL) {
        self->wanted.length = nb_mode_state_get_rules(state).length;
    }
    self->current = state;
    if (previous != NULL && previous != state) {
        nb_mode_state_set_pause(previous, NB_PAUSE_HIDDEN);
    }
    nb_mode_state_set_pause(state, self->pause);
    refresh(self);
}

/* Frozen, since a game is known to be a replay only once it is dealt. */
static void deal(NbGameManager *self, NbModeState *state, NbRequest request)
{
    self->resumed_turns = -1;
    request.level = self->wanted_level;
    g_object_freeze_notify(G_OBJECT(self));
    nb_mode_state_deal(state, &request);
    switch_to(self, state);
    if (kind_of(self)->find_level != NULL && state->stage == NULL) {
        self->wanted_level = kind_of(self)->find_level(in_hand(self)).name;
    }
    g_object_thaw_notify(G_OBJECT(self));
    g_signal_emit(self, dealt_signal, 0);
}

static void deal_next(NbGameManager *self, NbRules rules, const char *choice)
{
    g_autoptr(NbGameState) previous = NULL;

    if (in_hand(self) != NULL) {
        previous = nb_game_state_copy(in_hand(self));
    }
    deal(self, self->current, (NbRequest){.rules = rules, .choice = choice, .previous = previous});
}

static void finalize(GObject *object)
{
    NbGameManager *self = NB_GAME_MANAGER(object);

    g_hash_table_unref(self->states);
    g_object_unref(self->classroom);
    g_ptr_array_unref(self->awards);
    nb_rater_set_active(self->rater, FALSE);
    g_object_unref(self->rater);
    g_object_unref(self->store);
    g_object_unref(self->context.records);
    g_ptr_array_unref(self->context.results);
    nb_secret_source_free(self->context.secrets);
    G_OBJECT_CLASS(nb_game_manager_parent_class)->finalize(object);
}

static void nb_game_manager_class_init(NbGameManagerClass *klass)
{
    const NbProperty properties[] = {
        {"mode", G_TYPE_POINTER},        {"stage", G_TYPE_POINTER},
        {"title", G_TYPE_STRING},        {"game", NB_TYPE_GAME},
        {"activity", G_TYPE_OBJECT},     {"length", G_TYPE_UINT},
        {"game-number", G_TYPE_UINT},    {"offer-length", G_TYPE_UINT},
        {"resumed", G_TYPE_BOOLEAN},     {"is-best", G_TYPE_BOOLEAN},
        {"repeats", G_TYPE_BOOLEAN},     {"offers-choice", G_TYPE_BOOLEAN},
        {"can-give-up", G_TYPE_BOOLEAN}, {"can-coach", G_TYPE_BOOLEAN},
        {"can-explain", G_TYPE_BOOLEAN}, {"can-review", G_TYPE_BOOLEAN},
        {"caption", G_TYPE_STRING},      {"remark", G_TYPE_STRING},
        {"share-text", G_TYPE_STRING},   {"share-label", G_TYPE_STRING},
        {"choice", G_TYPE_STRING},       {"choice-label", G_TYPE_STRING},
        {"offer", G_TYPE_STRING},        {"reminder", G_TYPE_STRING},
        {"award", NB_TYPE_AWARD},        {"total-stars", G_TYPE_UINT},
        {"contest", G_TYPE_STRING},
    };

    G_OBJECT_CLASS(klass)->finalize = finalize;
    nb_properties_install(klass, properties, G_N_ELEMENTS(properties));
    dealt_signal = nb_signal_new(NB_TYPE_GAME_MANAGER, "dealt", G_TYPE_NONE);
}

static void nb_game_manager_init(NbGameManager *self)
{
    self->context.records = nb_record_list_new();
    self->context.results = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    self->states = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)nb_mode_state_unref);
}

NbGameManager *nb_game_manager_new(NbStore *store, NbSecretSource *secrets,
                                   const NbTimeSource *time, NbRules rules)
{
    NbGameManager *self = g_object_new(NB_TYPE_GAME_MANAGER, NULL);

    self->store = g_object_ref(store);
    self->context.secrets = secrets;
    self->context.time = time;
    self->context.progress = nb_store_get_progress(store);
    self->wanted = rules;
    self->classroom = nb_classroom_new(NULL, secrets, time);
    nb_ledger_catch_up(store);
    self->rater = nb_rater_new(store);
    self->awards = nb_award_list_waiting(self->rater);
    g_signal_connect_object(self->context.progress, "changed", G_CALLBACK(progress_changed_cb),
                            self, G_CONNECT_SWAPPED);
    count_stars(self);
    g_signal_connect_object(store, "replaced", G_CALLBACK(nb_ledger_catch_up_again), self,
                            G_CONNECT_DEFAULT);
    return self;
}

void nb_game_manager_join(NbGameManager *self, NbClassroom *classroom)
{
    g_set_object(&self->classroom, classroom);
}

/* Choosing the mode in play again leaves its ending in view, unless that has grown old. So does
 * a change of player in a mode that is no player's. */
static gboolean stays_as_it_is(const NbGameManager *self, const NbModeState *state)
{
    return nb_mode_state_is_over(state) &&
           (nb_mode_is_shared(state->mode) ||
            (state == self->current && !kind_of(self)->remembers_result));
}

/* NULL if @key is yet to be entered. */
static NbModeState *come_back(NbGameManager *self, gconstpointer key)
{
    NbModeState *state = g_hash_table_lookup(self->states, key);

    if (state == NULL || state != self->current) {
        self->resumed_turns = -1;
    }
    return state;
}

static NbModeState *open_mode(NbGameManager *self, const NbMode *mode)
{
    if (nb_mode_is_shared(mode)) {
        return nb_classroom_enter(self->classroom, mode);
    }
    return nb_mode_state_new(mode, &self->context, self->store, self->rater);
}

static void enter_mode(NbGameManager *self, const NbMode *mode, NbRequest request)
{
    NbModeState *state = come_back(self, mode);

    if (state == NULL) {
        state = add_state(self, mode, open_mode(self, mode));
    }
    if (nb_mode_state_has_progress(state) ||
        (request.choice == NULL &&
         (nb_mode_state_can_go_on(state, request.rules) || stays_as_it_is(self, state)))) {
        switch_to(self, state);
    } else {
        deal(self, state, request);
    }
}

void nb_game_manager_enter(NbGameManager *self, const NbMode *mode, const char *choice)
{
    NbRules rules = nb_secret_source_next_rules(self->context.secrets, self->wanted);

    if (mode->activity != NULL && mode->activity->find_opening_rules != NULL) {
        rules = mode->activity->find_opening_rules(&self->context);
    }
    enter_mode(self, mode, (NbRequest){.rules = rules, .choice = choice});
}

void nb_game_manager_enter_league(NbGameManager *self, guint length)
{
    enter_mode(self, nb_mode_of_season(), (NbRequest){.rules = {.length = length}});
}

void nb_game_manager_enter_stage(NbGameManager *self, const NbStage *stage)
{
    NbModeState *state = come_back(self, stage);

    nb_stage_note_entered(stage, self->context.progress);
    if (state == NULL) {
        state =
            add_state(self, stage,
                      nb_mode_state_new_for_stage(stage, &self->context, self->store, self->rater));
    }
    if (nb_mode_state_can_go_on(state, nb_stage_get_rules(stage))) {
        switch_to(self, state);
    } else {
        deal(self, state, (NbRequest){.choice = stage->choice});
    }
}

void nb_game_manager_start(NbGameManager *self, NbRules rules, const char *choice)
{
    if (nb_mode_state_has_progress(self->current)) {
        nb_game_give_up(self->current->game);
    }
    deal_next(self, rules, choice);
}

gboolean nb_game_manager_start_afresh(NbGameManager *self)
{
    if (kind_of(self)->remembers_result) {
        return FALSE;
    }
    deal_next(self, nb_game_manager_next_rules(self), NULL);
    return TRUE;
}

void nb_game_manager_want_rules(NbGameManager *self, NbRules rules)
{
    self->wanted = rules;
}

void nb_game_manager_want_level(NbGameManager *self, const char *name)
{
    self->wanted_level = g_intern_string(name);
}

const char *nb_game_manager_get_wanted_level(const NbGameManager *self)
{
    return self->wanted_level;
}

NbRules nb_game_manager_get_wanted_rules(const NbGameManager *self)
{
    return self->wanted;
}

NbRules nb_game_manager_next_rules(const NbGameManager *self)
{
    if (nb_game_manager_is_in_season(self)) {
        return nb_game_manager_get_rules(self);
    }
    return nb_secret_source_next_rules(self->context.secrets, self->wanted);
}

static gboolean bars_zero(const NbGameManager *self)
{
    return kind_of(self)->bars_zero || nb_game_manager_is_in_season(self);
}

gboolean nb_game_manager_falls_short(const NbGameManager *self, NbRules demanded)
{
    const NbRules rules = nb_game_manager_get_rules(self);

    return !kind_of(self)->sets_own_rules &&
           ((demanded.length != 0 && rules.length != demanded.length) ||
            (demanded.allow_zero && !rules.allow_zero && !bars_zero(self)));
}

gboolean nb_game_manager_has_unwanted_zero(const NbGameManager *self)
{
    return !kind_of(self)->sets_own_rules && !bars_zero(self) &&
           (in_hand(self) == NULL ||
            (!nb_game_manager_is_over(self) && nb_game_count_turns(self->current->game) == 0)) &&
           nb_game_manager_get_rules(self).allow_zero != self->wanted.allow_zero;
}

gboolean nb_game_manager_is_playing(const NbGameManager *self, const char *choice)
{
    return !nb_game_manager_is_over(self) &&
           g_strcmp0(nb_property_get_text(self, "choice"), choice) == 0;
}

gboolean nb_game_manager_has_progress(const NbGameManager *self, const NbMode *mode)
{
    const NbModeState *state = g_hash_table_lookup(self->states, mode);
    const NbStage *last = nb_season_find_last(self->context.progress);

    if (mode == nb_mode_of_season() && last != NULL) {
        return nb_stage_has_stored_progress(last, self->store);
    }
    if (mode == NULL) {
        state = self->current;
    }
    if (state == NULL) {
        return nb_mode_has_stored_progress(mode, self->store);
    }
    return nb_mode_state_has_progress(state);
}

gboolean nb_game_manager_has_stage_progress(const NbGameManager *self, const NbStage *stage)
{
    return nb_stage_has_stored_progress(stage, self->store);
}

void nb_game_manager_note_known(NbGameManager *self, const char *code)
{
    nb_tries_note_known(self->context.progress, code);
    nb_store_flush(self->store);
}

void nb_game_manager_note_shared(NbGameManager *self)
{
    if (nb_game_manager_is_over(self) && kind_of(self)->dup_try_key != NULL) {
        g_autofree char *key = kind_of(self)->dup_try_key(in_hand(self));

        nb_game_manager_note_known(self, key);
    }
}

void nb_game_manager_set_pause(NbGameManager *self, NbPause pause)
{
    self->pause = pause;
    nb_rater_set_active(self->rater, pause != NB_PAUSE_HIDDEN);
    nb_mode_state_set_pause(self->current, pause);
    if (pause == NB_PAUSE_NONE && nb_mode_state_has_expired(self->current)) {
        deal_next(self, nb_game_manager_get_rules(self), NULL);
    }
    refresh(self);
}

/* Today's results stay, as in the file. */
static void erase_results(NbGameManager *self)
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

gboolean nb_game_manager_erase(NbGameManager *self, NbErasure what, GError **error)
{
    if (!nb_rater_erase(self->rater, what, error)) {
        return FALSE;
    }
    nb_record_list_clear(self->context.records);
    erase_results(self);
    nb_ledger_catch_up(self->store);
    refresh(self);
    return TRUE;
}

void nb_game_manager_clear_records(NbGameManager *self)
{
    nb_store_forget_results(self->store);
    nb_record_list_clear(self->context.records);
    refresh(self);
}

const NbMode *nb_game_manager_get_mode(const NbGameManager *self)
{
    return self->current->mode;
}

const NbMode *nb_game_manager_get_chosen_mode(const NbGameManager *self)
{
    if (self->current->stage != NULL) {
        return nb_mode_of_season();
    }
    return self->current->mode;
}

gboolean nb_game_manager_is_in_season(const NbGameManager *self)
{
    return nb_game_manager_get_chosen_mode(self) == nb_mode_of_season();
}

NbRules nb_game_manager_get_rules(const NbGameManager *self)
{
    return nb_mode_state_get_rules(self->current);
}

gboolean nb_game_manager_is_over(const NbGameManager *self)
{
    return nb_mode_state_is_over(self->current);
}

NbGame *nb_game_manager_get_game(const NbGameManager *self)
{
    return self->current->game;
}

NbStore *nb_game_manager_get_store(const NbGameManager *self)
{
    return self->store;
}

NbRater *nb_game_manager_get_rater(const NbGameManager *self)
{
    return self->rater;
}

NbRecordList *nb_game_manager_get_records(const NbGameManager *self)
{
    return self->context.records;
}

const NbModeContext *nb_game_manager_get_context(const NbGameManager *self)
{
    return &self->context;
}

const NbMode *nb_game_manager_find_waiting_mode(const NbGameManager *self)
{
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        const NbGameKind *kind = nb_mode_at(i)->game;

        if (kind != NULL && kind != kind_of(self) && kind->find_reminder != NULL &&
            kind->find_reminder(&self->context) != NULL) {
            return nb_mode_at(i);
        }
    }
    return NULL;
}

char *nb_game_manager_dup_give_up_question(const NbGameManager *self)
{
    if (kind_of(self)->dup_give_up_question == NULL) {
        return g_strdup(_("Give up and see the secret?"));
    }
    return ask_kind(self, kind_of(self)->dup_give_up_question);
}
