/* The fuzzer's checks on seeded scripts, and seeded damage to requests on a real socket. */
#include "room/client.h"
#include "room/room-fixture.h"
#include "room/stir.h"

enum { SCRIPTS = 25, SCRIPT_SIZE = 2500, DAMAGED_REQUESTS = 400 };

static void test_scripts(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(22);
    guint8 script[SCRIPT_SIZE];
    Stirred all = {0};

    for (guint i = 0; i < SCRIPTS; i++) {
        Stirred stirred;

        for (gsize at = 0; at < sizeof script; at++) {
            script[at] = (guint8)g_rand_int(rand);
        }
        stirred = stir_room(script, sizeof script);
        all.accepted += stirred.accepted;
        all.won += stirred.won;
    }
    g_test_message("%u accepted, %u won", all.accepted, all.won);
    g_assert_cmpuint(all.won, >, 2ULL * SCRIPTS);
}

static void damage(GString *request, GRand *rand)
{
    static const char *const pieces[] = {"\r\n",
                                         "\n",
                                         " ",
                                         ":",
                                         "\"",
                                         "\\",
                                         "\\u",
                                         "{",
                                         "[[[[",
                                         "}",
                                         "%00",
                                         "-",
                                         "99999999999999999999",
                                         "\xff",
                                         "'"};
    const gssize at = g_rand_int_range(rand, 0, (gint32)request->len - 3);

    g_string_erase(request, at, g_rand_int_range(rand, 0, 3));
    g_string_insert(request, at, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
}

/* The throw names an inning that has not come, so no damage to it is a move. */
static void test_damaged_requests(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "135");
    const char *url = room_fixture_open(fixture);
    const Client guest = client_join(url, room_fixture_get_pin(fixture), 12);
    g_autoptr(GRand) rand = g_rand_new_with_seed(22);
    g_autofree char *header = g_strdup_printf("Authorization: Bearer %s\r\n", guest.token);
    g_autofree char *rest = g_strnfill(NB_LONGEST_BODY, '\n'); /* ends what was left open */
    g_autofree char *sound =
        client_dup_request(url, "POST /throw", header, "{\"inning\": 7, \"guess\": \"135\"}");

    room_fixture_begin(fixture, NB_ROUND_RACE, 3);
    for (guint i = 0; i < DAMAGED_REQUESTS; i++) {
        g_autoptr(GString) request = g_string_new(sound);
        g_autoptr(GSocket) socket = client_connect(url);

        damage(request, rand);
        client_write(socket, request->str, -1);
        client_write(socket, rest, -1);
        g_assert_cmpuint(status_of(client_read(socket)), !=, 200);
    }
    g_assert_cmpuint(status_of(client_try_throw(&guest, 1, "135")), ==, 200);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stirring/scripts", test_scripts);
    g_test_add_func("/stirring/damaged-requests", test_damaged_requests);
    return g_test_run();
}
