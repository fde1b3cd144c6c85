/* Nothing is lost: what a guest was told is stored, and a room that was killed opens again. */
#include "modes/room/nb-entry-private.h"
#include "room/client.h"
#include "room/room-fixture.h"
#include "store/store-fixture.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <sqlite3.h>

static guint count_stored_attempts(const RoomFixture *fixture, guint number)
{
    g_autoptr(RoomFixture) stored = room_fixture_copy_as_stored(fixture);

    return nb_entry_count_attempts(room_fixture_get_entry(stored, number));
}

/* The main loop stops at the turn that answers, before the store would write by itself. */
static void test_stored_before_answered(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new_stored("135");
    const char *url = room_fixture_open(fixture);
    const Client guest = client_join(url, room_fixture_get_pin(fixture), 12);
    g_autoptr(GSocket) socket = client_connect(url);
    g_autofree char *headers = g_strdup_printf("Authorization: Bearer %s\r\n", guest.token);
    g_autofree char *request =
        client_dup_request(url, "POST /throw", headers, "{\"inning\":1,\"guess\":\"123\"}");

    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    nb_store_flush(fixture->store);
    client_write(socket, request, -1);
    while (nb_entry_count_attempts(room_fixture_get_entry(fixture, 12)) == 0) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_assert_cmpuint(count_stored_attempts(fixture, 12), ==, 1);
    g_assert_cmpuint(status_of(client_read(socket)), ==, 200);
}

static void assert_throw(const Client *guest, guint inning, const char *guess, const char *expected)
{
    g_auto(Reply) reply = client_try_throw(guest, inning, guess);

    g_assert_cmpstr(reply.text, ==, expected);
}

static void test_twice_counts_once(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "135");
    const char *url = room_fixture_open(fixture);
    const Client guest = client_join(url, room_fixture_get_pin(fixture), 12);

    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    for (guint i = 0; i < 2; i++) {
        assert_throw(&guest, 1, "123", "{\"strikes\":1,\"balls\":1}");
        assert_throw(&guest, 2, "135", "{\"strikes\":3,\"balls\":0}");
    }
    g_assert_cmpuint(status_of(client_try_throw(&guest, 1, "456")), ==, 409);
    g_assert_cmpuint(nb_entry_count_attempts(room_fixture_get_entry(fixture, 12)), ==, 2);
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    g_assert_cmpuint(status_of(client_call(&guest, "POST /throw",
                                           "{\"round\":1,\"inning\":1,\"guess\":\"123\"}")),
                     ==, 409);
}

static void test_reopen(void)
{
    RoomFixture *killed = room_fixture_new_stored("135");
    const char *url = room_fixture_open(killed);
    const char *pin = room_fixture_get_pin(killed);
    const Client guest = client_join(url, pin, 12);
    g_autoptr(RoomFixture) fixture = NULL;

    room_fixture_begin(killed, NB_ROUND_RACE, 3);
    client_throw(&guest, "123");
    fixture = room_fixture_copy_as_stored(killed);
    room_fixture_free(killed);
    g_assert_null(client_connect(url));
    g_assert_true(nb_room_is_stored(fixture->context.progress));
    g_assert_true(nb_hosting_open(fixture->hosting, (NbPlace){0}, NULL));
    g_assert_cmpstr(nb_property_get_text(fixture->hosting, "url"), ==, url);
    g_assert_cmpstr(room_fixture_get_pin(fixture), ==, pin);
    assert_throw(&guest, 2, "135", "{\"strikes\":3,\"balls\":0}");
}

/* A browser would not show its token at another port, so the seats are free there. */
static void test_port_taken(void)
{
    g_autoptr(RoomFixture) other = room_fixture_new_stored("");
    const char *url = room_fixture_open(other);
    const char *pin = room_fixture_get_pin(other);
    Client guest = client_join(url, pin, 12);
    g_autoptr(RoomFixture) fixture = room_fixture_copy_as_stored(other);
    g_autoptr(GError) error = NULL;

    g_assert_false(nb_hosting_open(fixture->hosting, (NbPlace){0}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
    g_assert_nonnull(nb_room_find_number(fixture->room, 12)->key);
    guest.url = room_fixture_open(fixture);
    g_assert_cmpuint(status_of(client_call(&guest, "GET /state", NULL)), ==, 401);
    client_join(guest.url, pin, 12);
}

static void test_storing_fails(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new_stored("135");
    const char *url = room_fixture_open(fixture);
    const Client guest = client_join(url, room_fixture_get_pin(fixture), 12);
    sqlite3 *other = NULL;

    sqlite3_open(fixture->path, &other);
    g_assert_cmpint(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    client_throw(&guest, "123");
    g_assert_nonnull(nb_store_get_trouble(fixture->store));
    sqlite3_close(other);
    client_throw(&guest, "456");
    g_assert_null(nb_store_get_trouble(fixture->store));
    g_assert_cmpuint(count_stored_attempts(fixture, 12), ==, 2);
}

static void test_closing_forgets(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new_stored("");
    const char *url = room_fixture_open(fixture);
    const Client guest = client_join(url, room_fixture_get_pin(fixture), 12);

    nb_room_rename(fixture->room, nb_room_find_number(fixture->room, 12), "김민수");
    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    client_throw(&guest, "123");
    g_assert_true(folder_holds(scratch(), "김민수"));
    g_assert_false(folder_holds(scratch(), guest.token));
    nb_hosting_close(fixture->hosting);
    g_assert_null(client_connect(url));
    g_assert_false(nb_room_is_stored(fixture->context.progress));
    g_assert_cmpuint(nb_room_get_guests(fixture->room)->len, ==, 0);
    g_assert_false(folder_holds(scratch(), "김민수"));
}

/* A room as format 3 spells it: a race, a puzzle, and a duel with a clock that is still on. */
static const char *const format_3[][2] = {
    {"door", "('192.168.0.7', 8420, '482915', true)"},
    {"guest/0001", "(12, '민수', 'a', false)"},
    {"guest/0002", "(7, '', '', false)"},
    {"guest/0003", "(3, '', 'c', false)"},
    {"round/0001", "('race', 3, false, 'easy', 0, true)"},
    {"entry/0001/0001", "(10, [], [1, 10], '..........', (0, 0, false), (true, 0, ''))"},
    {"round/0002", "('puzzle', 3, false, 'hard', 0, true)"},
    {"entry/0002/0002",
     "(1, [8, 57], [2, 1], '..........', (0, 0, false), (true, 1, 'cross-out'))"},
    {"round/0003", "('duel', 3, false, 'easy', 90, false)"},
    {"entry/0003/0001", "(504, [], [1], '.x.o......', (10, 2, false), (false, 0, ''))"},
    {"entry/0003/0002", "(10, [], [], '..........', (504, 1, true), (false, 0, ''))"},
    {"entry/0003/0003", "(2, [], [1, 3], '..........', (504, 0, false), (false, 0, ''))"},
};

static RoomFixture *new_format_3(gsize left_out)
{
    RoomFixture *fixture = room_fixture_new(NULL, "");

    for (gsize i = 0; i < G_N_ELEMENTS(format_3); i++) {
        if (i != left_out) {
            nb_progress_set(fixture->context.progress, "room/", format_3[i][0], format_3[i][1]);
        }
    }
    g_object_unref(fixture->room);
    fixture->room = nb_room_new(&fixture->context);
    return fixture;
}

static void test_format_3(void)
{
    g_autoptr(RoomFixture) fixture = new_format_3(G_MAXSIZE);
    g_autofree char *views = room_fixture_dup_views(fixture);
    const char *const parts[] = {
        "1,Home Run Derby,,3,0,12,민수,Won,2,3,1,1 3 5,1 2 3 (1B 1S) / 1 3 5 (0B 3S),,",
        "2,Puzzle,Hard,3,0,7,Giraffe,Won,2,2,1,1 2 3,1 2 4 (0B 2S) / 1 2 3 (0B 3S),,Cross",
        "3,Duel,,3,0,12,민수,Unfinished,1,0,,,1 2 3 (0B 0S),",
        "'marks': <['none', 'out', 'none', 'in', 'none'",
        "'clock': <'1:30'>",
        "Forgetful Fox'>, 'rows': <[{'title': <'Inning 1'>, 'guess': <'928'>",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        assert_contains(views, parts[i]);
    }
    g_assert_cmpint(nb_entry_get_stage(room_fixture_get_entry(fixture, 7)), ==, NB_ENTRY_THROWING);
    g_assert_true(nb_room_get_door(fixture->room).is_locked);
}

/* Damage costs a key. Whoever is left has a game that can go on. */
static void test_key_lost(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(format_3); i++) {
        g_autoptr(RoomFixture) fixture = new_format_3(i);
        g_autofree char *views = room_fixture_dup_views(fixture);
        const NbRound *round = nb_room_get_round(fixture->room);
        g_autoptr(GPtrArray) entries = nb_round_list_entries(round);

        g_assert_true(round->is_over || entries->len == nb_room_get_guests(fixture->room)->len);
        assert_contains(views, ",Won,");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keeping/stored-before-answered", test_stored_before_answered);
    g_test_add_func("/keeping/twice-counts-once", test_twice_counts_once);
    g_test_add_func("/keeping/reopen", test_reopen);
    g_test_add_func("/keeping/port-taken", test_port_taken);
    g_test_add_func("/keeping/storing-fails", test_storing_fails);
    g_test_add_func("/keeping/closing-forgets", test_closing_forgets);
    g_test_add_func("/keeping/format-3", test_format_3);
    g_test_add_func("/keeping/key-lost", test_key_lost);
    return g_test_run();
}
