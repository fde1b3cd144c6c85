/* What the real program has loaded and listens on, before, with and after a room. With
 * -m thorough, also a whole sitting of the window and three browsers. */
#include "desktop/play.h"
#include "room/browser.h"
#include "room/network.h"

#define ADDRESS "192.168.22.1"
#define STAGE "document.querySelector('#room').dataset.stage"

enum { GUESTS = 3 };

static char *read_proc(const App *app, const char *name)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", app_get_pid(app), name);
    char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static gboolean has_server_libraries(const App *app)
{
    g_autofree char *maps = read_proc(app, "maps");

    return g_regex_match_simple("nb-server|microhttpd|qrencode|json-glib", maps, 0, 0);
}

/* A socket's link is "socket:[INODE]", and the kernel's tables list the inodes. */
static gboolean is_listed(const char *link, const char *tables)
{
    g_autofree char *inode = NULL;

    if (link == NULL || !g_str_has_prefix(link, "socket:[")) {
        return FALSE;
    }
    inode = g_strconcat(" ", link + strlen("socket:["), NULL);
    return strstr(tables, g_strdelimit(inode, "]", ' ')) != NULL;
}

static guint count_sockets_in(const App *app, const char *table)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/fd", app_get_pid(app));
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    g_autofree char *tables = read_proc(app, table);
    guint count = 0;

    for (const char *name = g_dir_read_name(files); name != NULL; name = g_dir_read_name(files)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *link = g_file_read_link(path, NULL);

        count += (guint)is_listed(link, tables);
    }
    return count;
}

static guint count_network_sockets(const App *app)
{
    guint count = count_sockets_in(app, "net/tcp") + count_sockets_in(app, "net/udp");

    if (g_file_test("/proc/net/tcp6", G_FILE_TEST_EXISTS)) {
        count += count_sockets_in(app, "net/tcp6") + count_sockets_in(app, "net/udp6");
    }
    return count;
}

static void assert_no_room(const App *app)
{
    g_assert_false(has_server_libraries(app));
    g_assert_cmpuint(count_network_sockets(app), ==, 0);
}

static void open_by_a_second_launch_and_end(void)
{
    g_autoptr(App) app = app_launch("");
    g_autoptr(App) second = NULL;

    assert_no_room(app);
    second = app_spawn("--mode room", NULL);
    app_wait_exit(second);
    app_wait_focus(app, "주소 1 2 7 점");
    g_assert_true(has_server_libraries(app));
    g_assert_cmpuint(count_network_sockets(app), ==, 1);
    keys_press("F3");
    app_wait_text(app, "1명 입장");
    g_assert_no_errno(kill(app_get_pid(app), SIGTERM));
    app_wait_exit(app);
}

static void test_nothing_until_a_room_opens(void)
{
    g_autoptr(App) app = NULL;

    open_by_a_second_launch_and_end();
    app = app_launch("");
    app_wait_text(app, "닫지 않은 방이 있습니다.");
    assert_no_room(app);
}

/* The invitation's name ends with the PIN, digit by digit. */
static char *read_pin(App *app)
{
    g_autoptr(Tree) tree = app_read(app);
    const char *name = tree_find_focus(tree)->name;
    g_auto(GStrv) digits = g_strsplit(name + strlen(name) - strlen(" 4 8 2 9 1 5"), " ", -1);

    return g_strjoinv("", digits);
}

static void seat_guests(App *app, Browser **guests)
{
    static const char *const languages[GUESTS] = {"ko", "en", "ko"};
    g_autofree char *pin = read_pin(app);

    for (guint i = 0; i < GUESTS; i++) {
        guests[i] = browser_new();
        browser_set_language(guests[i], languages[i]);
        browser_join(guests[i], "http://" ADDRESS ":8420/", pin, i + 1);
    }
}

static void throw_from(Browser *guest, const char *guess)
{
    browser_type(guest, guess);
    browser_type(guest, BROWSER_ENTER);
    browser_await_text(guest, "#rows li:last-child .guess", guess);
}

/* Each guest throws their own space-separated @guesses. */
static void play_alone(Browser **guests, const char *const *guesses)
{
    for (guint i = 0; i < GUESTS; i++) {
        g_auto(GStrv) own = g_strsplit(guesses[i], " ", -1);

        browser_await(guests[i], STAGE, "throwing");
        for (guint inning = 0; own[inning] != NULL; inning++) {
            throw_from(guests[i], own[inning]);
        }
    }
}

/* After a reload a page is not behind the room. */
static void hit_where_it_is_their_turn(Browser **guests)
{
    for (guint i = 0; i < GUESTS; i++) {
        g_autofree char *stage = NULL;

        browser_reload(guests[i]);
        browser_await(guests[i], "['throwing', 'waiting', 'over'].includes(" STAGE ")", "true");
        stage = browser_evaluate(guests[i], STAGE);
        if (g_str_equal(stage, "throwing")) {
            throw_from(guests[i], "135");
        }
    }
}

/* Pairs and turns are drawn by chance, so all hide the same number and find it at once. */
static void play_duels(App *app, Browser **guests)
{
    keys_press("F3");
    app_wait_text(app, "참가 취소");
    keys_press("F7");
    app_wait_focus(app, "비밀 숫자");
    keys_type("135\n");
    app_wait_no_text(app, "숨겨주세요");
    for (guint i = 0; i < GUESTS; i++) {
        browser_await(guests[i], STAGE, "hiding");
        browser_type(guests[i], "135" BROWSER_ENTER);
        browser_await(guests[i], STAGE " == 'hiding'", "false");
    }
    hit_where_it_is_their_turn(guests);
    app_wait_focus(app, GUESS_PROMPT);
    keys_type("135\n");
    app_wait_said(app, "3스트라이크");
    hit_where_it_is_their_turn(guests);
    app_wait_text(app, "4명 중 4명 홈인");
}

static char *export_and_close(App *app)
{
    g_autofree char *path = desktop_path("results.csv");
    char *csv = NULL;

    play_open(app, "ctrl+w", "저장할까요?");
    play_tab_to(app, "결과 저장하고 닫기");
    keys_press("space");
    app_wait_window(app, "결과 저장");
    keys_press("ctrl+a");
    keys_type(path);
    keys_press("Return");
    app_wait_text(app, "열려 있는 방이 없습니다.");
    g_assert_true(g_file_get_contents(path, &csv, NULL, NULL));
    return csv;
}

/* The beginning of each row. After "Nothing", 124 wastes a throw. */
static const char *const results[] = {
    "1,홈런 더비,,3,0,0,방장,,,,,,,,\r",
    "1,홈런 더비,,3,0,1,호랑이,승리,2,3,2,7 1 3,1 2 3 (1B 1S) / 7 1 3 (0B 3S),,\r",
    "1,홈런 더비,,3,0,2,펭귄,승리,1,3,1,4 5 6,4 5 6 (0B 3S),,\r",
    "1,홈런 더비,,3,0,3,토끼,승리,3,2,3,7 8 9,1 2 3 (0B 0S) / 1 2 4 (0B 0S) / 7 8 9 (0B 3S),,",
    "2,추리 퀴즈,쉬움,3,0,0,방장,,,,,,,,\r",
    "2,추리 퀴즈,쉬움,3,0,1,호랑이,승리,1,3,1,2 4 6,2 4 6 (0B 3S),,\r",
    "2,추리 퀴즈,쉬움,3,0,2,펭귄,승리,2,2,3,3 5 7,7 5 3 (2B 1S) / 3 5 7 (0B 3S),,",
    "2,추리 퀴즈,쉬움,3,0,3,토끼,승리,1,3,1,9 1 8,9 1 8 (0B 3S),,\r",
    "3,대결,,3,0,0,방장,무승부,1,3,1,1 3 5,1 3 5 (0B 3S),",
    "3,대결,,3,0,1,호랑이,무승부,1,3,1,1 3 5,1 3 5 (0B 3S),",
    "3,대결,,3,0,2,펭귄,무승부,1,3,1,1 3 5,1 3 5 (0B 3S),",
    "3,대결,,3,0,3,토끼,무승부,1,3,1,1 3 5,1 3 5 (0B 3S),",
};

static void assert_results(App *app)
{
    g_autofree char *csv = export_and_close(app);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(csv), "\n", -1);

    g_assert_cmpuint(g_strv_length(rows), ==, G_N_ELEMENTS(results) + 1);
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
        g_autofree char *beginning = g_strndup(rows[i + 1], strlen(results[i]));

        g_assert_cmpstr(beginning, ==, results[i]);
    }
}

static App *open_at_a_private_address(void)
{
    App *app = NULL;

    network_ip("link set lo up");
    network_add("eth0", ADDRESS);
    app = app_launch("--mode room --port 8420 --secret 713,456,789,246,357,918 --address " ADDRESS);
    app_wait_focus(app, "입장 번호");
    return app;
}

static void test_three_browsers_play_every_round(void)
{
    g_autoptr(App) app = open_at_a_private_address();
    Browser *guests[GUESTS];

    seat_guests(app, guests);
    keys_press("F5");
    play_alone(guests, WORDS("123 713", "456", "123 124 789"));
    app_wait_text(app, "종합 순위");
    keys_press("F6");
    play_alone(guests, WORDS("246", "753 357", "918"));
    app_wait_text(app, "3명 중 3명 홈인");
    play_duels(app, guests);
    assert_results(app);
    for (guint i = 0; i < GUESTS; i++) {
        browser_free(guests[i]);
    }
}

int main(int argc, char **argv)
{
    g_auto(GStrv) command = g_strdupv(argv);

    g_test_init(&argc, &argv, NULL);
    if (g_test_thorough()) {
        network_unshare(command);
        g_test_add_func("/room/sitting", test_three_browsers_play_every_round);
    }
    g_test_add_func("/room/nothing-until-it-opens", test_nothing_until_a_room_opens);
    return desktop_run(g_test_run);
}
