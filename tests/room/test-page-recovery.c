/* The guest's page, when a seat, a reply or the host goes missing. */
#include "room/network.h"
#include "room/page-scene.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>

static Browser *browser;
static const char *program;

static void test_freed_seat(void)
{
    g_autoptr(RoomFixture) room = page_open_race(browser);

    page_throw(browser, "123");
    browser_reload(browser);
    browser_await_text(browser, "#rows", "1 Strike");
    nb_room_free_seat(room->room, nb_room_find_number(room->room, 12));
    page_wake(browser);
    browser_await_text(browser, "#door-refusal", "Join it again");
    page_fill_in(browser, room_fixture_get_pin(room), "12");
    browser_await_text(browser, "#rows", "1 Strike");
    nb_room_remove(room->room, nb_room_find_number(room->room, 12));
    page_wake(browser);
    browser_await_text(browser, "#door-refusal", "Join it again");
    page_fill_in(browser, room_fixture_get_pin(room), "13");
    browser_await_text(browser, "#name", "No. 13");
    browser_await(browser, "[" PAGE_ROWS ", " PAGE_FOCUS "]", "0,slots");
    page_leave(browser);
}

/* The room gets the next throw, and its reply goes missing. */
static void test_lost_reply(void)
{
    g_autoptr(RoomFixture) room = page_open_race(browser);

    browser_run(browser, "window.sent = [], (real => window.fetch = async (path, request) => {"
                         "  const reply = await real(path, request);"
                         "  if (request.body && sent.push(JSON.parse(request.body).guess) == 1)"
                         "    throw new TypeError();"
                         "  return reply;"
                         "})(fetch)");
    browser_type(browser, "123" BROWSER_ENTER BROWSER_ENTER "45");
    page_await_spoken(browser, "Connected again", 1);
    browser_await(browser, "[sent, " PAGE_ROWS "]", "123,123,1");
    page_await_typed(browser, "45");
    g_assert_cmpuint(nb_entry_count_attempts(room_fixture_get_entry(room, 12)), ==, 1);
    page_leave(browser);
}

/* A poll hangs until it is given up. Nothing is sent meanwhile that it could overtake. */
static void test_hanging_poll(void)
{
    g_autoptr(RoomFixture) room = page_open_race(browser);

    browser_run(browser, "window.log = [], (real => window.fetch = (path, request) => {"
                         "  if (log.push(path) > 1) return real(path, request);"
                         "  return new Promise((_, fail) => request.signal.onabort = () => "
                         "    fail(log.push('timeout')));"
                         "})(fetch)");
    page_wake(browser);
    browser_await(browser, "log", "/state");
    page_wake(browser);
    page_throw(browser, "123");
    browser_await(browser, "log.slice(0, 4)", "/state,timeout,/throw,/state");
    page_leave(browser);
}

/* This program again, as a host that can be killed. */
static int host_stored_room(const char *path)
{
    RoomFixture *room = room_fixture_new(path, "425");

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    page_scene_open(room);
    if (nb_room_get_round(room->room) == NULL) {
        room_fixture_begin(room, NB_ROUND_RACE, 3);
    }
    g_print("%s %s\n", page_get_url(room), room_fixture_get_pin(room));
    (void)fflush(stdout);
    g_main_loop_run(g_main_loop_new(NULL, FALSE));
    return EXIT_FAILURE;
}

/* Returns its URL and its PIN. */
static char **start_host(GSubprocess **host)
{
    g_autofree char *path = g_build_filename(scratch(), "class.sqlite", NULL);
    g_autoptr(GDataInputStream) output = NULL;
    g_autofree char *line = NULL;

    *host = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "host", path, NULL);
    output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(*host));
    line = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    g_assert_nonnull(line);
    return g_strsplit(line, " ", 2);
}

static void kill_host(GSubprocess *host)
{
    g_subprocess_force_exit(host);
    g_subprocess_wait(host, NULL, NULL);
    g_assert_cmpint(g_subprocess_get_term_sig(host), ==, SIGKILL);
    g_object_unref(host);
}

static void test_killed_host(void)
{
    GSubprocess *host = NULL;
    g_auto(GStrv) door = start_host(&host);

    browser_set_language(browser, "ko");
    browser_join(browser, door[0], door[1], 12);
    page_throw(browser, "123");
    kill_host(host);
    browser_type(browser, "456" BROWSER_ENTER);
    browser_await_text(browser, "#connection", "연결이 끊겼습니다");
    page_await_typed(browser, "456");
    page_inspect(browser, "offline");
    g_strfreev(start_host(&host));
    browser_await_text(browser, "#connection", "다시 연결되었습니다");
    browser_await_text(browser, "#rows li:nth-child(2):last-child", "1볼 1스트라이크");
    page_await_spoken(browser, "연결이 끊겼습니다", 1);
    page_await_typed(browser, "");
    page_leave(browser);
    browser_set_language(browser, "en");
    kill_host(host);
}

/* It comes last, since the browser keeps the script. */
static void test_storage_denied(void)
{
    g_autoptr(RoomFixture) room = NULL;

    browser_command(browser, "Page.addScriptToEvaluateOnNewDocument",
                    "{\"source\": \"Object.defineProperty(window, 'localStorage', "
                    "{get() { throw new DOMException('denied', 'SecurityError'); }})\"}");
    room = page_open_race(browser);
    page_throw(browser, "123");
    g_assert_cmpuint(nb_entry_count_attempts(room_fixture_get_entry(room, 12)), ==, 1);
    browser_reload(browser);
    browser_await_text(browser, "#enter", "Join");
    page_leave(browser);
}

int main(int argc, char **argv)
{
    int status = 0;

    page_scene_enter(argv);
    if (g_strcmp0(argv[1], "host") == 0) {
        return host_stored_room(argv[2]);
    }
    program = argv[0];
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/page-recovery/freed-seat", test_freed_seat);
    g_test_add_func("/page-recovery/lost-reply", test_lost_reply);
    g_test_add_func("/page-recovery/hanging-poll", test_hanging_poll);
    g_test_add_func("/page-recovery/killed-host", test_killed_host);
    g_test_add_func("/page-recovery/storage-denied", test_storage_denied);
    network_add("lan0", PAGE_ADDRESS);
    browser = browser_new();
    status = g_test_run();
    browser_free(browser);
    return status;
}
