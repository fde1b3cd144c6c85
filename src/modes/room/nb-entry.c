#include "modes/room/nb-entry-private.h"

#include "core/nb-candidates.h"
#include "core/nb-game-private.h"
#include "modes/nb-stars.h"
#include "modes/room/nb-round.h"

#include <glib/gi18n.h>
#include <math.h>

/* With one candidate left a runner is close to home, and not yet there. */
static const double furthest_run = 0.9;

NbEntry *nb_entry_new(NbRound *round, const NbGuest *guest)
{
    NbEntry *self = g_new0(NbEntry, 1);

    self->round = round;
    self->guest = guest;
    self->given = g_array_new(FALSE, FALSE, sizeof(NbClue));
    return self;
}

void nb_entry_free(gpointer entry)
{
    NbEntry *self = entry;

    if (self->model != NULL) {
        g_signal_handlers_disconnect_by_data(self->model, self);
    }
    g_clear_object(&self->model);
    g_clear_object(&self->duel);
    g_clear_object(&self->duelist);
    g_array_unref(self->given);
    g_free(self);
}

static void tell(NbEntry *self)
{
    self->round->changed(self->round->data, self);
}

static void take_model(NbEntry *self, NbGameModel *model)
{
    self->model = model;
    g_signal_connect_swapped(model, "noted", G_CALLBACK(tell), self);
}

static void begin_alone(NbEntry *self)
{
    NbGameModel *model = nb_game_model_new(NULL, self->round->context->time);
    const NbSetup setup = {
        .rules = self->round->setup.rules,
        .secret = self->target,
        .given = nb_clues_of_array(self->given),
        .policy = {.withholds_hints = self->round->setup.kind == NB_ROUND_PUZZLE},
    };

    nb_game_model_start(model, &setup);
    take_model(self, model);
}

static void take_side(NbEntry *self, NbDuel *duel)
{
    self->duel = g_object_ref(duel);
    self->duelist = nb_duelist_new_guest();
    nb_duel_seat(duel, self->side, self->duelist);
    take_model(self, g_object_ref(nb_duel_get_side(duel, self->side)));
}

/* The computer's seed is the same whenever the room is taken up, and so are its throws. */
static NbDuel *new_duel(const NbEntry *top, const NbOpponent *opponent)
{
    const NbRules rules = top->round->setup.rules;
    NbDuel *duel = nb_duel_new(top->round->context);
    g_autofree char *text = nb_opponent_dup_text(opponent, nb_code_index(rules, top->target));
    g_autoptr(GDateTime) now = nb_time_source_now(top->round->context->time);
    g_autoptr(NbGameState) state = nb_game_state_new("duel", text, rules, now);

    nb_game_state_add_side(state, top->target);
    nb_game_state_add_side(state, top->hidden);
    nb_duel_restore(duel, state);
    return duel;
}

static void begin_pair(NbEntry *top, NbEntry *bottom)
{
    g_autoptr(NbDuel) duel = NULL;

    top->target = bottom->hidden;
    bottom->target = top->hidden;
    duel = new_duel(top, nb_opponent_find("friend"));
    take_side(top, duel);
    take_side(bottom, duel);
}

static void begin_duel(NbEntry *self)
{
    g_autoptr(NbDuel) duel = NULL;

    if (self->rival == NULL) {
        duel = new_duel(self, NB_ROOM_CLUB);
        take_side(self, duel);
    } else if (self->side == NB_DUEL_TOP) {
        begin_pair(self, self->rival);
    } else {
        begin_pair(self->rival, self);
    }
}

static gboolean have_both_hidden(const NbEntry *self)
{
    return nb_code_is_known(self->hidden) &&
           (self->rival == NULL || nb_code_is_known(self->rival->hidden));
}

void nb_entry_begin(NbEntry *self)
{
    if (self->round->setup.kind != NB_ROUND_DUEL) {
        begin_alone(self);
    } else if (self->duel == NULL && have_both_hidden(self)) {
        begin_duel(self);
    }
}

void nb_entry_pair(NbEntry *top, NbEntry *bottom)
{
    top->rival = bottom;
    bottom->rival = top;
    bottom->side = NB_DUEL_BOTTOM;
}

const NbGuest *nb_entry_get_guest(const NbEntry *self)
{
    return self->guest;
}

const NbRound *nb_entry_get_round(const NbEntry *self)
{
    return self->round;
}

/* A duel waits for the bottom's last throw, unless that guest was removed. */
static gboolean is_decided(const NbEntry *self)
{
    if (self->duel != NULL && nb_game_is_over(NB_GAME(self->duel))) {
        return TRUE;
    }
    return nb_entry_is_home(self) && (self->rival == NULL || self->rival->guest->is_removed);
}

NbEntryStage nb_entry_get_stage(const NbEntry *self)
{
    if (self->round->is_over || is_decided(self)) {
        return NB_ENTRY_OVER;
    }
    if (self->model == NULL && !nb_code_is_known(self->hidden)) {
        return NB_ENTRY_HIDING;
    }
    if (self->model == NULL ||
        (self->duel != NULL && nb_duel_get_actor(self->duel) != self->side)) {
        return NB_ENTRY_WAITING;
    }
    return NB_ENTRY_THROWING;
}

NbGameModel *nb_entry_get_model(const NbEntry *self)
{
    return self->model;
}

NbClues nb_entry_get_turns(const NbEntry *self)
{
    if (self->model == NULL) {
        return (NbClues){0};
    }
    return nb_clues_of_array(
        nb_game_state_get_side(nb_game_peek_state(NB_GAME(self->model)), 0)->turns);
}

guint nb_entry_count_attempts(const NbEntry *self)
{
    return nb_entry_get_turns(self).count;
}

gboolean nb_entry_is_home(const NbEntry *self)
{
    return self->model != NULL && nb_game_get_outcome(NB_GAME(self->model)) == NB_OUTCOME_WON;
}

static guint count_candidates(const NbEntry *self)
{
    g_autoptr(GArray) candidates =
        nb_candidates_list(self->round->setup.rules, nb_entry_get_turns(self));

    return candidates->len;
}

double nb_entry_get_run(const NbEntry *self)
{
    guint candidates = self->candidates;

    if (nb_entry_is_home(self)) {
        return 1;
    }
    if (self->round->setup.kind == NB_ROUND_PUZZLE || nb_entry_count_attempts(self) == 0) {
        return 0;
    }
    if (candidates == 0) {
        candidates = count_candidates(self);
    }
    return furthest_run *
           (1 - log(candidates) / log(nb_rules_count_codes(self->round->setup.rules)));
}

/* A hit is never beaten, so it wins where the rival's last throw did not come. */
NbOutcome nb_entry_get_outcome(const NbEntry *self)
{
    const gboolean is_played_out = self->duel != NULL && nb_game_is_over(NB_GAME(self->duel));

    if (is_played_out && nb_game_get_outcome(NB_GAME(self->duel)) == NB_OUTCOME_DRAWN) {
        return NB_OUTCOME_DRAWN;
    }
    if (nb_entry_is_home(self) && nb_entry_get_stage(self) == NB_ENTRY_OVER) {
        return NB_OUTCOME_WON;
    }
    if (is_played_out) {
        return NB_OUTCOME_LOST;
    }
    return NB_OUTCOME_UNFINISHED;
}

static gboolean has_thrown_all(const NbEntry *self)
{
    return nb_entry_is_home(self) || nb_entry_get_stage(self) == NB_ENTRY_OVER;
}

NbCode nb_entry_get_secret(const NbEntry *self)
{
    if (self->model == NULL || !has_thrown_all(self)) {
        return NB_CODE_UNKNOWN;
    }
    return self->target;
}

gboolean nb_entry_awaits_verdict(const NbEntry *self)
{
    return !self->verdict.is_made && nb_entry_count_attempts(self) > 0 && has_thrown_all(self);
}

NbEntryVerdict nb_entry_get_verdict(const NbEntry *self)
{
    return self->verdict;
}

guint nb_entry_count_stars(const NbEntry *self)
{
    return nb_stars_count((NbMerit){
        .is_done = nb_entry_is_home(self),
        .is_flawed = !self->verdict.is_made || self->verdict.costly_inning > 0,
    });
}

gboolean nb_entry_read_guess(const NbEntry *self, const char *text, NbCode *guess, GError **error)
{
    if (nb_entry_get_stage(self) == NB_ENTRY_OVER) {
        g_set_error_literal(error, NB_GAME_ERROR, NB_GAME_ERROR_OVER, _("This game is over."));
        return FALSE;
    }
    if (nb_entry_get_stage(self) != NB_ENTRY_THROWING) {
        g_set_error_literal(error, NB_DUEL_ERROR, NB_DUEL_ERROR_OUT_OF_TURN,
                            _("It is not your turn to throw."));
        return FALSE;
    }
    return nb_game_model_read_guess(self->model, text, guess, error);
}

void nb_entry_replay(NbEntry *self, NbCode guess)
{
    if (self->duel == NULL) {
        nb_game_model_guess_code(self->model, guess, NULL);
    } else {
        nb_duelist_hand_in(self->duelist, guess);
    }
}

void nb_entry_throw(NbEntry *self, NbCode guess)
{
    g_return_if_fail(nb_entry_get_stage(self) == NB_ENTRY_THROWING);

    nb_entry_replay(self, guess);
    if (self->candidates != 1) {
        self->candidates = count_candidates(self);
    }
    tell(self);
}

void nb_entry_hide(NbEntry *self, NbCode secret)
{
    g_return_if_fail(nb_entry_get_stage(self) == NB_ENTRY_HIDING);

    self->hidden = secret;
    if (!nb_code_is_known(secret)) {
        self->hidden = nb_code_draw(self->round->setup.rules,
                                    nb_secret_source_get_rand(self->round->context->secrets));
    }
    if (self->rival == NULL) {
        self->target =
            nb_secret_source_deal(self->round->context->secrets, self->round->setup.rules);
    }
    nb_entry_begin(self);
    tell(self);
}

NbCode nb_entry_get_hidden(const NbEntry *self)
{
    return self->hidden;
}

const NbEntry *nb_entry_get_rival(const NbEntry *self)
{
    return self->rival;
}

NbGameModel *nb_entry_get_rival_model(const NbEntry *self)
{
    if (self->duel == NULL) {
        return NULL;
    }
    return nb_duel_get_side(self->duel, NB_DUEL_BOTTOM - self->side);
}
