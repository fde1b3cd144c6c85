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
    NbDuelist *duelists[NB_DUEL_SIDES];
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

static NbDuelistClass *class_of(NbDuel *self, guint index)
{
    return NB_DUELIST_GET_CLASS(self->duelists[index]);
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
                          (NbGuessPolicy){.counts_repeats = class_of(self, index)->is_computer});
}

static const NbSide *side_of_model(NbGameModel *model)
{
    return nb_game_state_get_side(nb_game_peek_state(NB_GAME(model)), 0);
}

/* A side thinks during the other's turn, so that it seldom keeps anyone waiting. */
static void prepare(NbDuel *self, guint index)
{
    if (nb_duel_get_stage(self) == NB_DUEL_GUESSING && !nb_side_has_won(side_at(self, index))) {
        class_of(self, index)
            ->prepare(self->duelists[index], nb_clues_of_array(side_at(self, index)->turns));
    }
}

static void end_turn(NbDuel *self, guint index)
{
    GListModel *turns = nb_game_model_get_turns(self->sides[index]);
    g_autoptr(NbTurn) turn = g_list_model_get_item(turns, g_list_model_get_n_items(turns) - 1);
    g_autoptr(NbRecord) record = NULL;

    g_array_unref(side_at(self, index)->turns);
    side_at(self, index)->turns = g_array_copy(side_of_model(self->sides[index])->turns);
    if (nb_duel_rules_outcome(state_of(self)) != NB_OUTCOME_UNFINISHED) {
        record = nb_game_finish(NB_GAME(self), nb_duel_rules_outcome(state_of(self)));
    }
    prepare(self, index);
    nb_game_tell_changed(NB_GAME(self));
    g_signal_emit(self, signals[JUDGED], 0, index, turn);
    nb_game_tell_finished(NB_GAME(self), record);
}

static void take_ready_guess(NbDuel *self)
{
    const guint actor = nb_duel_get_actor(self);
    const NbCode guess = class_of(self, actor)->get_guess(self->duelists[actor]);

    if (nb_duel_get_stage(self) == NB_DUEL_GUESSING && nb_code_is_known(guess)) {
        nb_game_model_guess_code(self->sides[actor], guess, NULL);
        end_turn(self, actor);
        take_ready_guess(self);
    }
}

static void seat(NbDuel *self, guint index, NbDuelist *duelist)
{
    g_clear_object(&self->duelists[index]);
    self->duelists[index] = duelist;
    g_signal_connect_object(duelist, "ready", G_CALLBACK(take_ready_guess), self,
                            G_CONNECT_SWAPPED);
    load_model(self, index);
    prepare(self, index);
}

static void set_target(NbDuel *self, guint index, NbCode secret)
{
    side_at(self, index)->secret = secret;
    load_model(self, index);
}

static void hide(NbDuel *self, NbCode secret)
{
    const guint actor = nb_duel_get_actor(self);
    const guint other = NB_DUEL_BOTTOM - actor;

    self->draft = (NbSecretDraft){0};
    set_target(self, other, secret);
    if (nb_duel_get_stage(self) == NB_DUEL_HIDING) {
        set_target(
            self, actor,
            class_of(self, other)->choose_secret(self->duelists[other], self->context->secrets));
    }
    prepare(self, NB_DUEL_TOP);
    prepare(self, NB_DUEL_BOTTOM);
    nb_game_tell_changed(NB_GAME(self));
    g_signal_emit(self, signals[HIDDEN], 0, actor);
}

/* However the notes changed, the duel is stored. Its turns come by end_turn(). */
static void side_changed_cb(NbDuel *self, NbGameModel *model)
{
    NbSide *side = side_at(self, model == self->sides[NB_DUEL_BOTTOM]);

    if (memcmp(&side->notes, &side_of_model(model)->notes, sizeof side->notes) != 0) {
        side->notes = side_of_model(model)->notes;
        nb_game_tell_changed(NB_GAME(self));
    }
}

static void finalize(GObject *object)
{
    NbDuel *self = NB_DUEL(object);

    g_clear_object(&self->duelists[NB_DUEL_TOP]);
    g_clear_object(&self->duelists[NB_DUEL_BOTTOM]);
    g_clear_object(&self->sides[NB_DUEL_TOP]);
    g_clear_object(&self->sides[NB_DUEL_BOTTOM]);
    G_OBJECT_CLASS(nb_duel_parent_class)->finalize(object);
}

static void nb_duel_class_init(NbDuelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    signals[HIDDEN] = nb_signal_new(NB_TYPE_DUEL, "hidden", G_TYPE_UINT);
    signals[JUDGED] = g_signal_new("judged", NB_TYPE_DUEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_UINT, NB_TYPE_TURN);
}

static void nb_duel_init(G_GNUC_UNUSED NbDuel *self) {}

NbDuel *nb_duel_new(const NbModeContext *context)
{
    NbDuel *self = g_object_new(NB_TYPE_DUEL, NULL);

    self->context = context;
    nb_game_set_up(NB_GAME(self), context->records, context->time);
    for (guint i = 0; i < NB_DUEL_SIDES; i++) {
        self->sides[i] = nb_game_model_new(NULL, context->time);
        g_signal_connect_object(self->sides[i], "changed", G_CALLBACK(side_changed_cb), self,
                                G_CONNECT_SWAPPED);
    }
    return self;
}

void nb_duel_restore(NbDuel *self, const NbGameState *game)
{
    guint32 seed = 0;

    g_return_if_fail(nb_duel_rules_accept(game));

    nb_game_take_state(NB_GAME(self), nb_game_state_copy(game));
    self->opponent = nb_opponent_read_text(game->mode_text, &seed);
    self->draft = (NbSecretDraft){0};
    seat(self, NB_DUEL_TOP, nb_duelist_new_person());
    seat(self, NB_DUEL_BOTTOM, nb_opponent_new_duelist(self->opponent, game->rules, seed));
    nb_game_tell_started(NB_GAME(self));
    take_ready_guess(self);
}

void nb_duel_seat(NbDuel *self, guint side, NbDuelist *duelist)
{
    seat(self, side, g_object_ref(duelist));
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

    if (nb_duel_get_stage(self) != NB_DUEL_GUESSING || !nb_duel_is_at_keyboard(self, actor)) {
        g_set_error_literal(error, NB_DUEL_ERROR, NB_DUEL_ERROR_OUT_OF_TURN,
                            _("It is not your turn to throw."));
        return FALSE;
    }
    if (!nb_game_model_guess(self->sides[actor], text, error)) {
        return FALSE;
    }
    end_turn(self, actor);
    take_ready_guess(self);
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

gboolean nb_duel_is_at_keyboard(NbDuel *self, guint side)
{
    return class_of(self, side)->is_at_keyboard;
}

gboolean nb_duel_shares_keyboard(NbDuel *self)
{
    return nb_duel_is_at_keyboard(self, NB_DUEL_TOP) &&
           nb_duel_is_at_keyboard(self, NB_DUEL_BOTTOM);
}

gboolean nb_duel_awaits_computer(NbDuel *self)
{
    return nb_duel_get_stage(self) == NB_DUEL_GUESSING &&
           class_of(self, nb_duel_get_actor(self))->is_computer;
}

NbGameModel *nb_duel_get_side(NbDuel *self, guint side)
{
    return self->sides[side];
}

NbCode nb_duel_get_open_target(NbDuel *self, guint side)
{
    if (nb_duel_get_stage(self) == NB_DUEL_OVER || class_of(self, side)->is_computer) {
        return side_at(self, side)->secret;
    }
    return nb_game_model_get_secret(self->sides[side]);
}
