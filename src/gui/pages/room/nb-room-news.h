/* What the host's screen says of a room, and the voice that tells of it without flooding. */
#pragma once

#include "gui/pages/room/nb-host.h"

guint nb_round_count_home(const NbRound *round);

/* "24 guests"; "7 of 24 home" */
char *nb_room_dup_count(const NbRoom *room);
char *nb_round_dup_tally(const NbRound *round);

/* Who has just come home, or the technique that was missed most. Each may be NULL. */
char *nb_round_dup_home_run(const NbRound *round);
char *nb_round_dup_missed(const NbRound *round);

/* The label of the button that moves the room, or NULL. */
char *nb_host_dup_move_label(NbHost *host);

typedef struct {
    GtkWidget *widget; /* that speaks */
    const NbRoom *room;
    guint round;
    gboolean is_over;
    gboolean is_summed_up;
    guint guests;
    guint home;
    guint pause;
} NbRoomNews;

/* What has happened so far is no news. */
void nb_room_news_start(NbRoomNews *self, GtkWidget *widget, const NbRoom *room);
void nb_room_news_stop(NbRoomNews *self);

/* After each change. Joins and home runs are told, and heard, once in some seconds at most. */
void nb_room_news_tell(NbRoomNews *self);
