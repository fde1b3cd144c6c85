#include "modes/duel/nb-duel.h"

#include "core/nb-live-game.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

/* @live is the truth. The models judge and keep notes for it, and their sides are copied back. */
struct _NbDuel {
    GObject parent_instance;
    const NbModeContext *context;
    NbLiveGame live;
    NbGameModel *sides[NB_DUEL_SIDES];
    const NbOpponent *opponent;
    guint32 seed;
    NbComputerPlayer *computer;
    NbSecretDraft draft;
};

static void match_init(NbMatchInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NbDuel, nb_duel, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(NB_TYPE_MATCH, match_init))
G_DEFINE_QUARK(nb_duel_error_quark, nb_duel_error)

enum { STARTED, HIDDEN, JUDGED, FINISHED, N_SIGNALS };
static guint signals[N_SIGNALS];

static NbSide *side_at(const NbDuel *self, guint index)
{
    return nb_game_state_get_side(self->live.game, index);
}

static gboolean is_computer(const NbDuel *self, guint index)
{
    return index == NB_DUEL_BOTTOM && !self->opponent->is_person;
}

static void load_model(NbDuel *self, guint index)
{
    g_autoptr(NbGameState) hunt =
        nb_game_state_new(NULL, NULL, self->live.game->rules, self->live.game->date);
    NbSide *side = nb_game_state_add_side_copy(hunt, side_at(self, index));

    if (!nb_code_is_known(side->secret)) {
        side->secret = nb_code_at(hunt->rules, 0); /* a model needs one; nobody guesses yet */
    }
    if (nb_side_has_won(side)) {
        hunt->outcome = NB_OUTCOME_WON;
    }
    nb_game_model_restore(self->sides[index], hunt,
                          (NbGuessPolicy){.counts_repeats = is_computer(self, index)});
}

static void read_model(NbDuel *self, guint index)
{
    g_autoptr(NbGameState) hunt = nb_match_snapshot(NB_MATCH(self->sides[index]));
    const NbSide *side = nb_game_state_get_side(hunt, 0);

    g_array_unref(side_at(self, index)->turns);
    side_at(self, index)->turns = g_array_ref(side->turns);
    side_at(self, index)->notes = side->notes;
}

static void note_change(NbDuel *self)
{
    nb_live_game_update_clock(&self->live);
    nb_match_emit_changed(NB_MATCH(self));
}

static NbRecord *finish(NbDuel *self, NbOutcome outcome)
{
    nb_computer_player_stop(self->computer);
    return g_object_ref(nb_live_game_finish(&self->live, outcome, self->context->records));
}

static void end_turn(NbDuel *self, guint index)
{
    GListModel *turns = nb_game_model_get_turns(self->sides[index]);
    g_autoptr(NbTurn) turn = g_list_model_get_item(turns, g_list_model_get_n_items(turns) - 1);
    g_autoptr(NbRecord) record = NULL;

    read_model(self, index);
    if (nb_duel_rules_outcome(self->live.game) != NB_OUTCOME_UNFINISHED) {
        record = finish(self, nb_duel_rules_outcome(self->live.game));
    }
    note_change(self);
    g_signal_emit(self, signals[JUDGED], 0, index, turn);
    if (record != NULL) {
        g_signal_emit(self, signals[FINISHED], 0, record);
    }
}

/* The computer thinks during the player's turn, so that it seldom keeps anyone waiting. */
static void think_ahead(NbDuel *self)
{
    const NbComputerSetup setup = {self->live.game->rules, self->opponent->level, self->seed};

    nb_computer_player_stop(self->computer);
    if (!self->opponent->is_person && nb_duel_get_stage(self) == NB_DUEL_GUESSING) {
        nb_computer_player_think(self->computer, setup,
                                 nb_clues_of_array(side_at(self, NB_DUEL_BOTTOM)->turns));
    }
}

static void let_computer_play(NbDuel *self)
{
    const NbCode guess = nb_computer_player_get_guess(self->computer);

    if (nb_duel_awaits_computer(self) && nb_code_is_known(guess)) {
        nb_game_model_guess_code(self->sides[NB_DUEL_BOTTOM], guess, NULL);
        end_turn(self, NB_DUEL_BOTTOM);
        think_ahead(self);
    }
}

static void set_target(NbDuel *self, guint index, NbCode secret)
{
    side_at(self, index)->secret = secret;
    load_model(self, index);
}

static void hide(NbDuel *self, NbCode secret)
{
    const guint actor = nb_duel_get_actor(self);

    self->draft = (NbSecretDraft){0};
    set_target(self, NB_DUEL_BOTTOM - actor, secret);
    if (!self->opponent->is_person) {
        set_target(self, NB_DUEL_TOP,
                   nb_secret_source_deal(self->context->secrets, self->live.game->rules));
    }
    think_ahead(self);
    note_change(self);
    g_signal_emit(self, signals[HIDDEN], 0, actor);
}

static void marked_cb(NbDuel *self)
{
    read_model(self, NB_DUEL_TOP);
    read_model(self, NB_DUEL_BOTTOM);
    note_change(self);
}

static NbGameState *snapshot(NbMatch *match)
{
    return nb_live_game_snapshot(&NB_DUEL(match)->live);
}

static void give_up(NbMatch *match)
{
    g_autoptr(NbRecord) record = finish(NB_DUEL(match), NB_OUTCOME_GAVE_UP);

    nb_match_emit_changed(match);
    g_signal_emit(match, signals[FINISHED], 0, record);
}

static gboolean set_paused(NbMatch *match, gboolean paused)
{
    return nb_live_game_set_paused(&NB_DUEL(match)->live, paused);
}

static void match_init(NbMatchInterface *iface)
{
    iface->snapshot = snapshot;
    iface->give_up = give_up;
    iface->set_paused = set_paused;
}

static void finalize(GObject *object)
{
    NbDuel *self = NB_DUEL(object);

    g_clear_object(&self->computer);
    g_clear_object(&self->sides[NB_DUEL_TOP]);
    g_clear_object(&self->sides[NB_DUEL_BOTTOM]);
    nb_live_game_clear(&self->live);
    G_OBJECT_CLASS(nb_duel_parent_class)->finalize(object);
}

static guint new_signal(const char *name, GType first, GType second)
{
    return g_signal_new(name, NB_TYPE_DUEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        (guint)(first != G_TYPE_NONE) + (second != G_TYPE_NONE), first, second);
}

static void nb_duel_class_init(NbDuelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    signals[STARTED] = new_signal("started", G_TYPE_NONE, G_TYPE_NONE);
    signals[HIDDEN] = new_signal("hidden", G_TYPE_UINT, G_TYPE_NONE);
    signals[JUDGED] = new_signal("judged", G_TYPE_UINT, NB_TYPE_TURN);
    signals[FINISHED] = new_signal("finished", NB_TYPE_RECORD, G_TYPE_NONE);
}

static void nb_duel_init(NbDuel *self)
{
    self->computer = nb_computer_player_new();
    g_signal_connect_object(self->computer, "ready", G_CALLBACK(let_computer_play), self,
                            G_CONNECT_SWAPPED);
}

NbDuel *nb_duel_new(const NbModeContext *context)
{
    NbDuel *self = g_object_new(NB_TYPE_DUEL, NULL);

    self->context = context;
    self->live = nb_live_game_empty(context->time);
    for (guint i = 0; i < NB_DUEL_SIDES; i++) {
        self->sides[i] = nb_game_model_new(NULL, context->time);
        g_signal_connect_object(self->sides[i], "marked", G_CALLBACK(marked_cb), self,
                                G_CONNECT_SWAPPED);
    }
    return self;
}

void nb_duel_restore(NbDuel *self, const NbGameState *game)
{
    g_return_if_fail(nb_duel_rules_accept(game));

    nb_live_game_take(&self->live, nb_game_state_copy(game));
    self->opponent = nb_opponent_read_text(game->mode_text, &self->seed);
    self->draft = (NbSecretDraft){0};
    load_model(self, NB_DUEL_TOP);
    load_model(self, NB_DUEL_BOTTOM);
    think_ahead(self);
    note_change(self);
    g_signal_emit(self, signals[STARTED], 0);
    let_computer_play(self);
}

NbSecretDraft *nb_duel_get_draft(NbDuel *self)
{
    return &self->draft;
}

gboolean nb_duel_hide_draft(NbDuel *self, GError **error)
{
    NbCode secret;

    g_return_val_if_fail(nb_duel_get_stage(self) == NB_DUEL_HIDING, FALSE);

    if (!nb_secret_draft_take(&self->draft, self->live.game->rules, &secret, error)) {
        return FALSE;
    }
    hide(self, secret);
    return TRUE;
}

void nb_duel_hide_random(NbDuel *self)
{
    g_return_if_fail(nb_duel_get_stage(self) == NB_DUEL_HIDING);

    hide(self,
         nb_code_draw(self->live.game->rules, nb_secret_source_get_rand(self->context->secrets)));
}

gboolean nb_duel_guess(NbDuel *self, const char *text, GError **error)
{
    const guint actor = nb_duel_get_actor(self);

    if (nb_duel_get_stage(self) != NB_DUEL_GUESSING || is_computer(self, actor)) {
        g_set_error_literal(error, NB_DUEL_ERROR, NB_DUEL_ERROR_OUT_OF_TURN,
                            _("It is not your turn to throw."));
        return FALSE;
    }
    if (!nb_game_model_guess(self->sides[actor], text, error)) {
        return FALSE;
    }
    end_turn(self, actor);
    let_computer_play(self);
    return TRUE;
}

NbRules nb_duel_get_rules(const NbDuel *self)
{
    return self->live.game->rules;
}

const NbOpponent *nb_duel_get_opponent(const NbDuel *self)
{
    return self->opponent;
}

NbDuelStage nb_duel_get_stage(const NbDuel *self)
{
    return nb_duel_rules_stage(self->live.game);
}

guint nb_duel_get_actor(const NbDuel *self)
{
    return nb_duel_rules_actor(self->live.game);
}

gboolean nb_duel_awaits_computer(const NbDuel *self)
{
    return nb_duel_get_stage(self) == NB_DUEL_GUESSING &&
           is_computer(self, nb_duel_get_actor(self));
}

NbGameModel *nb_duel_get_side(const NbDuel *self, guint side)
{
    return self->sides[side];
}

NbCode nb_duel_get_open_target(const NbDuel *self, guint side)
{
    if (nb_duel_get_stage(self) == NB_DUEL_OVER || is_computer(self, side)) {
        return side_at(self, side)->secret;
    }
    return nb_game_model_get_secret(self->sides[side]);
}
