#include "gui/pages/room/nb-room-news.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-sound.h"
#include "modes/room/nb-ranking.h"
#include "modes/room/nb-room-words.h"

#include <glib/gi18n.h>

enum { PAUSE_SECONDS = 4, PLACES_TOLD = 3 };

guint nb_round_count_home(const NbRound *round)
{
    g_autoptr(GPtrArray) entries = nb_round_list_entries(round);
    guint count = 0;

    for (guint i = 0; i < entries->len; i++) {
        count += (guint)nb_entry_is_home(g_ptr_array_index(entries, i));
    }
    return count;
}

char *nb_room_dup_count(const NbRoom *room)
{
    const guint count = nb_room_get_guests(room)->len;

    if (count == 0) {
        return g_strdup(_("Waiting for guests"));
    }
    return g_strdup_printf(ngettext("%u in the room", "%u in the room", count), count);
}

char *nb_round_dup_tally(const NbRound *round)
{
    g_autoptr(GPtrArray) entries = nb_round_list_entries(round);

    return g_strdup_printf(_("%1$u of %2$u home"), nb_round_count_home(round), entries->len);
}

char *nb_round_dup_home_run(const NbRound *round)
{
    g_autofree char *title = NULL;

    if (round->last_home == NULL || round->last_home->is_removed) {
        return NULL;
    }
    title = nb_guest_dup_title(round->last_home);
    return g_strdup_printf(_("%s: home run!"), title);
}

char *nb_round_dup_missed(const NbRound *round)
{
    guint count = 0;
    const NbLesson *lesson = nb_round_find_missed(round, &count);

    if (lesson == NULL) {
        return NULL;
    }
    return g_strdup_printf(_("Missed most: %s"), _(lesson->title));
}

char *nb_host_dup_move_label(NbHost *host)
{
    const NbAdapter other = nb_host_find_other_address(host);

    if (other.address == NULL) {
        return NULL;
    }
    if (other.address == nb_room_get_door(nb_host_get_room(host)).address) {
        return g_strdup(_("Move to Another Port"));
    }
    return g_strdup_printf(_("Move to %s"), other.address);
}

/* Takes @text. */
static void say(const NbRoomNews *self, char *text)
{
    nb_announce(self->widget, text);
    g_free(text);
}

static void sum_up(const NbRoomNews *self, const NbRound *round)
{
    g_autoptr(GArray) ranking = nb_ranking_of_round(round);

    for (guint i = 0; i < MIN(ranking->len, PLACES_TOLD); i++) {
        const NbStanding *one = &g_array_index(ranking, NbStanding, i);

        if (one->is_shown) {
            say(self, nb_place_describe(one->place));
            say(self, nb_guest_dup_title(one->guest));
        }
    }
    say(self, nb_round_dup_missed(round));
}

static void tell_of_round(NbRoomNews *self, const NbRound *round)
{
    if (round->number != self->round) {
        self->round = round->number;
        self->home = 0;
        self->is_over = self->is_summed_up = FALSE;
        say(self, nb_round_dup_title(round));
    }
    if (round->is_over && !self->is_over) {
        self->is_over = TRUE;
        nb_announce(self->widget, _("The round is over."));
    }
    if (round->is_over && !self->is_summed_up && !nb_room_is_reviewing(self->room)) {
        self->is_summed_up = TRUE;
        sum_up(self, round);
    }
}

static gboolean tell_of_joins(NbRoomNews *self)
{
    const GPtrArray *guests = nb_room_get_guests(self->room);
    const gboolean is_news = guests->len > self->guests;

    if (is_news) {
        say(self, nb_guest_dup_title(g_ptr_array_index(guests, guests->len - 1)));
        say(self, nb_room_dup_count(self->room));
    }
    self->guests = guests->len;
    return is_news;
}

/* The sound is that of any hit. */
static gboolean tell_of_home_runs(NbRoomNews *self, const NbRound *round)
{
    const guint before = self->home;
    const NbClue hit = {.guess.length = NB_MIN_LENGTH, .result.strikes = NB_MIN_LENGTH};
    g_autoptr(NbTurn) turn = NULL;

    self->home = nb_round_count_home(round);
    if (self->home <= before) {
        return FALSE;
    }
    turn = nb_turn_new(NB_TURN_PLAYED, 1, hit);
    nb_sound_play_turn(self->widget, turn);
    say(self, nb_round_dup_home_run(round));
    say(self, nb_round_dup_tally(round));
    return TRUE;
}

static gboolean go_on_cb(gpointer news)
{
    ((NbRoomNews *)news)->pause = 0;
    nb_room_news_tell(news);
    return G_SOURCE_REMOVE;
}

void nb_room_news_start(NbRoomNews *self, GtkWidget *widget, const NbRoom *room)
{
    const NbRound *round = nb_room_get_round(room);

    *self = (NbRoomNews){widget, room, .guests = nb_room_get_guests(room)->len};
    if (round != NULL) {
        self->home = nb_round_count_home(round);
        self->round = round->number;
        self->is_over = self->is_summed_up = round->is_over;
    }
}

void nb_room_news_stop(NbRoomNews *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
}

void nb_room_news_tell(NbRoomNews *self)
{
    const NbRound *round = nb_room_get_round(self->room);
    gboolean has_told = FALSE;

    if (round == NULL || round->number != self->round) {
        self->round = self->home = 0;
    }
    if (self->pause == 0) {
        has_told = tell_of_joins(self);
        has_told |= round != NULL && self->round != 0 && tell_of_home_runs(self, round);
    }
    if (round != NULL) {
        tell_of_round(self, round);
    }
    if (has_told) {
        self->pause = g_timeout_add_seconds(PAUSE_SECONDS, go_on_cb, self);
    }
}
