/* A room over a real store in a scratch folder, on the tests' own time. It listens only when it is
 * opened, and then on 127.0.0.1. */
#pragma once

#include "room/nb-hosting.h"
#include "store/nb-store.h"
#include "support/games.h"

typedef struct {
    char *path; /* NULL: nothing is stored */
    NbStore *store;
    NbModeContext context;
    NbRoom *room;
    NbHosting *hosting;
} RoomFixture;

/* @secrets, "135 589" or "", are dealt first. */
RoomFixture *room_fixture_new(const char *path, const char *secrets);
RoomFixture *room_fixture_new_stored(const char *secrets);
void room_fixture_free(RoomFixture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RoomFixture, room_fixture_free)

/* The room as the next launch would find it, if the program were killed now. */
RoomFixture *room_fixture_copy_as_stored(const RoomFixture *self);

/* Returns the URL. */
const char *room_fixture_open(RoomFixture *self);
const char *room_fixture_get_pin(const RoomFixture *self);

/* Seats the guests with these space-separated numbers. */
void room_fixture_seat(RoomFixture *self, const char *numbers);
void room_fixture_begin(RoomFixture *self, NbRoundKind kind, guint length);
NbEntry *room_fixture_get_entry(const RoomFixture *self, guint number);

/* Space-separated guesses, each of which must be accepted; "!" is the guest's secret. */
void room_fixture_throw(RoomFixture *self, guint number, const char *guesses);
void room_fixture_await_reviews(const RoomFixture *self);

/* All that the room has noted, as text. */
char *room_fixture_dup_noted(const RoomFixture *self);

/* Each guest's page and the results, once the reviews have come. */
char *room_fixture_dup_views(const RoomFixture *self);
