/* The window as a room's host, in whichever mode: it opens, moves and closes the room, and exports
 * its results. When the window goes unasked, the room stays stored.
 *
 * Properties: "is-open"; "is-adrift"; "is-lonely", once nobody has come for a while; and the
 * "trouble" that kept the room from opening, or NULL. */
#pragma once

#include "play/nb-classroom.h"
#include "room/nb-hosting.h"

#include <gtk/gtk.h>

#define NB_TYPE_HOST (nb_host_get_type())
G_DECLARE_FINAL_TYPE(NbHost, nb_host, NB, HOST, GObject)

/* It lasts as long as @window, and touches nothing yet. */
NbHost *nb_host_install(GtkWindow *window, NbClassroom *classroom);
NbHost *nb_host_of(gpointer widget);

/* These open the class's store on first use, and no socket. */
NbHosting *nb_host_get_hosting(NbHost *self);
NbRoom *nb_host_get_room(NbHost *self);

/* Whether a room with guests is stored, and not open. */
gboolean nb_host_has_left_room(NbHost *self);

/* For the next opening. What @place leaves open stays as it was wanted before. */
void nb_host_want_place(NbHost *self, NbPlace place);

/* Opens a new room, or the stored one. The second leaves one with guests for the page to offer. */
void nb_host_open(NbHost *self);
void nb_host_enter(NbHost *self);

/* The address that the room could move to next. That is NULL if there is none. */
NbAdapter nb_host_find_other_address(NbHost *self);
void nb_host_ask_to_move(NbHost *self);

void nb_host_ask_to_export(NbHost *self);

/* Asks nothing of a room with no guests. If the host @quits, the window closes after the room. */
void nb_host_ask_to_close(NbHost *self, gboolean quits);
