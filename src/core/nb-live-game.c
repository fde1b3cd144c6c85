#include "core/nb-live-game.h"

NbLiveGame nb_live_game_empty(const NbTimeSource *time)
{
    return (NbLiveGame){.clock = nb_clock_stopped_at(time, 0)};
}

void nb_live_game_clear(NbLiveGame *self)
{
    g_clear_pointer(&self->game, nb_game_state_free);
}

void nb_live_game_take(NbLiveGame *self, NbGameState *game)
{
    nb_live_game_clear(self);
    self->game = game;
    self->clock = nb_clock_stopped_at(self->clock.time, game->elapsed);
}

gboolean nb_live_game_update_clock(NbLiveGame *self)
{
    const gboolean should_run = !self->paused && nb_game_state_has_progress(self->game);

    if (should_run == self->clock.running) {
        return FALSE;
    }
    nb_clock_set_running(&self->clock, should_run);
    return TRUE;
}

gboolean nb_live_game_set_paused(NbLiveGame *self, gboolean paused)
{
    self->paused = paused;
    return self->game != NULL && nb_live_game_update_clock(self);
}

NbGameState *nb_live_game_snapshot(const NbLiveGame *self)
{
    NbGameState *copy = nb_game_state_copy(self->game);

    copy->elapsed = nb_clock_read(&self->clock);
    return copy;
}

NbRecord *nb_live_game_finish(NbLiveGame *self, NbOutcome outcome, NbRecordList *records)
{
    g_autoptr(GDateTime) now = nb_time_source_now(self->clock.time);

    nb_game_state_finish(self->game, outcome, now);
    nb_live_game_update_clock(self);
    self->game->elapsed = nb_clock_read(&self->clock);
    return nb_record_list_add(records, self->game);
}
