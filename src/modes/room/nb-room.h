/* A room's rules, with no socket and no widget: its seats and its rounds. Every change is noted at
 * once in the progress, from which a new room takes it all up again.
 *
 * Signal "changed": a little after anything has, once for many changes, and never during a call. */
#pragma once

#include "modes/nb-mode.h"
#include "modes/room/nb-round.h"

#define NB_ROOM_ERROR (nb_room_error_quark())
GQuark nb_room_error_quark(void);

typedef enum {
    NB_ROOM_ERROR_NO_SUCH_NUMBER,
    NB_ROOM_ERROR_TAKEN,
    NB_ROOM_ERROR_LOCKED,
    NB_ROOM_ERROR_TOO_MANY_ROUNDS,
} NbRoomError;

enum { NB_MOST_ROUNDS = 50, NB_PIN_LENGTH = 6 };

/* Where guests come in. The texts are interned, and NULL for a room that was never opened. */
typedef struct {
    const char *address;
    guint16 port;
    const char *pin;
    gboolean is_locked;
} NbDoor;

#define NB_TYPE_ROOM (nb_room_get_type())
G_DECLARE_FINAL_TYPE(NbRoom, nb_room, NB, ROOM, GObject)

extern const NbActivityKind nb_room_kind;

NbRoom *nb_room_new(const NbModeContext *context);
const NbModeContext *nb_room_get_context(const NbRoom *self);

/* Whether @progress holds a room that was opened and not closed. */
gboolean nb_room_is_stored(const NbProgress *progress);

/* Forgets the door, the guests and the rounds, and is then as a new room. */
void nb_room_clear(NbRoom *self);

NbDoor nb_room_get_door(const NbRoom *self);

/* A browser keeps a token for one address and port, so moving the door frees every seat. */
void nb_room_set_door(NbRoom *self, NbDoor door);

/* The NbGuest items who have a seat, in the order of joining. */
const GPtrArray *nb_room_get_guests(const NbRoom *self);

/* Each is NULL where there is none such. */
NbGuest *nb_room_find_number(const NbRoom *self, guint number);
NbGuest *nb_room_find_key(const NbRoom *self, const char *key);

/* Seats a newcomer, who joins the round in play; or hands over a seat that was freed, with its
 * games, even while the room is locked. */
NbGuest *nb_room_join(NbRoom *self, gint64 number, const char *key, GError **error);

/* The person at the window plays along, until they are removed as any guest is. */
NbGuest *nb_room_seat_host(NbRoom *self);

/* With a name from nb_name_read(); NULL gives the animal back. */
void nb_room_rename(NbRoom *self, NbGuest *guest, const char *name);
void nb_room_free_seat(NbRoom *self, NbGuest *guest);

/* They leave the results too. */
void nb_room_remove(NbRoom *self, NbGuest *guest);

/* NbRound items. */
const GPtrArray *nb_room_get_rounds(const NbRoom *self);

/* The latest, over or not; NULL before the first. */
const NbRound *nb_room_get_round(const NbRoom *self);

/* In that round, or NULL. */
NbEntry *nb_room_find_entry(const NbRoom *self, const NbGuest *guest);

/* Ends the round in play first. A fixed secret sets the round's length. */
gboolean nb_room_begin_round(NbRoom *self, NbRoundSetup setup, GError **error);
void nb_room_end_round(NbRoom *self);

/* A second passes on the round's clock, if it has one. Whoever keeps the room open calls it. */
void nb_room_tick(NbRoom *self);

/* Whether some stars, and so some places, are still to come. */
gboolean nb_room_is_reviewing(const NbRoom *self);
