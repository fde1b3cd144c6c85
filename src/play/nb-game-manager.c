#include "play/nb-game-manager.h"

#include "core/nb-game-private.h"
#include "core/nb-signal.h"
#include "play/nb-mode-state.h"

#include <glib/gi18n.h>

/* The texts come first, then the numbers and flags. */
typedef enum {
    PROP_CAPTION = 1,
    PROP_REMARK,
    PROP_SHARE_TEXT,
    PROP_OFFER,
    PROP_OFFER_LENGTH,
    PROP_GAME_NUMBER,
    PROP_OFFERS_CHOICE,
    PROP_RESUMED,
    PROP_MODE,
    PROP_GAME,
    N_PROPS,
} Property;

struct _NbGameManager {
    GObject parent_instance;
    NbStore *store;
    NbTries *tries;
    NbModeContext context;
    GHashTable *states; /* NbMode → NbModeState */
    NbModeState *current;
    NbRules wanted;
    const char *wanted_level; /* never freed; may be NULL */
    gboolean paused;
    int resumed_turns; /* of a game that came back and has not gone on; else -1 */
    char *texts[PROP_OFFER + 1];
    guint numbers[PROP_RESUMED + 1];
};

G_DEFINE_FINAL_TYPE(NbGameManager, nb_game_manager, G_TYPE_OBJECT)

static GParamSpec *props[N_PROPS];
static guint dealt_signal;

static const NbGameState *in_hand(const NbGameManager *self)
{
    return nb_game_peek_state(self->current->game);
}

static char *ask_mode(const NbGameManager *self, NbWordsFunc dup_words)
{
    if (dup_words == NULL) {
        return NULL;
    }
    return dup_words(in_hand(self), &self->current->context);
}

static NbOffer find_offer(const NbGameManager *self)
{
    if (self->current->mode->find_offer == NULL || !nb_game_is_over(self->current->game)) {
        return (NbOffer){0};
    }
    return self->current->mode->find_offer(in_hand(self), &self->current->context);
}

static void take_text(NbGameManager *self, Property id, char *text)
{
    g_autofree char *old = self->texts[id];

    self->texts[id] = text;
    if (g_strcmp0(old, text) != 0) {
        g_object_notify_by_pspec(G_OBJECT(self), props[id]);
    }
}

static void set_number(NbGameManager *self, Property id, guint number)
{
    if (self->numbers[id] != number) {
        self->numbers[id] = number;
        g_object_notify_by_pspec(G_OBJECT(self), props[id]);
    }
}

static gboolean is_as_resumed(const NbGameManager *self)
{
    return nb_game_has_progress(self->current->game) &&
           (int)nb_game_count_turns(self->current->game) == self->resumed_turns;
}

static void refresh(NbGameManager *self)
{
    const NbMode *mode = self->current->mode;
    const NbOffer offer = find_offer(self);

    g_object_freeze_notify(G_OBJECT(self));
    take_text(self, PROP_CAPTION, ask_mode(self, mode->dup_caption));
    take_text(self, PROP_REMARK, ask_mode(self, mode->dup_remark));
    take_text(self, PROP_SHARE_TEXT, ask_mode(self, mode->dup_share));
    take_text(self, PROP_OFFER, g_strdup(offer.text));
    set_number(self, PROP_OFFER_LENGTH, offer.length);
    set_number(self, PROP_GAME_NUMBER,
               nb_record_list_number_game(self->context.records, in_hand(self)));
    set_number(self, PROP_OFFERS_CHOICE,
               mode->choice == NB_CHOICE_CODE ||
                   (mode->choice == NB_CHOICE_DAY && self->context.has_career));
    set_number(self, PROP_RESUMED, (guint)is_as_resumed(self));
    g_object_thaw_notify(G_OBJECT(self));
}

static void game_changed_cb(NbGameManager *self, const NbGame *game)
{
    if (self->current != NULL && game == self->current->game) {
        refresh(self);
    }
}

static NbModeState *provide_state(NbGameManager *self, const NbMode *mode)
{
    NbModeState *state = g_hash_table_lookup(self->states, mode);

    if (state == NULL) {
        state = nb_mode_state_new(mode, self->context, self->store, self->tries);
        g_hash_table_insert(self->states, (gpointer)mode, state);
        g_signal_connect_object(state->game, "changed", G_CALLBACK(game_changed_cb), self,
                                G_CONNECT_SWAPPED);
    }
    return state;
}

static void for_each_state(NbGameManager *self, void (*visit)(NbModeState *state))
{
    g_autoptr(GList) states = g_hash_table_get_values(self->states);

    for (const GList *link = states; link != NULL; link = link->next) {
        ((NbModeState *)link->data)->context.has_career = self->context.has_career;
        visit(link->data);
    }
    if (self->current != NULL) {
        refresh(self);
    }
}

static void reconcile_cb(NbGameManager *self)
{
    for_each_state(self, nb_mode_state_reconcile);
}

/* The games after one that is taken up again have its length. */
static void switch_to(NbGameManager *self, NbModeState *state)
{
    NbModeState *previous = self->current;

    if (nb_game_has_progress(state->game) && state != previous) {
        self->wanted.length = nb_game_get_rules(state->game).length;
    }
    self->current = state;
    if (previous != NULL && previous != state) {
        nb_game_set_paused(previous->game, TRUE);
    }
    nb_game_set_paused(state->game, self->paused);
    g_object_freeze_notify(G_OBJECT(self));
    refresh(self);
    if (previous != state) {
        g_object_notify_by_pspec(G_OBJECT(self), props[PROP_GAME]);
        g_object_notify_by_pspec(G_OBJECT(self), props[PROP_MODE]);
    }
    g_object_thaw_notify(G_OBJECT(self));
}

/* A read that failed is tried again first, so that no stored game is dealt over unseen. */
static gboolean take_waiting(NbGameManager *self, NbModeState *state)
{
    nb_store_flush(self->store);
    if (!nb_mode_state_take_waiting(state)) {
        return FALSE;
    }
    self->resumed_turns = (int)nb_game_count_turns(state->game);
    return TRUE;
}

static void deal(NbGameManager *self, NbModeState *state, NbRequest request)
{
    self->resumed_turns = -1;
    request.level = self->wanted_level;
    nb_mode_state_deal(state, &request);
    if (state->mode->find_level != NULL) {
        self->wanted_level = state->mode->find_level(nb_game_peek_state(state->game)).name;
    }
    switch_to(self, state);
    g_signal_emit(self, dealt_signal, 0);
}

static void deal_next(NbGameManager *self, NbRules rules, const char *choice)
{
    g_autoptr(NbGameState) previous = nb_game_dup_state(self->current->game);

    if (take_waiting(self, self->current)) {
        refresh(self);
    } else {
        deal(self, self->current,
             (NbRequest){.rules = rules, .choice = choice, .previous = previous});
    }
}

static void get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *pspec)
{
    const NbGameManager *self = NB_GAME_MANAGER(object);

    if (id <= PROP_OFFER) {
        g_value_set_string(value, self->texts[id]);
    } else if (id <= PROP_GAME_NUMBER) {
        g_value_set_uint(value, self->numbers[id]);
    } else if (id <= PROP_RESUMED) {
        g_value_set_boolean(value, (gboolean)self->numbers[id]);
    } else if (id == PROP_MODE) {
        g_value_set_pointer(value, (gpointer)self->current->mode);
    } else {
        g_value_set_object(value, self->current->game);
    }
}

static void finalize(GObject *object)
{
    NbGameManager *self = NB_GAME_MANAGER(object);

    g_hash_table_unref(self->states);
    nb_tries_free(self->tries);
    g_object_unref(self->store);
    g_object_unref(self->context.records);
    nb_secret_source_free(self->context.secrets);
    for (guint id = PROP_CAPTION; id <= PROP_OFFER; id++) {
        g_free(self->texts[id]);
    }
    G_OBJECT_CLASS(nb_game_manager_parent_class)->finalize(object);
}

static void nb_game_manager_class_init(NbGameManagerClass *klass)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    props[PROP_CAPTION] = g_param_spec_string("caption", NULL, NULL, NULL, flags);
    props[PROP_REMARK] = g_param_spec_string("remark", NULL, NULL, NULL, flags);
    props[PROP_SHARE_TEXT] = g_param_spec_string("share-text", NULL, NULL, NULL, flags);
    props[PROP_OFFER] = g_param_spec_string("offer", NULL, NULL, NULL, flags);
    props[PROP_OFFER_LENGTH] =
        g_param_spec_uint("offer-length", NULL, NULL, 0, NB_MAX_LENGTH, 0, flags);
    props[PROP_GAME_NUMBER] = g_param_spec_uint("game-number", NULL, NULL, 0, G_MAXUINT, 0, flags);
    props[PROP_OFFERS_CHOICE] = g_param_spec_boolean("offers-choice", NULL, NULL, FALSE, flags);
    props[PROP_RESUMED] = g_param_spec_boolean("resumed", NULL, NULL, FALSE, flags);
    props[PROP_MODE] = g_param_spec_pointer("mode", NULL, NULL, flags);
    props[PROP_GAME] = g_param_spec_object("game", NULL, NULL, NB_TYPE_GAME, flags);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, props);
    dealt_signal = nb_signal_new(NB_TYPE_GAME_MANAGER, "dealt", G_TYPE_NONE);
}

static void nb_game_manager_init(NbGameManager *self)
{
    self->context.records = nb_record_list_new();
    self->states = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)nb_mode_state_free);
}

NbGameManager *nb_game_manager_new(NbStore *store, NbSecretSource *secrets,
                                   const NbTimeSource *time, const NbMode *mode, NbRules rules)
{
    NbGameManager *self = g_object_new(NB_TYPE_GAME_MANAGER, NULL);

    self->store = g_object_ref(store);
    self->tries = nb_tries_new(store);
    self->context.secrets = secrets;
    self->context.time = time;
    self->context.has_career = nb_store_get_keeps_career(store);
    self->wanted = rules;
    g_signal_connect_object(store, "reopened", G_CALLBACK(reconcile_cb), self, G_CONNECT_SWAPPED);
    if (mode != NULL) {
        nb_game_manager_enter(self, mode, NULL);
    }
    return self;
}

/* Choosing the mode in play again leaves its ending in view, unless that has grown old. */
static gboolean stays_as_it_is(const NbGameManager *self, const NbModeState *state)
{
    return state == self->current && nb_game_is_over(state->game) && !state->mode->remembers_result;
}

void nb_game_manager_enter(NbGameManager *self, const NbMode *mode, const char *choice)
{
    NbModeState *state = provide_state(self, mode);
    const NbRequest request = {.rules = nb_game_manager_next_rules(self), .choice = choice};

    if (state != self->current) {
        self->resumed_turns = -1;
    }
    take_waiting(self, state);
    if (nb_mode_state_has_progress(state) ||
        (choice == NULL &&
         (nb_mode_state_can_go_on(state, request.rules) || stays_as_it_is(self, state)))) {
        switch_to(self, state);
    } else {
        deal(self, state, request);
    }
}

void nb_game_manager_start(NbGameManager *self, NbRules rules, const char *choice)
{
    if (nb_game_has_progress(self->current->game)) {
        nb_game_give_up(self->current->game);
    }
    deal_next(self, rules, choice);
}

gboolean nb_game_manager_start_afresh(NbGameManager *self)
{
    if (self->current->mode->remembers_result) {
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
    return nb_secret_source_next_rules(self->context.secrets, self->wanted);
}

gboolean nb_game_manager_falls_short(const NbGameManager *self, NbRules demanded)
{
    const NbMode *mode = self->current->mode;
    const NbRules rules = in_hand(self)->rules;

    if (mode->sets_own_rules || nb_game_is_over(self->current->game) || self->resumed_turns < 0) {
        return FALSE;
    }
    return (demanded.length != 0 && rules.length != demanded.length) ||
           (demanded.allow_zero && !rules.allow_zero && !mode->bars_zero);
}

gboolean nb_game_manager_has_unwanted_zero(const NbGameManager *self)
{
    const NbMode *mode = self->current->mode;

    return !mode->sets_own_rules && !mode->bars_zero && !nb_game_is_over(self->current->game) &&
           nb_game_count_turns(self->current->game) == 0 &&
           in_hand(self)->rules.allow_zero != self->wanted.allow_zero;
}

/* A game's text begins with the day, the code or the level that it was chosen by. */
gboolean nb_game_manager_is_playing(const NbGameManager *self, const char *choice)
{
    return !nb_game_is_over(self->current->game) && self->current->mode->choice != NB_CHOICE_NONE &&
           g_str_has_prefix(in_hand(self)->mode_text, choice);
}

gboolean nb_game_manager_has_progress(NbGameManager *self, const NbMode *mode)
{
    return nb_mode_state_has_progress(provide_state(self, mode));
}

void nb_game_manager_note_made(NbGameManager *self, const char *code)
{
    nb_tries_note_made(self->tries, code);
}

void nb_game_manager_set_paused(NbGameManager *self, gboolean paused)
{
    self->paused = paused;
    nb_game_set_paused(self->current->game, paused);
    if (!paused && nb_mode_state_has_expired(self->current)) {
        deal_next(self, in_hand(self)->rules, NULL);
    }
}

/* With the career on, the store gives the results of more days. */
void nb_game_manager_set_keeps_career(NbGameManager *self, gboolean keeps)
{
    self->context.has_career = keeps;
    nb_store_set_keeps_career(self->store, keeps);
    reconcile_cb(self);
}

gboolean nb_game_manager_erase_career(NbGameManager *self, GError **error)
{
    if (!nb_store_erase_career(self->store, error)) {
        return FALSE;
    }
    nb_record_list_clear(self->context.records);
    for_each_state(self, nb_mode_state_erase_results);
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

NbGame *nb_game_manager_get_game(const NbGameManager *self)
{
    return self->current->game;
}

NbStore *nb_game_manager_get_store(const NbGameManager *self)
{
    return self->store;
}

NbRecordList *nb_game_manager_get_records(const NbGameManager *self)
{
    return self->context.records;
}

const NbModeContext *nb_game_manager_get_context(NbGameManager *self, const NbMode *mode)
{
    return &provide_state(self, mode)->context;
}

guint nb_game_manager_get_game_number(const NbGameManager *self)
{
    return self->numbers[PROP_GAME_NUMBER];
}

gboolean nb_game_manager_is_resumed(const NbGameManager *self)
{
    return self->numbers[PROP_RESUMED] != 0;
}

gboolean nb_game_manager_offers_choice(const NbGameManager *self)
{
    return self->numbers[PROP_OFFERS_CHOICE] != 0;
}

guint nb_game_manager_get_offer_length(const NbGameManager *self)
{
    return self->numbers[PROP_OFFER_LENGTH];
}

const char *nb_game_manager_get_caption(const NbGameManager *self)
{
    return self->texts[PROP_CAPTION];
}

const char *nb_game_manager_get_remark(const NbGameManager *self)
{
    return self->texts[PROP_REMARK];
}

const char *nb_game_manager_get_share_text(const NbGameManager *self)
{
    return self->texts[PROP_SHARE_TEXT];
}

const char *nb_game_manager_get_offer(const NbGameManager *self)
{
    return self->texts[PROP_OFFER];
}

char *nb_game_manager_dup_give_up_question(const NbGameManager *self)
{
    if (self->current->mode->dup_give_up_question == NULL) {
        return g_strdup(_("Give up and see the secret?"));
    }
    return ask_mode(self, self->current->mode->dup_give_up_question);
}
