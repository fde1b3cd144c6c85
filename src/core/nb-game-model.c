#include "core/nb-game-model.h"

#include "core/nb-input.h"
#include "core/nb-live-game.h"

#include <glib/gi18n.h>

struct _NbGameModel {
    GObject parent_instance;
    NbLiveGame live;
    NbGuessPolicy policy;
    GListStore *turns;
    NbRecordList *records;
};

static void match_init(NbMatchInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbGameModel, nb_game_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(NB_TYPE_MATCH, match_init))
G_DEFINE_QUARK(nb_game_error_quark, nb_game_error)

enum { PROP_LENGTH = 1, PROP_ATTEMPTS, PROP_OUTCOME, PROP_CLOCK_RUNNING, N_PROPS };
static GParamSpec *props[N_PROPS];

enum { STARTED, JUDGED, MARKED, FINISHED, N_SIGNALS };
static guint signals[N_SIGNALS];

static NbSide *side_of(const NbGameModel *self)
{
    return nb_game_state_get_side(self->live.game, 0);
}

static void notify(NbGameModel *self, guint id)
{
    g_object_notify_by_pspec(G_OBJECT(self), props[id]);
}

static void update_clock(NbGameModel *self)
{
    if (nb_live_game_update_clock(&self->live)) {
        notify(self, PROP_CLOCK_RUNNING);
    }
}

static void list_turns(NbGameModel *self, NbTurnKind kind, NbClues clues)
{
    for (guint i = 0; i < clues.count; i++) {
        g_autoptr(NbTurn) turn = nb_turn_new(kind, i + 1, clues.items[i]);

        g_list_store_append(self->turns, turn);
    }
}

static void take_game(NbGameModel *self, NbGameState *game, NbGuessPolicy policy)
{
    nb_live_game_take(&self->live, game);
    self->policy = policy;
    g_list_store_remove_all(self->turns);
    list_turns(self, NB_TURN_GIVEN, nb_clues_of_array(side_of(self)->given));
    list_turns(self, NB_TURN_PLAYED, nb_clues_of_array(side_of(self)->turns));
    update_clock(self);
    for (guint id = PROP_LENGTH; id < N_PROPS; id++) {
        notify(self, id);
    }
    nb_match_emit_changed(NB_MATCH(self));
    g_signal_emit(self, signals[STARTED], 0);
}

static NbRecord *finish(NbGameModel *self, NbOutcome outcome)
{
    NbRecord *record = g_object_ref(nb_live_game_finish(&self->live, outcome, self->records));

    notify(self, PROP_CLOCK_RUNNING);
    notify(self, PROP_OUTCOME);
    return record;
}

static NbRecord *finish_if_decided(NbGameModel *self, NbResult result)
{
    if (nb_result_is_win(result, self->live.game->rules.length)) {
        return finish(self, NB_OUTCOME_WON);
    }
    if (nb_game_model_get_attempts(self) == self->policy.inning_limit) {
        return finish(self, NB_OUTCOME_LOST);
    }
    return NULL;
}

static NbTurn *judge(NbGameModel *self, NbCode guess)
{
    NbSide *side = side_of(self);
    NbClue clue;

    if (self->policy.swap_secret != NULL) {
        g_autoptr(GArray) clues = nb_side_list_clues(side);

        side->secret =
            self->policy.swap_secret(self->live.game->rules, nb_clues_of_array(clues), guess);
    }
    clue = nb_clue_judge(side->secret, guess);
    g_array_append_val(side->turns, clue);
    return nb_turn_new(NB_TURN_PLAYED, side->turns->len, clue);
}

static void play(NbGameModel *self, NbCode guess)
{
    g_autoptr(NbTurn) turn = judge(self, guess);
    g_autoptr(NbRecord) record = finish_if_decided(self, nb_turn_get_clue(turn).result);

    g_list_store_append(self->turns, turn);
    update_clock(self);
    notify(self, PROP_ATTEMPTS);
    nb_match_emit_changed(NB_MATCH(self));
    g_signal_emit(self, signals[JUDGED], 0, turn);
    if (record != NULL) {
        g_signal_emit(self, signals[FINISHED], 0, record);
    }
}

static gboolean check_unfinished(const NbGameModel *self, GError **error)
{
    if (nb_game_model_is_over(self)) {
        g_set_error_literal(error, NB_GAME_ERROR, NB_GAME_ERROR_OVER, _("This game is over."));
        return FALSE;
    }
    return TRUE;
}

static gboolean check_untried(const NbGameModel *self, NbCode guess, GError **error)
{
    const int earlier = nb_clues_find_guess(nb_clues_of_array(side_of(self)->turns), guess);

    if (earlier < 0 || self->policy.counts_repeats) {
        return TRUE;
    }
    g_set_error(error, NB_GAME_ERROR, NB_GAME_ERROR_REPEATED,
                _("You already threw that number in inning %d."), earlier + 1);
    return FALSE;
}

static NbGameState *snapshot(NbMatch *match)
{
    return nb_live_game_snapshot(&NB_GAME_MODEL(match)->live);
}

static void give_up(NbMatch *match)
{
    g_autoptr(NbRecord) record = finish(NB_GAME_MODEL(match), NB_OUTCOME_GAVE_UP);

    nb_match_emit_changed(match);
    g_signal_emit(match, signals[FINISHED], 0, record);
}

static gboolean set_paused(NbMatch *match, gboolean paused)
{
    NbGameModel *self = NB_GAME_MODEL(match);

    if (!nb_live_game_set_paused(&self->live, paused)) {
        return FALSE;
    }
    notify(self, PROP_CLOCK_RUNNING);
    return TRUE;
}

static void match_init(NbMatchInterface *iface)
{
    iface->snapshot = snapshot;
    iface->give_up = give_up;
    iface->set_paused = set_paused;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    const NbGameModel *self = NB_GAME_MODEL(object);

    switch (id) {
    case PROP_LENGTH:
        g_value_set_uint(value, self->live.game->rules.length);
        break;
    case PROP_ATTEMPTS:
        g_value_set_uint(value, nb_game_model_get_attempts(self));
        break;
    case PROP_OUTCOME:
        g_value_set_enum(value, (int)self->live.game->outcome);
        break;
    case PROP_CLOCK_RUNNING:
        g_value_set_boolean(value, self->live.clock.running);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    NbGameModel *self = NB_GAME_MODEL(object);

    nb_live_game_clear(&self->live);
    g_clear_object(&self->turns);
    g_clear_object(&self->records);
    G_OBJECT_CLASS(nb_game_model_parent_class)->finalize(object);
}

static void install_properties(GObjectClass *klass)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    props[PROP_LENGTH] =
        g_param_spec_uint("length", NULL, NULL, NB_MIN_LENGTH, NB_MAX_LENGTH, NB_MIN_LENGTH, flags);
    props[PROP_ATTEMPTS] = g_param_spec_uint("attempts", NULL, NULL, 0, G_MAXUINT, 0, flags);
    props[PROP_OUTCOME] =
        g_param_spec_enum("outcome", NULL, NULL, NB_TYPE_OUTCOME, NB_OUTCOME_UNFINISHED, flags);
    props[PROP_CLOCK_RUNNING] = g_param_spec_boolean("clock-running", NULL, NULL, FALSE, flags);
    g_object_class_install_properties(klass, N_PROPS, props);
}

static guint new_signal(const char *name, GType argument)
{
    return g_signal_new(name, NB_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

static void nb_game_model_class_init(NbGameModelClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    install_properties(G_OBJECT_CLASS(klass));
    signals[STARTED] = new_signal("started", G_TYPE_NONE);
    signals[JUDGED] = new_signal("judged", NB_TYPE_TURN);
    signals[MARKED] = new_signal("marked", G_TYPE_UINT);
    signals[FINISHED] = new_signal("finished", NB_TYPE_RECORD);
}

static void nb_game_model_init(NbGameModel *self)
{
    self->turns = g_list_store_new(NB_TYPE_TURN);
    self->records = nb_record_list_new();
}

NbGameModel *nb_game_model_new(NbRecordList *records, const NbTimeSource *time)
{
    NbGameModel *self = g_object_new(NB_TYPE_GAME_MODEL, NULL);

    self->live = nb_live_game_empty(time);
    if (records != NULL) {
        g_set_object(&self->records, records);
    }
    return self;
}

void nb_game_model_start(NbGameModel *self, const NbSetup *setup)
{
    g_autoptr(GDateTime) now = nb_time_source_now(self->live.clock.time);
    NbGameState *game = NULL;

    g_return_if_fail(nb_rules_are_valid(setup->rules));
    g_return_if_fail(nb_code_obeys(setup->secret, setup->rules));

    game = nb_game_state_new(setup->mode, setup->mode_text, setup->rules, now);
    g_array_append_vals(nb_game_state_add_side(game, setup->secret)->given, setup->given.items,
                        setup->given.count);
    take_game(self, game, setup->policy);
}

void nb_game_model_restore(NbGameModel *self, const NbGameState *game, NbGuessPolicy policy)
{
    g_return_if_fail(game->sides->len == 1);
    g_return_if_fail(nb_code_obeys(nb_game_state_get_side(game, 0)->secret, game->rules));

    take_game(self, nb_game_state_copy(game), policy);
}

gboolean nb_game_model_guess(NbGameModel *self, const char *text, GError **error)
{
    NbCode guess;

    return check_unfinished(self, error) &&
           nb_input_read_code(self->live.game->rules, text, -1, &guess, error) &&
           nb_game_model_guess_code(self, guess, error);
}

gboolean nb_game_model_guess_code(NbGameModel *self, NbCode guess, GError **error)
{
    g_return_val_if_fail(nb_code_obeys(guess, self->live.game->rules), FALSE);

    if (!check_unfinished(self, error) || !check_untried(self, guess, error)) {
        return FALSE;
    }
    play(self, guess);
    return TRUE;
}

void nb_game_model_cycle_mark(NbGameModel *self, guint digit)
{
    if (nb_game_model_is_over(self) || digit < nb_rules_lowest_digit(self->live.game->rules)) {
        return;
    }
    nb_notes_cycle(&side_of(self)->notes, digit);
    nb_match_emit_changed(NB_MATCH(self));
    g_signal_emit(self, signals[MARKED], 0, digit);
}

void nb_game_model_count_advice(NbGameModel *self)
{
    if (!nb_game_model_is_over(self)) {
        side_of(self)->advice_used++;
        nb_match_emit_changed(NB_MATCH(self));
    }
}

NbRules nb_game_model_get_rules(const NbGameModel *self)
{
    return self->live.game->rules;
}

NbGuessPolicy nb_game_model_get_policy(const NbGameModel *self)
{
    return self->policy;
}

NbOutcome nb_game_model_get_outcome(const NbGameModel *self)
{
    return self->live.game->outcome;
}

gboolean nb_game_model_is_over(const NbGameModel *self)
{
    return self->live.game->outcome != NB_OUTCOME_UNFINISHED;
}

guint nb_game_model_get_attempts(const NbGameModel *self)
{
    return nb_game_state_count_attempts(self->live.game);
}

NbMark nb_game_model_get_mark(const NbGameModel *self, guint digit)
{
    g_return_val_if_fail(digit < NB_DIGIT_COUNT, NB_MARK_NONE);

    return side_of(self)->notes.marks[digit];
}

gboolean nb_game_model_is_coached(const NbGameModel *self)
{
    return nb_game_state_is_coached(self->live.game);
}

const NbClock *nb_game_model_get_clock(const NbGameModel *self)
{
    return &self->live.clock;
}

NbCode nb_game_model_get_secret(const NbGameModel *self)
{
    if (!nb_game_model_is_over(self)) {
        return NB_CODE_UNKNOWN;
    }
    return side_of(self)->secret;
}

GListModel *nb_game_model_get_turns(const NbGameModel *self)
{
    return G_LIST_MODEL(self->turns);
}

GArray *nb_game_model_list_clues(const NbGameModel *self)
{
    return nb_side_list_clues(side_of(self));
}

NbRecordList *nb_game_model_get_records(const NbGameModel *self)
{
    return self->records;
}
