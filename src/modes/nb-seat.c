#include "modes/nb-seat.h"

#include "modes/daily/nb-day.h"

static gboolean has_same_id(const NbGameState *a, const NbGameState *b)
{
    return g_str_equal(a->id, b->id);
}

static void remember(NbSeat *self, const NbGameState *game)
{
    GPtrArray *results = self->context.results;

    if (self->mode->remembers_result && game->outcome != NB_OUTCOME_UNFINISHED &&
        !g_ptr_array_find_with_equal_func(results, game, (GEqualFunc)has_same_id, NULL)) {
        g_ptr_array_add(results, nb_game_state_copy(game));
    }
}

static void changed_cb(NbSeat *self)
{
    g_autoptr(NbGameState) game = nb_match_snapshot(self->match);

    self->has_game = TRUE;
    remember(self, game);
}

NbSeat *nb_seat_new(const NbMode *mode, NbModeContext context)
{
    NbSeat *self = g_new(NbSeat, 1);

    *self = (NbSeat){.mode = mode, .context = context};
    self->context.results = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);
    self->match = mode->new_match(&self->context);
    nb_match_set_paused(self->match, TRUE);
    g_signal_connect_swapped(self->match, "changed", G_CALLBACK(changed_cb), self);
    return self;
}

void nb_seat_free(NbSeat *self)
{
    g_signal_handlers_disconnect_by_data(self->match, self);
    g_object_unref(self->match);
    g_ptr_array_unref(self->context.results);
    g_free(self);
}

void nb_seat_take_back(NbSeat *self, const GPtrArray *games)
{
    for (guint i = 0; i < games->len; i++) {
        const NbGameState *game = g_ptr_array_index(games, i);

        remember(self, game);
        if (game->outcome == NB_OUTCOME_UNFINISHED && !self->has_game) {
            self->mode->restore(self->match, game);
        }
    }
}

void nb_seat_forget_earlier_days(NbSeat *self)
{
    GPtrArray *results = self->context.results;

    for (guint left = results->len; left > 0; left--) {
        const NbGameState *game = g_ptr_array_index(results, left - 1);

        if (nb_day_of(game->date) < nb_day_today(self->context.time)) {
            g_ptr_array_remove_index(results, left - 1);
        }
    }
}

gboolean nb_seat_has_expired(const NbSeat *self)
{
    g_autoptr(NbGameState) game = nb_match_snapshot(self->match);

    return self->mode->has_expired != NULL && self->mode->has_expired(game, &self->context);
}

static gboolean is_untouched(const NbGameState *game)
{
    char nothing[] = "";
    NbGameState without_text = *game;

    without_text.mode_text = nothing;
    return nb_game_state_is_blank(&without_text);
}

gboolean nb_seat_can_go_on(const NbSeat *self, NbRules rules)
{
    g_autoptr(NbGameState) game = NULL;

    if (!self->has_game || nb_seat_has_expired(self)) {
        return FALSE;
    }
    game = nb_match_snapshot(self->match);
    rules.allow_zero = rules.allow_zero && !self->mode->bars_zero;
    return game->outcome == NB_OUTCOME_UNFINISHED &&
           (nb_rules_equal(game->rules, rules) || self->mode->sets_own_rules ||
            !is_untouched(game));
}
