#include "modes/reverse/nb-reverse.h"

#include "core/nb-candidates.h"
#include "core/nb-game-check.h"
#include "core/nb-game-private.h"
#include "core/nb-input.h"
#include "core/nb-signal.h"
#include "modes/nb-computer-player.h"
#include "solver/nb-suspects.h"

struct _NbReverse {
    NbGame parent_instance;

    GListStore *turns;
    NbComputerPlayer *computer;
    NbComputerSetup setup;
    gboolean is_contradicted;
    NbCode told;
};

G_DEFINE_FINAL_TYPE(NbReverse, nb_reverse, NB_TYPE_GAME)

enum { ANSWERED, MOVED_ON, N_SIGNALS };
static guint signals[N_SIGNALS];

static NbGameState *state_of(NbReverse *self)
{
    return nb_game_peek_state(NB_GAME(self));
}

static GArray *answers_of(NbReverse *self)
{
    return nb_game_state_get_side(state_of(self), 0)->turns;
}

static void list_turns(NbReverse *self)
{
    const NbClues clues = nb_reverse_get_clues(self);

    g_list_store_remove_all(self->turns);
    for (guint i = 0; i < clues.count; i++) {
        g_autoptr(NbTurn) turn = nb_turn_new(NB_TURN_PLAYED, i + 1, clues.items[i]);

        g_list_store_append(self->turns, turn);
    }
}

static void move_on(NbReverse *self)
{
    g_signal_emit(self, signals[MOVED_ON], 0);
}

static NbCode find_hit(NbClues clues, NbRules rules)
{
    if (clues.count == 0 || !nb_result_is_win(clues.items[clues.count - 1].result, rules.length)) {
        return NB_CODE_UNKNOWN;
    }
    return clues.items[clues.count - 1].guess;
}

/* Draws the consequence of the answers as they now stand. */
static void settle(NbReverse *self)
{
    const NbClues clues = nb_reverse_get_clues(self);
    const NbCode hit = find_hit(clues, state_of(self)->rules);
    g_autoptr(GArray) candidates = nb_candidates_list(state_of(self)->rules, clues);
    g_autoptr(NbRecord) record = NULL;

    nb_computer_player_stop(self->computer);
    self->is_contradicted = candidates->len == 0;
    self->told = NB_CODE_UNKNOWN;
    if (self->is_contradicted) {
        self->told = hit;
    } else if (nb_code_is_known(hit)) {
        nb_game_state_get_side(state_of(self), 0)->secret = hit;
        record = nb_game_finish(NB_GAME(self), NB_OUTCOME_WON);
    } else {
        nb_computer_player_think(self->computer, self->setup, clues);
    }
    list_turns(self);
    nb_game_tell_changed(NB_GAME(self));
    nb_game_tell_finished(NB_GAME(self), record);
}

static void set_answer(NbReverse *self, guint index, NbResult result)
{
    g_array_index(answers_of(self), NbClue, index).result = result;
    if (nb_result_is_win(result, state_of(self)->rules.length)) {
        g_array_set_size(answers_of(self), index + 1);
    }
}

static void give_up(NbGame *game)
{
    nb_computer_player_stop(NB_REVERSE(game)->computer);
    NB_GAME_CLASS(nb_reverse_parent_class)->give_up(game);
    move_on(NB_REVERSE(game));
}

static void finalize(GObject *object)
{
    NbReverse *self = NB_REVERSE(object);

    g_clear_object(&self->computer);
    g_clear_object(&self->turns);
    G_OBJECT_CLASS(nb_reverse_parent_class)->finalize(object);
}

static void nb_reverse_class_init(NbReverseClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_GAME_CLASS(klass)->give_up = give_up;

    signals[ANSWERED] = nb_signal_new(NB_TYPE_REVERSE, "answered", NB_TYPE_TURN);
    signals[MOVED_ON] = nb_signal_new(NB_TYPE_REVERSE, "moved-on", G_TYPE_NONE);
}

static void nb_reverse_init(NbReverse *self)
{
    self->turns = g_list_store_new(NB_TYPE_TURN);
    self->computer = nb_computer_player_new();
    g_signal_connect_object(self->computer, "ready", G_CALLBACK(move_on), self, G_CONNECT_SWAPPED);
}

NbReverse *nb_reverse_new(const NbModeContext *context)
{
    NbReverse *self = g_object_new(NB_TYPE_REVERSE, NULL);

    nb_game_set_up(NB_GAME(self), context->records, context->time);
    return self;
}

void nb_reverse_restore(NbReverse *self, const NbGameState *game)
{
    g_return_if_fail(game->outcome == NB_OUTCOME_UNFINISHED);

    nb_game_take_state(NB_GAME(self), nb_game_state_copy(game));
    self->setup = (NbComputerSetup){.rules = game->rules, .level = NB_LEVEL_ACE};
    nb_computer_player_read_seed(game->mode_text, &self->setup.seed);
    settle(self);
    nb_game_tell_started(NB_GAME(self));
    move_on(self);
}

gboolean nb_reverse_answer(NbReverse *self, guint index, NbResult result, GError **error)
{
    const NbClue asked = {.guess = nb_reverse_get_guess(self)};
    g_autoptr(NbTurn) turn = NULL;

    g_return_val_if_fail(nb_reverse_get_stage(self) != NB_REVERSE_OVER, FALSE);
    g_return_val_if_fail(index < answers_of(self)->len + (guint)nb_code_is_known(asked.guess),
                         FALSE);

    if (!nb_game_check_result(state_of(self)->rules, result, error)) {
        return FALSE;
    }
    if (index == answers_of(self)->len) {
        g_array_append_val(answers_of(self), asked);
    }
    set_answer(self, index, result);
    settle(self);
    turn = g_list_model_get_item(G_LIST_MODEL(self->turns), index);
    g_signal_emit(self, signals[ANSWERED], 0, turn);
    move_on(self);
    return TRUE;
}

gboolean nb_reverse_tell(NbReverse *self, const char *text, GError **error)
{
    g_return_val_if_fail(nb_reverse_get_stage(self) == NB_REVERSE_CONTRADICTED, FALSE);

    if (!nb_input_read_code(state_of(self)->rules, text, -1, &self->told, error)) {
        return FALSE;
    }
    move_on(self);
    return TRUE;
}

void nb_reverse_mend(NbReverse *self)
{
    g_return_if_fail(nb_reverse_get_stage(self) == NB_REVERSE_CONTRADICTED);
    g_return_if_fail(nb_code_is_known(self->told));

    for (guint i = 0; i < answers_of(self)->len; i++) {
        set_answer(self, i, nb_code_judge(self->told, nb_reverse_get_clues(self).items[i].guess));
    }
    settle(self);
    move_on(self);
}

NbCode nb_reverse_get_told(NbReverse *self)
{
    return self->told;
}

static GArray *list_broken(NbClues clues, NbCode secret)
{
    GArray *broken = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < clues.count; i++) {
        if (!nb_clue_fits(clues.items[i], secret)) {
            g_array_append_val(broken, i);
        }
    }
    return broken;
}

GArray *nb_reverse_list_doubts(NbReverse *self)
{
    if (nb_code_is_known(self->told)) {
        return list_broken(nb_reverse_get_clues(self), self->told);
    }
    return nb_suspects_list(state_of(self)->rules, nb_reverse_get_clues(self));
}

NbReverseStage nb_reverse_get_stage(NbReverse *self)
{
    if (state_of(self)->outcome != NB_OUTCOME_UNFINISHED) {
        return NB_REVERSE_OVER;
    }
    if (self->is_contradicted) {
        return NB_REVERSE_CONTRADICTED;
    }
    if (nb_code_is_known(nb_reverse_get_guess(self))) {
        return NB_REVERSE_ASKING;
    }
    return NB_REVERSE_THINKING;
}

NbCode nb_reverse_get_guess(NbReverse *self)
{
    return nb_computer_player_get_guess(self->computer);
}

NbClues nb_reverse_get_clues(NbReverse *self)
{
    return nb_clues_of_array(answers_of(self));
}

GListModel *nb_reverse_get_turns(NbReverse *self)
{
    return G_LIST_MODEL(self->turns);
}
