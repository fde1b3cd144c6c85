#include "core/nb-game-model.h"

#include "core/nb-game-private.h"
#include "core/nb-input.h"
#include "core/nb-properties.h"
#include "core/nb-signal.h"

#include <glib/gi18n.h>

struct _NbGameModel {
    NbGame parent_instance;
    NbGuessPolicy policy;
    GListStore *turns;
    GArray *earlier_notes; /* NbNotes: what undo goes back through */
};

G_DEFINE_FINAL_TYPE(NbGameModel, nb_game_model, NB_TYPE_GAME)
G_DEFINE_QUARK(nb_game_error_quark, nb_game_error)

enum { JUDGED, NOTED, N_SIGNALS };
static guint signals[N_SIGNALS];

static NbGameState *state_of(NbGameModel *self)
{
    return nb_game_peek_state(NB_GAME(self));
}

static NbSide *side_of(NbGameModel *self)
{
    return nb_game_state_get_side(state_of(self), 0);
}

static gboolean earns_hint(const NbGameModel *self, guint inning)
{
    return !self->policy.withholds_hints || inning <= self->policy.hinted_turns;
}

static NbTurn *new_played_turn(const NbGameModel *self, guint inning, NbClue clue)
{
    if (earns_hint(self, inning) || nb_result_is_win(clue.result, clue.guess.length)) {
        return nb_turn_new(NB_TURN_PLAYED, inning, clue);
    }
    return nb_turn_new(NB_TURN_WRONG, inning, (NbClue){.guess = clue.guess});
}

/* In one change, so that a list that shows them is built once. */
static void list_turns(NbGameModel *self, NbClues given, NbClues played)
{
    g_autoptr(GPtrArray) turns = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < given.count; i++) {
        g_ptr_array_add(turns, nb_turn_new(NB_TURN_GIVEN, i + 1, given.items[i]));
    }
    for (guint i = 0; i < played.count; i++) {
        g_ptr_array_add(turns, new_played_turn(self, i + 1, played.items[i]));
    }
    g_list_store_splice(self->turns, 0, 0, turns->pdata, turns->len);
}

static void update_properties(NbGameModel *self)
{
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->turns));
    g_autoptr(NbTurn) last = g_list_model_get_item(G_LIST_MODEL(self->turns), count - 1);
    const NbCodeText digits = nb_code_spaced(nb_game_model_get_secret(self));
    const guint attempts = nb_game_model_get_attempts(self);
    guint inning = attempts + 1;
    const char *secret = NULL;

    if (nb_game_is_over(NB_GAME(self))) {
        inning = attempts;
        secret = digits.str;
    }
    g_object_set(self, "attempts", attempts, "inning", inning, "inning-limit",
                 self->policy.inning_limit, "last-turn", last, "secret", secret, "won",
                 nb_game_get_outcome(NB_GAME(self)) == NB_OUTCOME_WON, NULL);
}

static void take_game(NbGameModel *self, NbGameState *game, NbGuessPolicy policy)
{
    nb_game_take_state(NB_GAME(self), game);
    self->policy = policy;
    g_array_set_size(self->earlier_notes, 0);
    g_list_store_remove_all(self->turns);
    list_turns(self, nb_clues_of_array(side_of(self)->given),
               nb_clues_of_array(side_of(self)->turns));
    update_properties(self);
    g_signal_emit(self, signals[NOTED], 0);
    nb_game_tell_started(NB_GAME(self));
}

static NbRecord *finish_if_decided(NbGameModel *self, NbResult result)
{
    if (nb_result_is_win(result, state_of(self)->rules.length)) {
        return nb_game_finish(NB_GAME(self), NB_OUTCOME_WON);
    }
    if (nb_game_model_get_attempts(self) == self->policy.inning_limit) {
        return nb_game_finish(NB_GAME(self), NB_OUTCOME_LOST);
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
            self->policy.swap_secret(state_of(self)->rules, nb_clues_of_array(clues), guess);
    }
    clue = nb_clue_judge(side->secret, guess);
    g_array_append_val(side->turns, clue);
    return new_played_turn(self, side->turns->len, clue);
}

static void play(NbGameModel *self, NbCode guess)
{
    g_autoptr(NbTurn) turn = judge(self, guess);
    g_autoptr(NbRecord) record = finish_if_decided(self, nb_turn_get_clue(turn).result);

    g_list_store_append(self->turns, turn);
    update_properties(self);
    nb_game_tell_changed(NB_GAME(self));
    g_signal_emit(self, signals[JUDGED], 0, turn);
    nb_game_tell_finished(NB_GAME(self), record);
}

static gboolean check_unfinished(NbGameModel *self, GError **error)
{
    if (nb_game_is_over(NB_GAME(self))) {
        g_set_error_literal(error, NB_GAME_ERROR, NB_GAME_ERROR_OVER, _("This game is over."));
        return FALSE;
    }
    return TRUE;
}

static gboolean check_room(NbGameModel *self, GError **error)
{
    if (nb_game_model_get_attempts(self) >= NB_MAX_GUESSES) {
        g_set_error(error, NB_GAME_ERROR, NB_GAME_ERROR_TOO_LONG,
                    _("A game takes at most %d guesses. Give up, or start a new game."),
                    NB_MAX_GUESSES);
        return FALSE;
    }
    return TRUE;
}

static gboolean check_untried(NbGameModel *self, NbCode guess, GError **error)
{
    const int earlier = nb_clues_find_guess(nb_clues_of_array(side_of(self)->turns), guess);

    if (earlier >= 0) {
        g_set_error(error, NB_GAME_ERROR, NB_GAME_ERROR_REPEATED,
                    _("You already threw that number in inning %d."), earlier + 1);
        return FALSE;
    }
    return TRUE;
}

/* A game that counts repeats may be endless, so its turns are not searched. */
static gboolean check_allowed(NbGameModel *self, NbCode guess, GError **error)
{
    return self->policy.counts_repeats ||
           (check_room(self, error) && check_untried(self, guess, error));
}

static void finalize(GObject *object)
{
    g_clear_object(&NB_GAME_MODEL(object)->turns);
    g_array_unref(NB_GAME_MODEL(object)->earlier_notes);
    G_OBJECT_CLASS(nb_game_model_parent_class)->finalize(object);
}

static void nb_game_model_class_init(NbGameModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_INSTALL_PROPERTIES(klass, {"attempts", G_TYPE_UINT}, {"inning", G_TYPE_UINT},
                          {"inning-limit", G_TYPE_UINT}, {"last-turn", NB_TYPE_TURN},
                          {"secret", G_TYPE_STRING}, {"won", G_TYPE_BOOLEAN});
    signals[JUDGED] = nb_signal_new(NB_TYPE_GAME_MODEL, "judged", NB_TYPE_TURN);
    signals[NOTED] = nb_signal_new(NB_TYPE_GAME_MODEL, "noted", G_TYPE_NONE);
}

static void nb_game_model_init(NbGameModel *self)
{
    self->turns = g_list_store_new(NB_TYPE_TURN);
    self->earlier_notes = g_array_new(FALSE, FALSE, sizeof(NbNotes));
    g_signal_connect(self, "notify::outcome", G_CALLBACK(update_properties), NULL);
}

NbGameModel *nb_game_model_new(NbRecordList *records, const NbTimeSource *time)
{
    NbGameModel *self = g_object_new(NB_TYPE_GAME_MODEL, NULL);

    nb_game_set_up(NB_GAME(self), records, time);
    return self;
}

void nb_game_model_start(NbGameModel *self, const NbSetup *setup)
{
    g_autoptr(GDateTime) now = nb_time_source_now(nb_game_get_clock(NB_GAME(self))->time);
    NbGameState *game = NULL;

    g_return_if_fail(nb_rules_are_valid(setup->rules));
    g_return_if_fail(nb_code_obeys(setup->secret, setup->rules));

    game = nb_game_state_new(setup->mode, setup->mode_text, setup->rules, now);
    game->is_practice = setup->is_practice;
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

gboolean nb_game_model_read_guess(NbGameModel *self, const char *text, NbCode *guess,
                                  GError **error)
{
    return check_unfinished(self, error) &&
           nb_input_read_code(state_of(self)->rules, text, -1, guess, error) &&
           check_allowed(self, *guess, error);
}

gboolean nb_game_model_guess(NbGameModel *self, const char *text, GError **error)
{
    NbCode guess;

    if (!nb_game_model_read_guess(self, text, &guess, error)) {
        return FALSE;
    }
    play(self, guess);
    return TRUE;
}

gboolean nb_game_model_guess_code(NbGameModel *self, NbCode guess, GError **error)
{
    g_return_val_if_fail(nb_code_obeys(guess, state_of(self)->rules), FALSE);

    if (!check_unfinished(self, error) || !check_allowed(self, guess, error)) {
        return FALSE;
    }
    play(self, guess);
    return TRUE;
}

static void set_notes(NbGameModel *self, NbNotes notes)
{
    side_of(self)->notes = notes;
    nb_game_tell_changed(NB_GAME(self));
    g_signal_emit(self, signals[NOTED], 0);
}

static gboolean change_notes(NbGameModel *self, const NbNotes *notes)
{
    if (nb_game_is_over(NB_GAME(self)) ||
        memcmp(notes, &side_of(self)->notes, sizeof *notes) == 0) {
        return FALSE;
    }
    g_array_append_val(self->earlier_notes, side_of(self)->notes);
    set_notes(self, *notes);
    return TRUE;
}

static gboolean has_digit(NbGameModel *self, guint digit)
{
    return digit >= nb_rules_lowest_digit(state_of(self)->rules) && digit < NB_DIGIT_COUNT;
}

gboolean nb_game_model_cycle_mark(NbGameModel *self, guint digit)
{
    NbNotes notes = side_of(self)->notes;

    if (has_digit(self, digit)) {
        nb_notes_cycle(&notes, digit);
    }
    return change_notes(self, &notes);
}

gboolean nb_game_model_cycle_place(NbGameModel *self, guint place, guint digit)
{
    NbNotes notes = side_of(self)->notes;

    if (has_digit(self, digit) && place < state_of(self)->rules.length) {
        nb_notes_cycle_place(&notes, place, digit);
    }
    return change_notes(self, &notes);
}

gboolean nb_game_model_add_notes(NbGameModel *self, const NbNotes *more)
{
    NbNotes notes = side_of(self)->notes;

    nb_notes_add(&notes, more, state_of(self)->rules);
    return change_notes(self, &notes);
}

gboolean nb_game_model_undo_note(NbGameModel *self)
{
    GArray *earlier = self->earlier_notes;

    if (nb_game_is_over(NB_GAME(self)) || earlier->len == 0) {
        return FALSE;
    }
    set_notes(self, g_array_index(earlier, NbNotes, earlier->len - 1));
    g_array_set_size(earlier, earlier->len - 1);
    return TRUE;
}

const NbNotes *nb_game_model_get_notes(NbGameModel *self)
{
    return &side_of(self)->notes;
}

void nb_game_model_count_advice(NbGameModel *self)
{
    if (!nb_game_is_over(NB_GAME(self))) {
        side_of(self)->advice_used++;
        nb_game_tell_changed(NB_GAME(self));
    }
}

guint nb_game_model_get_attempts(NbGameModel *self)
{
    return nb_game_state_count_attempts(state_of(self));
}

gboolean nb_game_model_is_coached(NbGameModel *self)
{
    return nb_game_state_is_coached(state_of(self));
}

NbCode nb_game_model_get_secret(NbGameModel *self)
{
    if (!nb_game_is_over(NB_GAME(self))) {
        return NB_CODE_UNKNOWN;
    }
    return side_of(self)->secret;
}

GListModel *nb_game_model_get_turns(NbGameModel *self)
{
    return G_LIST_MODEL(self->turns);
}

GArray *nb_game_model_list_clues(NbGameModel *self)
{
    GArray *clues = nb_side_list_clues(side_of(self));

    if (!earns_hint(self, nb_game_model_get_attempts(self))) {
        g_array_set_size(clues, nb_game_model_count_given(self) + self->policy.hinted_turns);
    }
    return clues;
}

guint nb_game_model_count_given(NbGameModel *self)
{
    return side_of(self)->given->len;
}
