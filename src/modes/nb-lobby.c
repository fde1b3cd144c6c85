#include "modes/nb-lobby.h"

#include "modes/nb-seat.h"

struct _NbLobby {
    GObject parent_instance;
    NbModeContext context;
    GHashTable *seats; /* NbMode → NbSeat */
    NbSeat *current;
    gboolean paused;
};

G_DEFINE_FINAL_TYPE(NbLobby, nb_lobby, G_TYPE_OBJECT)

enum { SWITCHED, DEALT, RESUMED, GAME_CHANGED, CAREER_CHANGED, RECALL, N_SIGNALS };
static guint signals[N_SIGNALS];

static void changed_cb(NbLobby *self, NbMatch *match)
{
    g_autoptr(NbGameState) game = nb_match_snapshot(match);

    g_signal_emit(self, signals[GAME_CHANGED], 0, game);
}

static NbSeat *add_seat(NbLobby *self, const NbMode *mode)
{
    NbSeat *seat = nb_seat_new(mode, self->context);

    g_signal_connect_object(seat->match, "changed", G_CALLBACK(changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_hash_table_insert(self->seats, (gpointer)mode, seat);
    return seat;
}

/* The stored games that obey the mode's rules. */
static GPtrArray *recall(NbLobby *self, const NbMode *mode)
{
    GPtrArray *games = NULL;

    g_signal_emit(self, signals[RECALL], 0, mode->name, &games);
    if (games == NULL) {
        return g_ptr_array_new();
    }
    for (guint i = games->len; i > 0; i--) {
        const NbGameState *game = g_ptr_array_index(games, i - 1);

        if (!g_str_equal(game->mode, mode->name) || !nb_rules_are_valid(game->rules) ||
            !mode->accepts(game)) {
            g_ptr_array_remove_index(games, i - 1);
        }
    }
    return games;
}

static void take_back(NbLobby *self, NbSeat *seat)
{
    g_autoptr(GPtrArray) games = recall(self, seat->mode);

    nb_seat_take_back(seat, games);
}

static void renew_if_expired(NbLobby *self)
{
    g_autoptr(NbGameState) game = nb_match_snapshot(self->current->match);

    if (nb_seat_has_expired(self->current)) {
        nb_lobby_deal(self, game->rules, NULL);
    }
}

static char *ask_mode(const NbLobby *self, NbWordsFunc dup_words)
{
    g_autoptr(NbGameState) game = nb_match_snapshot(self->current->match);

    if (dup_words == NULL) {
        return NULL;
    }
    return dup_words(game, &self->current->context);
}

static void switch_to(NbLobby *self, NbSeat *seat)
{
    if (self->current == seat) {
        return;
    }
    if (self->current != NULL) {
        nb_match_set_paused(self->current->match, TRUE);
    }
    self->current = seat;
    nb_match_set_paused(seat->match, self->paused);
    g_signal_emit(self, signals[SWITCHED], 0);
}

static void finalize(GObject *object)
{
    NbLobby *self = NB_LOBBY(object);

    g_hash_table_unref(self->seats);
    g_object_unref(self->context.records);
    nb_secret_source_free(self->context.secrets);
    G_OBJECT_CLASS(nb_lobby_parent_class)->finalize(object);
}

static guint new_signal(const char *name, GType argument)
{
    return g_signal_new(name, NB_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument != G_TYPE_NONE, argument);
}

static void nb_lobby_class_init(NbLobbyClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    signals[SWITCHED] = new_signal("switched", G_TYPE_NONE);
    signals[DEALT] = new_signal("dealt", G_TYPE_NONE);
    signals[RESUMED] = new_signal("resumed", G_TYPE_NONE);
    signals[GAME_CHANGED] =
        new_signal("game-changed", NB_TYPE_GAME_STATE | G_SIGNAL_TYPE_STATIC_SCOPE);
    signals[CAREER_CHANGED] = new_signal("career-changed", G_TYPE_NONE);
    signals[RECALL] =
        g_signal_new("recall", NB_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_first_wins,
                     NULL, NULL, G_TYPE_PTR_ARRAY, 1, G_TYPE_STRING);
}

static void nb_lobby_init(NbLobby *self)
{
    self->context.records = nb_record_list_new();
    self->seats = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)nb_seat_free);
}

NbLobby *nb_lobby_new(NbSecretSource *secrets, const NbTimeSource *time)
{
    NbLobby *self = g_object_new(NB_TYPE_LOBBY, NULL);

    self->context.secrets = secrets;
    self->context.time = time;
    return self;
}

static void enter(NbLobby *self, const NbMode *mode, NbRequest request)
{
    NbSeat *seat = g_hash_table_lookup(self->seats, mode);
    const gboolean is_first_visit = seat == NULL;
    gboolean goes_on = FALSE;

    if (is_first_visit) {
        seat = add_seat(self, mode);
        take_back(self, seat);
    }
    goes_on = request.choice == NULL && nb_seat_can_go_on(seat, request.rules);
    if (!goes_on) {
        mode->deal(seat->match, &seat->context, &request);
    }
    switch_to(self, seat);
    if (!goes_on) {
        g_signal_emit(self, signals[DEALT], 0);
    } else if (is_first_visit && nb_match_has_progress(seat->match)) {
        g_signal_emit(self, signals[RESUMED], 0);
    }
}

void nb_lobby_enter(NbLobby *self, const NbMode *mode, NbRules rules)
{
    enter(self, mode, (NbRequest){.rules = rules});
}

void nb_lobby_enter_afresh(NbLobby *self, const NbMode *mode, NbRules rules, const char *choice)
{
    enter(self, mode, (NbRequest){.rules = rules, .choice = choice});
}

gboolean nb_lobby_has_progress(NbLobby *self, const NbMode *mode)
{
    const NbSeat *seat = g_hash_table_lookup(self->seats, mode);
    g_autoptr(GPtrArray) games = NULL;

    if (seat != NULL) {
        return nb_match_has_progress(seat->match);
    }
    games = recall(self, mode);
    for (guint i = 0; i < games->len; i++) {
        if (nb_game_state_has_progress(g_ptr_array_index(games, i))) {
            return TRUE;
        }
    }
    return FALSE;
}

gboolean nb_lobby_offers_choice(const NbLobby *self)
{
    const NbChoiceKind kind = self->current->mode->choice;

    return kind == NB_CHOICE_CODE || (kind == NB_CHOICE_DAY && self->context.has_career);
}

void nb_lobby_deal(NbLobby *self, NbRules rules, const char *choice)
{
    NbSeat *seat = self->current;
    g_autoptr(NbGameState) previous = nb_match_snapshot(seat->match);
    const NbRequest request = {.rules = rules, .choice = choice, .previous = previous};

    seat->mode->deal(seat->match, &seat->context, &request);
    g_signal_emit(self, signals[DEALT], 0);
}

NbRules nb_lobby_next_rules(const NbLobby *self, NbRules wanted)
{
    return nb_secret_source_next_rules(self->context.secrets, wanted);
}

void nb_lobby_set_paused(NbLobby *self, gboolean paused)
{
    self->paused = paused;
    if (self->current == NULL) {
        return;
    }
    nb_match_set_paused(self->current->match, paused);
    if (!paused) {
        renew_if_expired(self);
    }
}

void nb_lobby_set_career(NbLobby *self, gboolean has_career)
{
    GHashTableIter iter;
    NbSeat *seat = NULL;

    self->context.has_career = has_career;
    g_hash_table_iter_init(&iter, self->seats);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&seat)) {
        seat->context.has_career = has_career;
        if (has_career && seat->mode->remembers_result) {
            take_back(self, seat);
        }
    }
    g_signal_emit(self, signals[CAREER_CHANGED], 0);
}

void nb_lobby_forget_career(NbLobby *self)
{
    g_autoptr(GList) seats = g_hash_table_get_values(self->seats);

    for (const GList *link = seats; link != NULL; link = link->next) {
        nb_seat_forget_earlier_days(link->data);
    }
    nb_record_list_clear(self->context.records);
    g_signal_emit(self, signals[CAREER_CHANGED], 0);
}

const NbMode *nb_lobby_get_mode(const NbLobby *self)
{
    if (self->current == NULL) {
        return NULL;
    }
    return self->current->mode;
}

NbMatch *nb_lobby_get_match(const NbLobby *self)
{
    if (self->current == NULL) {
        return NULL;
    }
    return self->current->match;
}

NbRecordList *nb_lobby_get_records(const NbLobby *self)
{
    return self->context.records;
}

const NbModeContext *nb_lobby_get_context(const NbLobby *self)
{
    return &self->current->context;
}

char *nb_lobby_dup_caption(const NbLobby *self)
{
    return ask_mode(self, self->current->mode->dup_caption);
}

char *nb_lobby_dup_remark(const NbLobby *self)
{
    return ask_mode(self, self->current->mode->dup_remark);
}

char *nb_lobby_dup_share(const NbLobby *self)
{
    return ask_mode(self, self->current->mode->dup_share);
}
