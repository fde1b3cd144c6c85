/* The guest's page in real browsers. */
#include "modes/room/nb-entry-private.h"
#include "room/client.h"
#include "room/network.h"
#include "room/page-scene.h"

#define KEY(digit) "#keypad [data-digit=\"" digit "\"]"
#define NAME_OF(selector) "document.querySelector('" selector "').ariaLabel"
#define STARS "document.querySelectorAll('#stars .earned').length"

/* Starting one takes longer than most of the tests. */
static Browser *english;
static Browser *korean;

static void test_size(void)
{
    g_autoptr(RoomFixture) room = page_open_room("");
    g_auto(Reply) page = client_ask(page_get_url(room), "GET /", NULL, NULL);
    g_autoptr(GRegex) link = g_regex_new("(?:href|src)=\"([^#\"]+)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    gsize size = strlen(page.text);

    for (g_regex_match(link, page.text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *request = g_match_info_expand_references(match, "GET /\\1", NULL);
        g_auto(Reply) file = client_ask(page_get_url(room), request, NULL, NULL);

        g_assert_cmpuint(file.status, ==, 200);
        size += strlen(file.text);
    }
    g_assert_cmpuint(size, >, strlen(page.text));
    g_assert_cmpuint(size, <, 60000);
}

static void test_joining(void)
{
    g_autoptr(RoomFixture) room = page_open_room("");

    room_fixture_seat(room, "7");
    browser_open(english, page_get_url(room));
    browser_await(english, "[isSecureContext, document.documentElement.lang, " PAGE_FOCUS "]",
                  "false,en,pin");
    page_fill_in(english, "12345", "12");
    browser_await_text(english, "#door-refusal", "not this room’s PIN");
    browser_await(english, PAGE_FOCUS, "pin");
    page_inspect(english, "door");
    page_fill_in(english, room_fixture_get_pin(room), "1.5");
    browser_await_text(english, "#door-refusal", "99");
    page_fill_in(english, room_fixture_get_pin(room), "7");
    browser_await_text(english, "#door-refusal", "7");
    page_fill_in(english, room_fixture_get_pin(room), "１２");
    browser_await_text(english, "#name", "No. 12 Fox");
    page_inspect(english, "seated");
    nb_room_rename(room->room, nb_room_find_number(room->room, 12), "<b>Mina</b>");
    browser_await_text(english, "#name", "No. 12 <b>Mina</b>");
    page_leave(english);
}

static void test_invitation(void)
{
    g_autoptr(RoomFixture) room = page_open_room("");
    g_autofree char *invitation =
        g_strconcat(page_get_url(room), "#", room_fixture_get_pin(room), NULL);

    browser_open(korean, invitation);
    browser_await_text(korean, "#enter", "입장하기");
    browser_await(korean, "location.href", page_get_url(room));
    page_inspect(korean, "door");
    browser_type(korean, "12");
    browser_click(korean, "#enter");
    browser_await_text(korean, "#name", "12번 여우");
    page_inspect(korean, "seated");
    browser_open(korean, invitation);
    browser_await(korean, "location.href", page_get_url(room));
    page_leave(korean);
    browser_open(korean, invitation);
    browser_await_text(korean, "#name", "12번 여우");
    page_leave(korean);
}

static void finish_race(const RoomFixture *room)
{
    page_throw(english, "425");
    browser_await_text(english, "#cry", "Home run!");
    browser_await_text(english, "#tiles", "425");
    room_fixture_await_reviews(room);
    page_wake(english);
    browser_await_text(english, "#place", "Rank 1");
    browser_await_text(english, "#summary", "3 tries");
    browser_await(english, STARS " + ' of 3 stars' == " NAME_OF("#stars") ".slice(0, 12)", "true");
    browser_await(english, PAGE_FOCUS, "name");
    page_await_spoken(english, "Inning 1, 1 2 3, 1 Strike, 2 Outs", 1);
    page_await_spoken(english, "of 3 stars", 1);
    page_inspect(english, "home");
}

static void test_race(void)
{
    g_autoptr(RoomFixture) room = page_open_race(english);

    page_inspect(english, "first");
    browser_click(english, KEY("1"));
    browser_click(english, KEY("1"));
    browser_click(english, KEY("3"));
    browser_await(english, "[" PAGE_FOCUS ", echo.textContent]", "slots,1 1 3");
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
    page_leave(english);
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
    g_autoptr(RoomFixture) room = page_open_race(english);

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
    browser_await(english, "[" PAGE_ROWS ", document.activeElement.ariaLabel]", "1,3");
    page_await_typed(english, "123");
    page_leave(english);
}

static void test_new_round(void)
{
    g_autoptr(RoomFixture) room = page_open_race(english);

    page_throw(english, "123");
    browser_type(english, "45");
    room_fixture_begin(room, NB_ROUND_RACE, 4);
    browser_await_text(english, "#title", "Round 2");
    browser_await(english, PAGE_ROWS, "0");
    page_await_typed(english, "");
    nb_room_end_round(room->room);
    page_wake(english);
    browser_await_text(english, "#message", "The secret was");
    page_inspect(english, "unfinished");
    page_leave(english);
}

static void check_puzzle(Browser *browser, const char *clue, const char *remark)
{
    g_autoptr(RoomFixture) room = page_open_room("");
    g_autofree char *wrong = NULL;

    room_fixture_begin(room, NB_ROUND_PUZZLE, 3);
    page_join(browser, room, 3);
    browser_await_text(browser, "#rows .given .title", clue);
    wrong = g_strreverse(g_strdup(nb_code_text(room_fixture_get_entry(room, 3)->target).str));
    page_throw(browser, wrong);
    browser_await_text(browser, "#rows li:last-child .chip.wrong", "");
    browser_await_text(browser, "#message.remark", remark);
    page_await_spoken(browser, remark, 1);
    page_inspect(browser, "puzzle");
    page_throw(browser, g_strreverse(wrong));
    browser_await(browser, STARS, "2");
    page_leave(browser);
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
    g_autoptr(RoomFixture) room = page_open_room("");

    page_join(english, room, 1);
    page_join(korean, room, 2);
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
    page_leave(english);
    page_leave(korean);
}

static void check_crowded(Browser *browser)
{
    g_autoptr(RoomFixture) room = page_open_room("01234");
    const NbRoundSetup setup = {.kind = NB_ROUND_RACE, .rules = {5, TRUE}, .seconds = 5400};

    nb_room_begin_round(room->room, setup, NULL);
    page_join(browser, room, 99);
    room_fixture_throw(room, 99,
                       "56789 12340 10234 02143 98765 13579 24680 01243 43210 90123 80123 70123 "
                       "60123 50123 01235 01236 01237 01238 01324");
    page_wake(browser);
    browser_await(browser, PAGE_ROWS, "19");
    page_throw(browser, "02134");
    browser_type(browser, "01n9800");
    browser_await_text(browser, KEY("0") "[data-mark=in]", "0");
    browser_await_text(browser, "#clock", ":");
    page_inspect_everywhere(browser, "crowded");
    page_leave(browser);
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
    g_autoptr(RoomFixture) room = page_open_room("");

    page_join(english, room, 98);
    room_fixture_seat(room, "99");
    nb_room_rename(room->room, nb_room_find_number(room->room, 98), "Maximilianus");
    nb_room_rename(room->room, nb_room_find_number(room->room, 99), "Wilhelmina W");
    room_fixture_begin(room, NB_ROUND_DUEL, 5);
    nb_entry_hide(room_fixture_get_entry(room, 98), code_of("12345"));
    nb_entry_hide(room_fixture_get_entry(room, 99), code_of("12345"));
    throw_for_both(room, "12436 21345 98765 13254");
    page_wake(english);
    browser_await(english, PAGE_ROWS, "4");
    page_inspect_everywhere(english, "crowded-duel");
    throw_for_both(room, "12345");
    room_fixture_await_reviews(room);
    page_wake(english);
    browser_await_text(english, "#message", "It is a draw.");
    page_inspect_everywhere(english, "drawn");
    page_leave(english);
}

static void test_reduced_motion(void)
{
    g_autoptr(RoomFixture) room = page_open_race(korean);

    page_throw(korean, "425");
    browser_await(korean, "document.getAnimations().length > 0", "true");
    browser_set_media(korean, "prefers-reduced-motion", "reduce");
    browser_reload(korean);
    browser_await_text(korean, "#cry", "홈런!");
    browser_await(korean, "document.getAnimations().length", "0");
    page_inspect(korean, "home");
    page_leave(korean);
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
}

int main(int argc, char **argv)
{
    int status = 0;

    page_scene_enter(argv);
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
