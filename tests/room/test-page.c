/* The guest's page in real browsers. */
#include "modes/room/nb-entry-private.h"
#include "room/client.h"
#include "room/network.h"
#include "room/page-scene.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>

#define KEY(digit) "#keypad [data-digit=\"" digit "\"]"
#define NAME_OF(selector) "document.querySelector('" selector "').ariaLabel"
#define FOCUS "document.activeElement.id"
#define ROWS "document.querySelectorAll('#rows li').length"
#define STARS "document.querySelectorAll('#stars .earned').length"

/* Starting one takes longer than most of the tests. */
static Browser *english;
static Browser *korean;
static const char *program;

static RoomFixture *open_room(const char *secrets)
{
    RoomFixture *room = room_fixture_new(NULL, secrets);

    page_scene_open(room);
    return room;
}

static const char *url_of(const RoomFixture *room)
{
    return nb_property_get_text(room->hosting, "url");
}

static void join(Browser *browser, const RoomFixture *room, guint number)
{
    browser_join(browser, url_of(room), room_fixture_get_pin(room), number);
}

/* A race for 425, with No. 12 in it. */
static RoomFixture *open_race(Browser *browser)
{
    RoomFixture *room = open_room("425");

    room_fixture_begin(room, NB_ROUND_RACE, 3);
    join(browser, room, 12);
    return room;
}

static void leave(Browser *browser)
{
    browser_assert_quiet(browser);
    browser_open(browser, "about:blank");
}

static void test_size(void)
{
    g_autoptr(RoomFixture) room = open_room("");
    g_auto(Reply) page = client_ask(url_of(room), "GET /", NULL, NULL);
    g_autoptr(GRegex) link = g_regex_new("(?:href|src)=\"([^#\"]+)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    gsize size = strlen(page.text);

    for (g_regex_match(link, page.text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *request = g_match_info_expand_references(match, "GET /\\1", NULL);
        g_auto(Reply) file = client_ask(url_of(room), request, NULL, NULL);

        g_assert_cmpuint(file.status, ==, 200);
        size += strlen(file.text);
    }
    g_assert_cmpuint(size, >, strlen(page.text));
    g_assert_cmpuint(size, <, 60000);
}

static void fill_in(const char *pin, const char *number)
{
    g_autofree char *keys = g_strconcat(pin, BROWSER_TAB, number, BROWSER_ENTER, NULL);

    browser_run(english, "document.querySelector('form').reset(), document.forms[0][0].focus()");
    browser_type(english, keys);
}

static void test_joining(void)
{
    g_autoptr(RoomFixture) room = open_room("");

    room_fixture_seat(room, "7");
    browser_open(english, url_of(room));
    browser_await(english, "[isSecureContext, document.documentElement.lang, " FOCUS "]",
                  "false,en,pin");
    fill_in("12345", "12");
    browser_await_text(english, "#door-refusal", "not this room’s PIN");
    browser_await(english, FOCUS, "pin");
    page_inspect(english, "door");
    fill_in(room_fixture_get_pin(room), "1.5");
    browser_await_text(english, "#door-refusal", "99");
    fill_in(room_fixture_get_pin(room), "7");
    browser_await_text(english, "#door-refusal", "7");
    fill_in(room_fixture_get_pin(room), "１２");
    browser_await_text(english, "#name", "No. 12 Fox");
    page_inspect(english, "seated");
    nb_room_rename(room->room, nb_room_find_number(room->room, 12), "<b>Mina</b>");
    browser_await_text(english, "#name", "No. 12 <b>Mina</b>");
    leave(english);
}

static void test_invitation(void)
{
    g_autoptr(RoomFixture) room = open_room("");
    g_autofree char *invitation = g_strconcat(url_of(room), "#", room_fixture_get_pin(room), NULL);

    browser_open(korean, invitation);
    browser_await_text(korean, "#enter", "입장하기");
    browser_await(korean, "location.href", url_of(room));
    page_inspect(korean, "door");
    browser_type(korean, "12");
    browser_click(korean, "#enter");
    browser_await_text(korean, "#name", "12번 여우");
    page_inspect(korean, "seated");
    browser_open(korean, invitation);
    browser_await(korean, "location.href", url_of(room));
    leave(korean);
    browser_open(korean, invitation);
    browser_await_text(korean, "#name", "12번 여우");
    leave(korean);
}

static void finish_race(const RoomFixture *room)
{
    page_throw(english, "425");
    browser_await_text(english, "#cry", "Home run!");
    browser_await_text(english, "#tiles", "425");
    room_fixture_await_reviews(room);
    page_wake(english);
    browser_await_text(english, "#place", "Place 1");
    browser_await_text(english, "#summary", "3 tries");
    browser_await(english, STARS " + ' of 3 stars' == " NAME_OF("#stars") ".slice(0, 12)", "true");
    browser_await(english, FOCUS, "name");
    page_await_spoken(english, "Inning 1, 1 2 3, 1 Strike, 2 Outs", 1);
    page_await_spoken(english, "of 3 stars", 1);
    page_inspect(english, "home");
}

static void test_race(void)
{
    g_autoptr(RoomFixture) room = open_race(english);

    page_inspect(english, "first");
    browser_click(english, KEY("1"));
    browser_click(english, KEY("1"));
    browser_click(english, KEY("3"));
    browser_await(english, "[" FOCUS ", echo.textContent]", "slots,1 1 3");
    browser_click(english, "#throw");
    browser_await_text(english, "#message.refusal", "not a valid");
    page_await_typed(english, "113");
    page_inspect(english, "refusal");
    browser_click(english, "#erase");
    browser_click(english, "#erase");
    browser_type(english, "23" BROWSER_ENTER);
    browser_await_text(english, "#rows .chip.strikes", "1 Strike");
    browser_await(english, NAME_OF("#diamond"), "On the way to first base");
    page_throw(english, "456");
    browser_await(english, NAME_OF("#diamond"), "On the way to third base");
    browser_await_text(english, "#rows li:last-child .chip.balls", "1 Ball");
    finish_race(room);
    leave(english);
}

/* The second key of the number pad, and a 9 as an input method for Hangul reports it. */
static void type_oddly(void)
{
    browser_type(english, "\ue01c");
    browser_command(english, "Input.dispatchKeyEvent",
                    "{\"type\": \"keyDown\", \"key\": \"Process\", \"code\": \"Digit9\"}");
}

static void test_keyboard(void)
{
    g_autoptr(RoomFixture) room = open_race(english);

    browser_type(english, "12345" BROWSER_ENTER);
    browser_await_text(english, "#message.refusal", "3");
    browser_type(english, BROWSER_ESCAPE "17" BROWSER_BACKSPACE);
    type_oddly();
    page_await_typed(english, "129");
    browser_type(english, BROWSER_SHIFT "455");
    browser_type(english, "n6n");
    browser_await(english, NAME_OF(KEY("6")), "6, marked out");
    browser_await(english, NAME_OF(KEY("5")), "5, marked in");
    page_await_spoken(english, "4, marked out", 1);
    browser_type(english, BROWSER_BACKSPACE BROWSER_TAB BROWSER_TAB BROWSER_TAB BROWSER_TAB " ");
    page_await_typed(english, "123");
    browser_click(english, "#erase");
    browser_type(english, BROWSER_ENTER); /* the key that has the focus: 3 */
    room_fixture_throw(room, 12, "789");
    page_wake(english);
    browser_await(english, "[" ROWS ", document.activeElement.ariaLabel]", "1,3");
    page_await_typed(english, "123");
    leave(english);
}

static void test_new_round(void)
{
    g_autoptr(RoomFixture) room = open_race(english);

    page_throw(english, "123");
    browser_type(english, "45");
    room_fixture_begin(room, NB_ROUND_RACE, 4);
    browser_await_text(english, "#title", "Round 2");
    browser_await(english, ROWS, "0");
    page_await_typed(english, "");
    nb_room_end_round(room->room);
    page_wake(english);
    browser_await_text(english, "#message", "The secret was");
    page_inspect(english, "unfinished");
    leave(english);
}

static void check_puzzle(Browser *browser, const char *clue, const char *remark)
{
    g_autoptr(RoomFixture) room = open_room("");
    g_autofree char *wrong = NULL;

    room_fixture_begin(room, NB_ROUND_PUZZLE, 3);
    join(browser, room, 3);
    browser_await_text(browser, "#rows .given .title", clue);
    wrong = g_strreverse(g_strdup(nb_code_text(room_fixture_get_entry(room, 3)->target).str));
    page_throw(browser, wrong);
    browser_await_text(browser, "#rows li:last-child .chip.wrong", "");
    browser_await_text(browser, "#message.remark", remark);
    page_await_spoken(browser, remark, 1);
    page_inspect(browser, "puzzle");
    page_throw(browser, g_strreverse(wrong));
    browser_await(browser, STARS, "2");
    leave(browser);
}

static void test_puzzle(void)
{
    check_puzzle(english, "Clue 1", "That breaks clue");
    check_puzzle(korean, "단서 1", "어긋납니다");
}

static void hide_secrets(const RoomFixture *room)
{
    page_wake(english);
    browser_await_text(english, "#throw", "Hide");
    browser_type(english, BROWSER_ENTER);
    browser_await_text(english, "#message.refusal", "not a valid");
    browser_type(english, "135");
    page_await_typed(english, "●●●");
    page_inspect(english, "hiding");
    browser_type(english, BROWSER_ENTER);
    browser_await_text(english, "#message", "Waiting for No. 2 Penguin");
    browser_await(english, "/1 ?3 ?5/.test(document.body.textContent)", "false");
    page_wake(korean);
    browser_await_text(korean, "#chance", "아무거나");
    page_inspect(korean, "hiding");
    browser_click(korean, "#chance");
    browser_await_text(korean, "#notes", "메모");
    g_assert_true(nb_code_is_known(nb_entry_get_hidden(room_fixture_get_entry(room, 2))));
}

static void throw_in_turn(Browser *browser, const char *guess)
{
    page_wake(browser);
    browser_await_text(browser, "#own.up", "");
    page_throw(browser, guess);
}

/* The Korean guest hits in the second inning, and the English one never does. */
static void play_duel(const RoomFixture *room)
{
    const gboolean is_korean_first = room_fixture_get_entry(room, 2)->side == NB_DUEL_TOP;

    if (is_korean_first) {
        throw_in_turn(korean, "153");
    }
    throw_in_turn(english, "987");
    browser_await_text(english, "#rival.up", "Throws by No. 2 Penguin");
    page_inspect(english, "duel");
    if (!is_korean_first) {
        throw_in_turn(korean, "153");
        throw_in_turn(english, "986");
    }
    throw_in_turn(korean, "135");
    if (is_korean_first) {
        throw_in_turn(english, "986");
    }
}

static void test_duel(void)
{
    g_autoptr(RoomFixture) room = open_room("");

    join(english, room, 1);
    join(korean, room, 2);
    room_fixture_begin(room, NB_ROUND_DUEL, 3);
    hide_secrets(room);
    play_duel(room);
    page_wake(english);
    page_wake(korean);
    browser_await_text(english, "#message", "No. 2 Penguin wins!");
    browser_await_text(english, "#target", "You hid 135");
    browser_await_text(english, "#rival-rows", "2 Balls");
    page_await_spoken(english, "Inning 2, 1 3 5, 3 Strikes", 1);
    browser_await_text(korean, "#cry", "홈런!");
    page_inspect(english, "lost");
    page_inspect(korean, "won");
    leave(english);
    leave(korean);
}

static void check_crowded(Browser *browser)
{
    g_autoptr(RoomFixture) room = open_room("01234");
    const NbRoundSetup setup = {.kind = NB_ROUND_RACE, .rules = {5, TRUE}, .seconds = 5400};

    nb_room_begin_round(room->room, setup, NULL);
    join(browser, room, 99);
    room_fixture_throw(room, 99,
                       "56789 12340 10234 02143 98765 13579 24680 01243 43210 90123 80123 70123 "
                       "60123 50123 01235 01236 01237 01238 01324");
    page_wake(browser);
    browser_await(browser, ROWS, "19");
    page_throw(browser, "02134");
    browser_type(browser, "01n9800");
    browser_await_text(browser, KEY("0") "[data-mark=in]", "0");
    browser_await_text(browser, "#clock", ":");
    page_inspect_everywhere(browser, "crowded");
    leave(browser);
}

static void test_crowded(void)
{
    check_crowded(english);
    check_crowded(korean);
}

static void throw_for_both(RoomFixture *room, const char *guesses)
{
    g_auto(GStrv) words = g_strsplit(guesses, " ", -1);
    guint top = 98;
    guint bottom = 99;

    if (room_fixture_get_entry(room, top)->side != NB_DUEL_TOP) {
        top = 99;
        bottom = 98;
    }
    for (char **guess = words; *guess != NULL; guess++) {
        room_fixture_throw(room, top, *guess);
        room_fixture_throw(room, bottom, *guess);
    }
}

/* The most that the page ever holds: five digits, the longest name, and two lists. */
static void test_crowded_duel(void)
{
    g_autoptr(RoomFixture) room = open_room("");

    join(english, room, 98);
    room_fixture_seat(room, "99");
    nb_room_rename(room->room, nb_room_find_number(room->room, 98), "Maximilianus");
    nb_room_rename(room->room, nb_room_find_number(room->room, 99), "Wilhelmina W");
    room_fixture_begin(room, NB_ROUND_DUEL, 5);
    nb_entry_hide(room_fixture_get_entry(room, 98), code_of("12345"));
    nb_entry_hide(room_fixture_get_entry(room, 99), code_of("12345"));
    throw_for_both(room, "12436 21345 98765 13254");
    page_wake(english);
    browser_await(english, ROWS, "4");
    page_inspect_everywhere(english, "crowded-duel");
    throw_for_both(room, "12345");
    room_fixture_await_reviews(room);
    page_wake(english);
    browser_await_text(english, "#message", "It is a draw.");
    page_inspect_everywhere(english, "drawn");
    leave(english);
}

static void test_reduced_motion(void)
{
    g_autoptr(RoomFixture) room = open_race(korean);

    page_throw(korean, "425");
    browser_await(korean, "document.getAnimations().length > 0", "true");
    browser_set_media(korean, "prefers-reduced-motion", "reduce");
    browser_reload(korean);
    browser_await_text(korean, "#cry", "홈런!");
    browser_await(korean, "document.getAnimations().length", "0");
    page_inspect(korean, "home");
    leave(korean);
}

static void test_freed_seat(void)
{
    g_autoptr(RoomFixture) room = open_race(english);

    page_throw(english, "123");
    browser_reload(english);
    browser_await_text(english, "#rows", "1 Strike");
    nb_room_free_seat(room->room, nb_room_find_number(room->room, 12));
    page_wake(english);
    browser_await_text(english, "#door-refusal", "Join it again");
    join(korean, room, 12);
    browser_await_text(korean, "#rows", "1스트라이크");
    fill_in(room_fixture_get_pin(room), "13");
    browser_await_text(english, "#name", "No. 13");
    browser_await(english, "[" ROWS ", " FOCUS "]", "0,slots");
    leave(english);
    leave(korean);
}

/* The room gets the next throw, and its reply goes missing. */
static void test_lost_reply(void)
{
    g_autoptr(RoomFixture) room = open_race(english);

    browser_run(english, "window.sent = 0, (real => window.fetch = async (path, request) => {"
                         "  const reply = await real(path, request);"
                         "  if (path == '/throw' && ++sent == 1) throw new TypeError();"
                         "  return reply;"
                         "})(fetch)");
    browser_type(english, "123" BROWSER_ENTER BROWSER_ENTER "45");
    page_await_spoken(english, "Connected again", 1);
    browser_await(english, "[sent, " ROWS "]", "2,1");
    page_await_typed(english, "45");
    g_assert_cmpuint(nb_entry_count_attempts(room_fixture_get_entry(room, 12)), ==, 1);
    leave(english);
}

/* A poll hangs until it is given up. Nothing is sent meanwhile that it could overtake. */
static void test_hanging_poll(void)
{
    g_autoptr(RoomFixture) room = open_race(english);

    browser_run(english, "window.log = [], (real => window.fetch = (path, request) => {"
                         "  if (log.push(path) > 1) return real(path, request);"
                         "  return new Promise((_, fail) => request.signal.onabort = () => "
                         "    fail(log.push('timeout')));"
                         "})(fetch)");
    page_wake(english);
    browser_await(english, "log", "/state");
    page_wake(english);
    page_throw(english, "123");
    browser_await(english, "log.slice(0, 4)", "/state,timeout,/throw,/state");
    leave(english);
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
    g_print("%s %s\n", url_of(room), room_fixture_get_pin(room));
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

    browser_join(korean, door[0], door[1], 12);
    page_throw(korean, "123");
    kill_host(host);
    browser_type(korean, "456" BROWSER_ENTER);
    browser_await_text(korean, "#connection", "연결이 끊겼습니다");
    page_await_typed(korean, "456");
    page_inspect(korean, "offline");
    g_strfreev(start_host(&host));
    browser_await_text(korean, "#connection", "다시 연결되었습니다");
    browser_await_text(korean, "#rows li:nth-child(2):last-child", "1볼 1스트라이크");
    page_await_spoken(korean, "연결이 끊겼습니다", 1);
    page_await_typed(korean, "");
    leave(korean);
    kill_host(host);
}

/* It comes last, since the browser keeps the script. */
static void test_storage_denied(void)
{
    g_autoptr(RoomFixture) room = NULL;

    browser_command(english, "Page.addScriptToEvaluateOnNewDocument",
                    "{\"source\": \"Object.defineProperty(window, 'localStorage', "
                    "{get() { throw new DOMException('denied', 'SecurityError'); }})\"}");
    room = open_race(english);
    page_throw(english, "123");
    browser_reload(english);
    browser_await_text(english, "#enter", "Join");
    leave(english);
}

static void add_tests(void)
{
    g_test_add_func("/page/size", test_size);
    g_test_add_func("/page/joining", test_joining);
    g_test_add_func("/page/invitation", test_invitation);
    g_test_add_func("/page/race", test_race);
    g_test_add_func("/page/keyboard", test_keyboard);
    g_test_add_func("/page/new-round", test_new_round);
    g_test_add_func("/page/puzzle", test_puzzle);
    g_test_add_func("/page/duel", test_duel);
    g_test_add_func("/page/crowded", test_crowded);
    g_test_add_func("/page/crowded-duel", test_crowded_duel);
    g_test_add_func("/page/reduced-motion", test_reduced_motion);
    g_test_add_func("/page/freed-seat", test_freed_seat);
    g_test_add_func("/page/lost-reply", test_lost_reply);
    g_test_add_func("/page/hanging-poll", test_hanging_poll);
    g_test_add_func("/page/killed-host", test_killed_host);
    g_test_add_func("/page/storage-denied", test_storage_denied);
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
    add_tests();
    network_add("lan0", PAGE_ADDRESS);
    english = browser_new();
    korean = browser_new();
    browser_set_language(korean, "ko-KR");
    status = g_test_run();
    browser_free(english);
    browser_free(korean);
    return status;
}
