/* A room on the network: it loads the server's module, listens, and runs the round's clock. Until
 * it is opened it has neither a socket nor that module. Dropping it stops listening and leaves the
 * room stored, to be opened again.
 *
 * Properties: "is-open"; the "url", with no PIN in it, or NULL; "is-adrift", while this computer
 * no longer has the address. */
#pragma once

#include "core/nb-properties.h"
#include "modes/room/nb-room.h"
#include "room/nb-address.h"
#include "server/nb-server.h"

#define NB_TYPE_HOSTING (nb_hosting_get_type())
G_DECLARE_FINAL_TYPE(NbHosting, nb_hosting, NB, HOSTING, GObject)

NbHosting *nb_hosting_new(NbRoom *room);
NbRoom *nb_hosting_get_room(const NbHosting *self);

/* Opens the room, or moves it. What @place leaves open is as the room last had it, and so is its
 * PIN. After a failure, a G_IO_ERROR for people, all is as it was. */
gboolean nb_hosting_open(NbHosting *self, NbPlace place, GError **error);

/* Stops listening, and forgets the guests and their games. */
void nb_hosting_close(NbHosting *self);

/* Of an open room: its URL with the PIN, which a browser keeps to itself. Free the modules. */
NbQrCode nb_hosting_encode_invitation(const NbHosting *self);
