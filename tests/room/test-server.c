/* Nobody gets in who should not, and no request holds up another guest. */
#include "room/client.h"
#include "room/nb-throttle.h"
#include "room/room-fixture.h"
#include "support/programs.h"

typedef struct {
    RoomFixture *fixture;
    const char *url;
    const char *pin;
    Client guest;
    char *noted;
} Scene;

/* A guest in a race for 135, with one throw behind them. */
static Scene open_scene(void)
{
    Scene scene = {.fixture = room_fixture_new(NULL, "135")};

    scene.url = room_fixture_open(scene.fixture);
    scene.pin = room_fixture_get_pin(scene.fixture);
    scene.guest = client_join(scene.url, scene.pin, 12);
    room_fixture_begin(scene.fixture, NB_ROUND_RACE, 3);
    client_throw(&scene.guest, "123");
    scene.noted = room_fixture_dup_noted(scene.fixture);
    return scene;
}

/* Whatever was refused has changed nothing, and the guest plays on. */
static void close_scene(Scene *scene)
{
    g_autofree char *noted = room_fixture_dup_noted(scene->fixture);

    g_assert_cmpstr(noted, ==, scene->noted);
    client_throw(&scene->guest, "135");
    room_fixture_free(scene->fixture);
    g_free(scene->noted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, close_scene)

typedef struct {
    const char *request;
    const char *body;
    guint status;
} Case;

static const Case refused[] = {
    {"POST /throw", "", 400},
    {"POST /throw", "{", 400},
    {"POST /throw", " ", 400},
    {"POST /throw", "[2, \"456\"]", 400},
    {"POST /throw", "{\"inning\": 2}", 400},
    {"POST /throw", "{\"inning\": 2, \"guess\": 456}", 400},
    {"POST /throw", "{\"inning\": \"2\", \"guess\": \"456\"}", 400},
    {"POST /throw", "{\"inning\": 2.5, \"guess\": \"456\"}", 400},
    {"POST /throw", "{\"inning\": 0, \"guess\": \"456\"}", 400},
    {"POST /throw", "{\"inning\": 2, \"guess\": \"456\\u0000\"}", 400},
    {"POST /throw", "{\"inning\": 2, \"guess\": \"\\ud800\\u0041\"}", 400},
    {"POST /throw", "{\"inning\": 2, \"guess\": \"45\xff\"}", 400},
    {"POST /throw", "{\"round\": \"7\", \"inning\": 2, \"guess\": \"456\"}", 409},
    {"POST /throw", "{\"inning\": 3, \"guess\": \"456\"}", 409},
    {"POST /throw", "{\"inning\": 4294967298, \"guess\": \"456\"}", 409},
    {"POST /throw", "{\"inning\": 2, \"guess\": \"445\"}", 422},
    {"POST /throw", "{\"inning\": 2, \"guess\": \"123\"}", 422},
    {"POST /throw", "{\"inning\": 2, \"guess\": \"\\ud83d\\ude00\"}", 422},
    {"POST /hide", "{\"secret\": \"456\"}", 409},
    {"POST /note", "{\"digit\": 10, \"from\": \"none\"}", 400},
    {"POST /join", "{\"number\": 5}", 400},
    {"GET /throw", NULL, 405},
    {"POST /", "", 405},
    {"GET /../../etc/passwd", NULL, 404},
    {"GET /results", NULL, 404},
    {"POST /race", "", 404},
    {"POST /end", "", 404},
};

static void test_refusals(void)
{
    g_auto(Scene) scene = open_scene();

    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_auto(Reply) reply = client_call(&scene.guest, refused[i].request, refused[i].body);

        g_test_message("%s, case %u", refused[i].request, (guint)i);
        g_assert_cmpuint(reply.status, ==, refused[i].status);
        g_assert_nonnull(reply_get_text(&reply, "message"));
    }
    g_assert_cmpuint(status_of(client_try_join(scene.url, scene.pin, 12)), ==, 409);
    g_assert_cmpuint(status_of(client_try_join(scene.url, scene.pin, 100)), ==, 422);
}

static void test_tokens(void)
{
    g_auto(Scene) scene = open_scene();
    Client stranger = scene.guest;

    g_assert_true(g_regex_match_simple("^[0-9a-f]{32}$", scene.guest.token, 0, 0));
    stranger.token[31] ^= 1;
    g_assert_cmpuint(status_of(client_call(&stranger, "GET /state", NULL)), ==, 401);
    g_assert_cmpuint(status_of(client_try_throw(&stranger, 2, "456")), ==, 401);
    stranger.token[0] = '\0';
    g_assert_cmpuint(status_of(client_call(&stranger, "GET /state", NULL)), ==, 401);
    g_assert_cmpuint(status_of(client_ask(scene.url, "GET /state", NULL, NULL)), ==, 401);
}

static void test_foreign_names(void)
{
    g_auto(Scene) scene = open_scene();
    g_autofree char *host = client_dup_host(scene.url);
    g_autofree char *own = g_strdup_printf("Origin: http://%s\r\n", host);
    g_autofree char *secure = g_strdup_printf("Origin: https://%s\r\n", host);
    g_autofree char *local =
        g_strdup_printf("GET / HTTP/1.1\r\nHost: localhost%s\r\n\r\n", strchr(host, ':'));
    const char *const headers[] = {"Origin: null\r\n", "origin: http://127.0.0.1\r\n", secure,
                                   "Origin:\r\n"};

    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_assert_cmpuint(status_of(client_ask(scene.url, "GET /", headers[i], NULL)), ==, 403);
    }
    g_assert_cmpuint(status_of(client_ask(scene.url, "GET /", "Host: a\r\n", NULL)) / 100, ==, 4);
    g_assert_cmpuint(status_of(client_send(scene.url, local)), ==, 403);
    g_assert_cmpuint(status_of(client_send(scene.url, "GET / HTTP/1.0\r\n\r\n")), ==, 403);
    g_assert_cmpuint(status_of(client_ask(scene.url, "GET /words", own, NULL)), ==, 200);
}

static void test_policy(void)
{
    g_auto(Scene) scene = open_scene();
    g_auto(Reply) page = client_ask(scene.url, "GET /", NULL, NULL);

    assert_contains(page.head, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    assert_contains(page.head, "frame-ancestors 'none'");
    g_assert_null(strstr(page.head, "unsafe"));
    g_assert_null(strstr(page.head, "Access-Control"));
    g_assert_null(strstr(page.text, scene.pin));
}

static guint send_padded(const Scene *scene, gsize header_size, gsize body_size)
{
    g_autofree char *padding = g_strnfill(header_size, 'x');
    g_autofree char *header = g_strdup_printf("Padding: %s\r\n", padding);
    g_autofree char *body = g_strnfill(body_size, ' ');

    body[0] = '{';
    body[1] = '}';
    return status_of(client_ask(scene->url, "GET /words", header, body));
}

static void test_sizes(void)
{
    g_auto(Scene) scene = open_scene();
    g_autofree char *chunk = g_strnfill(2000, ' ');
    g_autofree char *chunked =
        g_strdup_printf("Transfer-Encoding: chunked\r\n\r\n7d0\r\n%s", chunk);

    g_assert_cmpuint(send_padded(&scene, 8000, NB_LONGEST_BODY), ==, 200);
    g_assert_cmpuint(send_padded(&scene, 0, NB_LONGEST_BODY + 1), ==, 413);
    g_assert_cmpuint(send_padded(&scene, NB_LONGEST_HEADERS, 2), ==, 431);
    g_assert_cmpuint(
        status_of(client_ask(scene.url, "POST /join", "Content-Length: 104857600\r\n", NULL)), ==,
        413);
    g_assert_cmpuint(status_of(client_ask(scene.url, "POST /join", chunked, NULL)), ==, 413);
}

/* More than libmicrohttpd will read, so it refuses them itself. */
static void test_endless_headers(void)
{
    g_auto(Scene) scene = open_scene();

    g_assert_cmpuint(send_padded(&scene, 30000, 2), ==, 431);
}

static void test_throttle(void)
{
    g_auto(Scene) scene = open_scene();

    for (guint i = 0; i < 20; i++) {
        g_assert_cmpuint(status_of(client_try_join(scene.url, "wrong", 5)), ==, 403);
    }
    g_assert_cmpuint(status_of(client_try_join(scene.url, "wrong", 5)), ==, 429);
    g_assert_cmpuint(status_of(client_try_join(scene.url, scene.pin, 12)), ==, 429);
    g_assert_cmpuint(status_of(client_call(&scene.guest, "GET /state", NULL)), ==, 200);
    fake_time_advance(3 * G_TIME_SPAN_SECOND);
    g_assert_cmpuint(status_of(client_try_join(scene.url, scene.pin, 12)), ==, 409);
}

static guint count_guesses_in_an_hour(NbThrottle *throttle, guint32 addresses)
{
    guint count = 0;

    for (gint64 now = 0; now < G_TIME_SPAN_HOUR; now += 50 * G_TIME_SPAN_MILLISECOND) {
        const guint32 peer = count % addresses;

        if (nb_throttle_allows(throttle, peer, now)) {
            nb_throttle_count_miss(throttle, peer, now);
            count++;
        }
    }
    return count;
}

/* Half of the million PINs then take over five days, from however many addresses. */
static void test_guessing_takes_days(void)
{
    NbThrottle *many = nb_throttle_new();
    NbThrottle *one = nb_throttle_new();

    g_assert_cmpuint(count_guesses_in_an_hour(many, 1000), <=, 3700);
    g_assert_cmpuint(count_guesses_in_an_hour(one, 1), <=, 1220);
    g_assert_true(nb_throttle_allows(one, 2, G_TIME_SPAN_HOUR));
    nb_throttle_free(many);
    nb_throttle_free(one);
}

static void test_class_from_one_address(void)
{
    g_autoptr(RoomFixture) fixture = room_fixture_new(NULL, "");
    const char *url = room_fixture_open(fixture);

    for (guint number = 1; number <= NB_MOST_GUESTS; number++) {
        client_join(url, room_fixture_get_pin(fixture), number);
    }
    g_assert_cmpuint(nb_room_get_guests(fixture->room)->len, ==, NB_MOST_GUESTS);
}

static guint poll_on(const Scene *scene, GSocket *socket)
{
    g_autofree char *header = g_strdup_printf("Authorization: Bearer %s\r\n", scene->guest.token);
    g_autofree char *request = client_dup_request(scene->url, "GET /state", header, NULL);

    client_write(socket, request, -1);
    return status_of(client_read(socket));
}

/* The guest's connection is the oldest, and yet the first idle one has to go. */
static void test_idle_crowd(void)
{
    g_auto(Scene) scene = open_scene();
    g_autoptr(GSocket) seated = client_connect(scene.url);
    g_autoptr(GPtrArray) crowd = g_ptr_array_new_with_free_func(g_object_unref);

    g_assert_cmpuint(poll_on(&scene, seated), ==, 200);
    while (crowd->len < NB_MOST_CONNECTIONS + 50) {
        g_ptr_array_add(crowd, client_connect(scene.url));
    }
    g_assert_cmpuint(status_of(client_read(g_ptr_array_index(crowd, 0))), ==, 503);
    g_assert_cmpuint(poll_on(&scene, seated), ==, 200);
    g_assert_cmpuint(status_of(client_ask(scene.url, "GET /", NULL, NULL)), ==, 200);
}

static gboolean trickle_cb(gpointer socket)
{
    client_write(socket, "x", -1);
    return G_SOURCE_CONTINUE;
}

/* It is never silent for long, which is all that libmicrohttpd would look at. */
static void test_slow_request(void)
{
    g_auto(Scene) scene = open_scene();
    g_autoptr(GSocket) slow = client_connect(scene.url);
    g_autoptr(GSocket) half = client_connect(scene.url);
    g_autofree char *request =
        client_dup_request(scene.url, "POST /join", "Content-Length: 50\r\n", NULL);
    const guint trickle = g_timeout_add(300, trickle_cb, slow);

    client_write(slow, "GET / HTTP/1.1\r\nPadding: ", -1);
    client_write(half, request, -1);
    g_assert_cmpuint(status_of(client_call(&scene.guest, "GET /state", NULL)), ==, 200);
    g_assert_cmpuint(status_of(client_read(slow)), ==, 408);
    g_assert_cmpuint(status_of(client_read(half)), ==, 408);
    g_source_remove(trickle);
}

/* The main loop never turns, so the request is still held. */
static void test_closed_while_asked(void)
{
    RoomFixture *fixture = room_fixture_new(NULL, "");
    const char *url = room_fixture_open(fixture);
    g_autoptr(GSocket) socket = client_connect(url);
    g_autofree char *request = client_dup_request(url, "GET /words", NULL, NULL);

    client_write(socket, request, -1);
    g_assert_false(g_socket_condition_timed_wait(socket, G_IO_IN, 100000, NULL, NULL));
    room_fixture_free(fixture);
    g_assert_cmpuint(status_of(client_read(socket)), !=, 200);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/server/refusals", test_refusals);
    g_test_add_func("/server/tokens", test_tokens);
    g_test_add_func("/server/foreign-names", test_foreign_names);
    g_test_add_func("/server/policy", test_policy);
    g_test_add_func("/server/sizes", test_sizes);
    g_test_add_func("/server/endless-headers", test_endless_headers);
    g_test_add_func("/server/throttle", test_throttle);
    g_test_add_func("/server/guessing-takes-days", test_guessing_takes_days);
    g_test_add_func("/server/class-from-one-address", test_class_from_one_address);
    g_test_add_func("/server/idle-crowd", test_idle_crowd);
    g_test_add_func("/server/slow-request", test_slow_request);
    g_test_add_func("/server/closed-while-asked", test_closed_while_asked);
    return g_test_run();
}
