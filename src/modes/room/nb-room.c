#include "modes/room/nb-room.h"

#include "core/nb-signal.h"
#include "modes/room/nb-entry-private.h"
#include "modes/room/nb-reviewer.h"
#include "modes/room/nb-room-file.h"

#include <glib/gi18n.h>

/* A class throws a hundred times a second, and the screen need not follow each. */
enum { TELLING_MILLISECONDS = 60 };

struct _NbRoom {
    GObject parent_instance;
    const NbModeContext *context;
    NbDoor door;
    GPtrArray *everyone; /* NbGuest, also those who were removed */
    GPtrArray *guests;
    GPtrArray *rounds;
    NbReviewer *reviewer;
    gboolean is_loading;
    guint telling;
};

G_DEFINE_FINAL_TYPE(NbRoom, nb_room, G_TYPE_OBJECT)
G_DEFINE_QUARK(nb_room_error_quark, nb_room_error)

static guint changed_signal;

static gboolean tell_cb(gpointer room)
{
    NB_ROOM(room)->telling = 0;
    g_signal_emit(room, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

static void tell(NbRoom *self)
{
    if (self->telling == 0) {
        self->telling = g_timeout_add(TELLING_MILLISECONDS, tell_cb, self);
    }
}

static NbRound *get_open_round(const NbRoom *self)
{
    NbRound *round = (NbRound *)nb_room_get_round(self);

    if (round == NULL || round->is_over) {
        return NULL;
    }
    return round;
}

static void queue_reviews(NbRoom *self, const NbRound *round)
{
    for (guint i = 0; i < round->entries->len; i++) {
        nb_reviewer_add(self->reviewer, g_ptr_array_index(round->entries, i));
    }
}

static void end_if_played_out(NbRoom *self)
{
    if (get_open_round(self) != NULL && nb_round_is_played_out(get_open_round(self))) {
        nb_room_end_round(self);
    }
}

static void note_entry(NbRoom *self, NbEntry *entry)
{
    if (!entry->is_queued && !entry->verdict.is_made && nb_entry_is_home(entry)) {
        entry->round->last_home = entry->guest;
    }
    nb_room_file_write_entry(self->context->progress, entry);
    nb_reviewer_add(self->reviewer, entry);
}

static void entry_changed_cb(gpointer room, NbEntry *entry)
{
    NbRoom *self = room;

    if (self->is_loading) {
        return;
    }
    note_entry(self, entry);
    if (entry->rival != NULL) {
        note_entry(self, entry->rival);
    }
    end_if_played_out(self);
    tell(self);
}

static NbRound describe_round(NbRoom *self)
{
    return (NbRound){.context = self->context, .changed = entry_changed_cb, .data = self};
}

static void list_guests(NbRoom *self)
{
    g_ptr_array_set_size(self->guests, 0);
    for (guint i = 0; i < self->everyone->len; i++) {
        NbGuest *guest = g_ptr_array_index(self->everyone, i);

        if (!guest->is_removed) {
            g_ptr_array_add(self->guests, guest);
        }
    }
}

static void note_guest(NbRoom *self, const NbGuest *guest)
{
    list_guests(self);
    nb_room_file_write_guest(self->context->progress, guest);
    tell(self);
}

static void admit(NbRoom *self, const NbGuest *guest)
{
    if (get_open_round(self) != NULL && nb_room_find_entry(self, guest) == NULL) {
        nb_round_admit(get_open_round(self), guest);
    }
}

/* A guest whose game was lost to damage is dealt a new one. */
static void load(NbRoom *self)
{
    self->is_loading = TRUE;
    self->door = nb_room_file_read_door(self->context->progress);
    self->everyone = nb_room_file_read_guests(self->context->progress);
    self->rounds = nb_room_file_read_rounds(describe_round(self), self->everyone);
    self->reviewer = nb_reviewer_new();
    self->is_loading = FALSE;
    list_guests(self);
    for (guint i = 0; i < self->rounds->len; i++) {
        queue_reviews(self, g_ptr_array_index(self->rounds, i));
    }
    for (guint i = 0; i < self->guests->len; i++) {
        admit(self, g_ptr_array_index(self->guests, i));
    }
}

static void unload(NbRoom *self)
{
    nb_reviewer_free(self->reviewer);
    g_ptr_array_unref(self->rounds);
    g_ptr_array_unref(self->everyone);
}

static void finalize(GObject *object)
{
    g_clear_handle_id(&NB_ROOM(object)->telling, g_source_remove);
    unload(NB_ROOM(object));
    g_ptr_array_unref(NB_ROOM(object)->guests);
    G_OBJECT_CLASS(nb_room_parent_class)->finalize(object);
}

static void nb_room_class_init(NbRoomClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = nb_signal_new(NB_TYPE_ROOM, "changed", G_TYPE_NONE);
}

static void nb_room_init(NbRoom *self)
{
    self->guests = g_ptr_array_new();
}

NbRoom *nb_room_new(const NbModeContext *context)
{
    NbRoom *self = g_object_new(NB_TYPE_ROOM, NULL);

    self->context = context;
    load(self);
    return self;
}

const NbModeContext *nb_room_get_context(const NbRoom *self)
{
    return self->context;
}

gboolean nb_room_is_stored(const NbProgress *progress)
{
    return nb_room_file_read_door(progress).pin != NULL;
}

void nb_room_clear(NbRoom *self)
{
    unload(self);
    nb_room_file_clear(self->context->progress);
    load(self);
    tell(self);
}

NbDoor nb_room_get_door(const NbRoom *self)
{
    return self->door;
}

void nb_room_set_door(NbRoom *self, NbDoor door)
{
    const gboolean has_moved = door.address != self->door.address || door.port != self->door.port;

    for (guint i = 0; has_moved && i < self->guests->len; i++) {
        nb_room_free_seat(self, g_ptr_array_index(self->guests, i));
    }
    self->door = door;
    nb_room_file_write_door(self->context->progress, door);
    tell(self);
}

const GPtrArray *nb_room_get_guests(const NbRoom *self)
{
    return self->guests;
}

NbGuest *nb_room_find_number(const NbRoom *self, guint number)
{
    for (guint i = 0; i < self->guests->len; i++) {
        if (((const NbGuest *)g_ptr_array_index(self->guests, i))->number == number) {
            return g_ptr_array_index(self->guests, i);
        }
    }
    return NULL;
}

NbGuest *nb_room_find_key(const NbRoom *self, const char *key)
{
    for (guint i = 0; i < self->guests->len; i++) {
        NbGuest *guest = g_ptr_array_index(self->guests, i);

        if (guest->key != NULL && g_str_equal(guest->key, key)) {
            return guest;
        }
    }
    return NULL;
}

static NbGuest *add_guest(NbRoom *self, guint number)
{
    NbGuest *guest = g_new0(NbGuest, 1);

    for (guint i = 0; i < self->everyone->len; i++) {
        guest->serial = ((const NbGuest *)g_ptr_array_index(self->everyone, i))->serial;
    }
    guest->serial++;
    guest->number = number;
    g_ptr_array_add(self->everyone, guest);
    return guest;
}

static NbGuest *seat(NbRoom *self, guint number, const char *key)
{
    NbGuest *guest = nb_room_find_number(self, number);

    if (guest == NULL) {
        guest = add_guest(self, number);
    }
    guest->key = g_strdup(key);
    guest->seen = self->context->time->monotonic();
    note_guest(self, guest);
    admit(self, guest);
    return guest;
}

static gboolean check_seat(const NbRoom *self, guint number, GError **error)
{
    const NbGuest *guest = nb_room_find_number(self, number);

    if (guest == NULL && self->door.is_locked) {
        g_set_error_literal(error, NB_ROOM_ERROR, NB_ROOM_ERROR_LOCKED,
                            _("The room is locked. Ask the host to open it."));
        return FALSE;
    }
    if (guest != NULL && guest->key != NULL) {
        g_set_error(error, NB_ROOM_ERROR, NB_ROOM_ERROR_TAKEN,
                    _("Number %u is taken. If it is yours, ask the host to free the seat."),
                    number);
        return FALSE;
    }
    return TRUE;
}

NbGuest *nb_room_join(NbRoom *self, gint64 number, const char *key, GError **error)
{
    if (number < 1 || number > NB_MOST_GUESTS) {
        g_set_error_literal(error, NB_ROOM_ERROR, NB_ROOM_ERROR_NO_SUCH_NUMBER,
                            _("Pick a number from 1 to 99."));
        return NULL;
    }
    if (!check_seat(self, (guint)number, error)) {
        return NULL;
    }
    return seat(self, (guint)number, key);
}

NbGuest *nb_room_seat_host(NbRoom *self)
{
    return seat(self, NB_HOST_NUMBER, NULL);
}

void nb_room_rename(NbRoom *self, NbGuest *guest, const char *name)
{
    char *copy = g_strdup(name);

    g_free(guest->name);
    guest->name = copy;
    note_guest(self, guest);
}

void nb_room_free_seat(NbRoom *self, NbGuest *guest)
{
    g_clear_pointer(&guest->key, g_free);
    guest->seen = 0;
    note_guest(self, guest);
}

void nb_room_remove(NbRoom *self, NbGuest *guest)
{
    guest->is_removed = TRUE;
    g_clear_pointer(&guest->name, g_free);
    nb_room_free_seat(self, guest);
    if (get_open_round(self) != NULL) {
        nb_round_release(get_open_round(self), guest);
    }
    end_if_played_out(self);
}

const GPtrArray *nb_room_get_rounds(const NbRoom *self)
{
    return self->rounds;
}

const NbRound *nb_room_get_round(const NbRoom *self)
{
    if (self->rounds->len == 0) {
        return NULL;
    }
    return g_ptr_array_index(self->rounds, self->rounds->len - 1);
}

NbEntry *nb_room_find_entry(const NbRoom *self, const NbGuest *guest)
{
    if (nb_room_get_round(self) == NULL) {
        return NULL;
    }
    return nb_round_find_entry(nb_room_get_round(self), guest);
}

static NbRound *add_round(NbRoom *self, NbRoundSetup setup)
{
    NbRound *round = g_new(NbRound, 1);

    *round = describe_round(self);
    round->number = 1;
    if (nb_room_get_round(self) != NULL) {
        round->number += nb_room_get_round(self)->number;
    }
    round->setup = setup;
    round->setup.rules = nb_secret_source_next_rules(self->context->secrets, setup.rules);
    round->entries = g_ptr_array_new_with_free_func(nb_entry_free);
    g_ptr_array_add(self->rounds, round);
    nb_room_file_write_round(self->context->progress, round);
    return round;
}

gboolean nb_room_begin_round(NbRoom *self, NbRoundSetup setup, GError **error)
{
    if (self->rounds->len >= NB_MOST_ROUNDS) {
        g_set_error(error, NB_ROOM_ERROR, NB_ROOM_ERROR_TOO_MANY_ROUNDS,
                    _("A room takes at most %d rounds. Close it, and open a new one."),
                    NB_MOST_ROUNDS);
        return FALSE;
    }
    nb_room_end_round(self);
    nb_round_begin(add_round(self, setup), self->guests);
    tell(self);
    return TRUE;
}

void nb_room_end_round(NbRoom *self)
{
    NbRound *round = get_open_round(self);

    if (round != NULL) {
        round->is_over = TRUE;
        round->setup.seconds = 0;
        nb_room_file_write_round(self->context->progress, round);
        queue_reviews(self, round);
        tell(self);
    }
}

void nb_room_tick(NbRoom *self)
{
    NbRound *round = get_open_round(self);

    if (round == NULL || round->setup.seconds == 0) {
        return;
    }
    if (--round->setup.seconds == 0) {
        nb_room_end_round(self);
    }
    nb_room_file_write_round(self->context->progress, round);
    tell(self);
}

gboolean nb_room_is_reviewing(const NbRoom *self)
{
    return nb_reviewer_is_busy(self->reviewer);
}

static GObject *new_activity(const NbModeContext *context)
{
    return G_OBJECT(nb_room_new(context));
}

/* Other rules wait for the next round, which only the host begins. */
static void begin(G_GNUC_UNUSED GObject *room, G_GNUC_UNUSED const NbRequest *request) {}

const NbActivityKind nb_room_kind = {
    .is_shared = TRUE, .new_activity = new_activity, .begin = begin};
