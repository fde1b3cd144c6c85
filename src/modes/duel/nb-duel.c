#include "modes/duel/nb-duel.h"

#include "core/nb-game-private.h"
#include "core/nb-signal.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

/* The duel's state is the truth. The models judge and keep notes for it, and their sides are copied
 * back. */
struct _NbDuel {
    NbGame parent_instance;
    const NbModeContext *context;
    NbGameModel *sides[NB_DUEL_SIDES];
    const NbOpponent *opponent;
    guint32 seed;
    NbComputerPlayer *computer;
    NbSecretDraft draft;
};

G_DEFINE_FINAL_TYPE(NbDuel, nb_duel, NB_TYPE_GAME)
G_DEFINE_QUARK(nb_duel_error_quark, nb_duel_error)

enum { HIDDEN, JUDGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static NbGameState *state_of(NbDuel *self)
{
    return nb_game_peek_state(NB_GAME(self));
}

static NbSide *side_at(NbDuel *self, guint index)
{
    return nb_game_state_get_side(state_of(self), index);
}

static gboolean is_computer(NbDuel *self, guint index)
{
    return index == NB_DUEL_BOTTOM && !self->opponent->is_person;
}

static void load_model(NbDuel *self, guint index)
{
    g_autoptr(NbGameState) hunt =
        nb_game_state_new(NULL, NULL, state_of(self)->rules, state_of(self)->date);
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
    const NbGameState *hunt = nb_game_peek_state(NB_GAME(self->sides[index]));
    const NbSide *side = nb_game_state_get_side(hunt, 0);

    g_array_unref(side_at(self, index)->turns);
    side_at(self, index)->turns = g_array_copy(side->turns);
    side_at(self, index)->notes = side->notes;
}

static void end_turn(NbDuel *self, guint index)
{
    GListModel *turns = nb_game_model_get_turns(self->sides[index]);
    g_autoptr(NbTurn) turn = g_list_model_get_item(turns, g_list_model_get_n_items(turns) - 1);
    g_autoptr(NbRecord) record = NULL;

    read_model(self, index);
    if (nb_duel_rules_outcome(state_of(self)) != NB_OUTCOME_UNFINISHED) {
        nb_computer_player_stop(self->computer);
        record = nb_game_finish(NB_GAME(self), nb_duel_rules_outcome(state_of(self)));
    }
    nb_game_tell_changed(NB_GAME(self));
    g_signal_emit(self, signals[JUDGED], 0, index, turn);
    nb_game_tell_finished(NB_GAME(self), record);
}

/* The computer thinks during the player's turn, so that it seldom keeps anyone waiting. */
static void think_ahead(NbDuel *self)
{
    const NbComputerSetup setup = {state_of(self)->rules, self->opponent->level, self->seed};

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
                   nb_secret_source_deal(self->context->secrets, state_of(self)->rules));
    }
    think_ahead(self);
    nb_game_tell_changed(NB_GAME(self));
    g_signal_emit(self, signals[HIDDEN], 0, actor);
}

static void marked_cb(NbDuel *self)
{
    read_model(self, NB_DUEL_TOP);
    read_model(self, NB_DUEL_BOTTOM);
    nb_game_tell_changed(NB_GAME(self));
}

static void give_up(NbGame *game)
{
    nb_computer_player_stop(NB_DUEL(game)->computer);
    NB_GAME_CLASS(nb_duel_parent_class)->give_up(game);
}

static void finalize(GObject *object)
{
    NbDuel *self = NB_DUEL(object);

    g_clear_object(&self->computer);
    g_clear_object(&self->sides[NB_DUEL_TOP]);
    g_clear_object(&self->sides[NB_DUEL_BOTTOM]);
    G_OBJECT_CLASS(nb_duel_parent_class)->finalize(object);
}

static void nb_duel_class_init(NbDuelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_GAME_CLASS(klass)->give_up = give_up;
    signals[HIDDEN] = nb_signal_new(NB_TYPE_DUEL, "hidden", G_TYPE_UINT);
    signals[JUDGED] = g_signal_new("judged", NB_TYPE_DUEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_UINT, NB_TYPE_TURN);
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
    nb_game_set_up(NB_GAME(self), context->records, context->time);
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

    nb_game_take_state(NB_GAME(self), nb_game_state_copy(game));
    self->opponent = nb_opponent_read_text(game->mode_text, &self->seed);
    self->draft = (NbSecretDraft){0};
    load_model(self, NB_DUEL_TOP);
    load_model(self, NB_DUEL_BOTTOM);
    think_ahead(self);
    nb_game_tell_started(NB_GAME(self));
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

    if (!nb_secret_draft_take(&self->draft, state_of(self)->rules, &secret, error)) {
        return FALSE;
    }
    hide(self, secret);
    return TRUE;
}

void nb_duel_hide_random(NbDuel *self)
{
    g_return_if_fail(nb_duel_get_stage(self) == NB_DUEL_HIDING);

    hide(self,
         nb_code_draw(state_of(self)->rules, nb_secret_source_get_rand(self->context->secrets)));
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

const NbOpponent *nb_duel_get_opponent(NbDuel *self)
{
    return self->opponent;
}

NbDuelStage nb_duel_get_stage(NbDuel *self)
{
    return nb_duel_rules_stage(state_of(self));
}

guint nb_duel_get_actor(NbDuel *self)
{
    return nb_duel_rules_actor(state_of(self));
}

gboolean nb_duel_awaits_computer(NbDuel *self)
{
    return nb_duel_get_stage(self) == NB_DUEL_GUESSING &&
           is_computer(self, nb_duel_get_actor(self));
}

NbGameModel *nb_duel_get_side(NbDuel *self, guint side)
{
    return self->sides[side];
}

NbCode nb_duel_get_open_target(NbDuel *self, guint side)
{
    if (nb_duel_get_stage(self) == NB_DUEL_OVER || is_computer(self, side)) {
        return side_at(self, side)->secret;
    }
    return nb_game_model_get_secret(self->sides[side]);
}
