/* The installer and the installed game, by real keys. It replaces the user's own stored games, so
 * it is only for the throwaway Wine prefix that check.sh makes. */
#include "modes/room/nb-room-file.h"
#include "room/client.h"
#include "store/nb-sides-text.h"
#include "store/store-fixture.h"
#include "support/scratch.h"
#include "windows/user.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define DOWNLOAD "C:\\내려받은 파일\\NumberBaseball-setup.exe"
#define FOLDER "C:\\우리 집 게임\\숫자 야구"
#define GAME FOLDER "\\bin\\number-baseball.exe"
#define MESSAGE_BOX_CLASS "#32770"
#define SETTINGS_KEY "Software\\GSettings\\org\\numberbaseball\\NumberBaseball"
#define USERS_FILE FOLDER "\\메모.txt"

enum { GAME_IS_RUNNING = 2 };

typedef struct {
    guint turns;
    guint advice_used;
    gboolean is_won;
} Progress;

static gboolean exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static gboolean is_in_start_menu(void)
{
    g_autofree char *link = g_build_filename(
        g_getenv("APPDATA"), "Microsoft/Windows/Start Menu/Programs/숫자 야구.lnk", NULL);

    return exists(link);
}

static Progress read_row(sqlite3_stmt *row)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autoptr(NbGameState) game = nb_game_state_new("solo", NULL, rules_of("713"), now);
    const NbSide *side = NULL;

    g_assert_true(nb_sides_text_read((const char *)sqlite3_column_text(row, 0),
                                     (const char *)sqlite3_column_text(row, 1), game));
    side = nb_game_state_get_side(game, 0);
    return (Progress){side->turns->len, side->advice_used, sqlite3_column_int(row, 2)};
}

/* There is no screen reader to ask, so the stored game tells what the keys did. */
static Progress read_progress(void)
{
    g_autofree char *path = nb_store_dup_default_path();
    Progress progress = {0};
    sqlite3 *db = NULL;
    sqlite3_stmt *row = NULL;

    sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL);
    sqlite3_prepare_v2(db, "SELECT sides, id, outcome = 'won' FROM games ORDER BY serial", -1, &row,
                       NULL);
    if (sqlite3_step(row) == SQLITE_ROW) {
        progress = read_row(row);
    }
    sqlite3_finalize(row);
    sqlite3_close(db);
    return progress;
}

/* A game with a known secret and one guess, since a run with --secret stores nothing. */
static void store_begun_game(void)
{
    g_autofree char *path = nb_store_dup_default_path();
    g_autofree char *folder = g_path_get_dirname(path);
    StoreFixture fixture = {.path = path};

    remove_tree(folder);
    store_fixture_relaunch(&fixture);
    nb_game_state_free(store_fixture_play(&fixture, "solo", "713", "123"));
    store_fixture_quit(&fixture);
}

/* Or a won game would leave the file. */
static void keep_a_career(void)
{
    const DWORD is_kept = TRUE;

    g_assert_cmpint(RegSetKeyValueA(HKEY_CURRENT_USER, SETTINGS_KEY, "keep-records", REG_DWORD,
                                    &is_kept, sizeof is_kept),
                    ==, ERROR_SUCCESS);
}

static void download(void)
{
    g_autoptr(GFile) built = g_file_new_for_path(TEST_BUILD_ROOT "/../NumberBaseball-setup.exe");
    g_autoptr(GFile) copy = g_file_new_for_path(DOWNLOAD);
    g_autofree char *folder = g_path_get_dirname(DOWNLOAD);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_copy(built, copy, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
}

static guint install(void)
{
    return user_wait_for_end(user_start(DOWNLOAD, "/S /D=" FOLDER));
}

static HANDLE open_game(void)
{
    HANDLE game = user_start(GAME, "");

    WAIT_UNTIL(user_find_front_window(game, GAME_CLASS) != NULL);
    return game;
}

static void test_install(void)
{
    download();
    store_begun_game();
    keep_a_career();
    g_assert_cmpuint(install(), ==, 0);
    g_assert_true(is_in_start_menu());
    g_assert_true(exists(FOLDER "\\licenses\\libintl.txt"));
    g_assert_true(g_file_set_contents(USERS_FILE, "", 0, NULL));
}

static void test_failure_shows_a_message_box(void)
{
    HANDLE game = user_start(GAME, "--digits 9");

    WAIT_UNTIL(user_find_front_window(game, MESSAGE_BOX_CLASS) != NULL);
    user_type("\r");
    g_assert_cmpuint(user_wait_for_end(game), ==, 2);
}

/* The frame includes a shadow, which may lie outside. */
static void assert_in_work_area(HWND window)
{
    enum { LEAST_SHADOW = 55 };
    RECT area = {0};
    RECT frame = {0};
    RECT common = {0};

    SystemParametersInfoW(SPI_GETWORKAREA, 0, &area, 0);
    GetWindowRect(window, &frame);
    InflateRect(&frame, -LEAST_SHADOW, -LEAST_SHADOW);
    IntersectRect(&common, &area, &frame);
    g_assert_true(EqualRect(&common, &frame));
}

static void test_play_and_kill(void)
{
    HANDLE game = open_game();

    assert_in_work_area(user_find_front_window(game, GAME_CLASS));
    user_type("456\r");
    WAIT_UNTIL(read_progress().turns == 2);
    g_assert_cmpuint(install(), ==, GAME_IS_RUNNING);
    g_assert_true(TerminateProcess(game, 1));
    user_wait_for_end(game);
}

static void test_upgrade(void)
{
    g_assert_no_errno(g_unlink(GAME));
    g_assert_cmpuint(user_wait_for_end(user_start(DOWNLOAD, "/S")), ==, 0);
    g_assert_true(exists(GAME));
    g_assert_true(is_in_start_menu());
}

static void start_again_while_minimized(HANDLE game)
{
    HWND window = user_find_front_window(game, GAME_CLASS);

    ShowWindow(window, SW_MINIMIZE);
    WAIT_UNTIL(IsIconic(window));
    g_assert_cmpuint(user_wait_for_end(user_start(GAME, "")), ==, 0);
    WAIT_UNTIL(user_find_front_window(game, GAME_CLASS) == window);
}

static gboolean has_title(HWND window, const char *part)
{
    wchar_t wide[MAX_PATH] = {0};
    g_autofree char *title = NULL;

    GetWindowTextW(window, wide, MAX_PATH);
    title = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
    return strstr(title, part) != NULL;
}

static void test_options_are_handed_over(void)
{
    HANDLE game = open_game();
    HWND window = user_find_front_window(game, GAME_CLASS);

    g_assert_cmpuint(user_wait_for_end(user_start(GAME, "--mode daily")), ==, 0);
    WAIT_UNTIL(has_title(window, "오늘의 숫자"));
    user_sign_out(game);
    g_assert_cmpuint(user_wait_for_end(game), ==, 0);
}

static NbDoor read_door(void)
{
    g_autofree char *first = nb_store_dup_default_path();
    g_autofree char *folder = g_path_get_dirname(first);
    g_autofree char *path = g_build_filename(folder, "class.sqlite", NULL);
    g_autoptr(NbStore) store = nb_store_new_reader(path);

    nb_store_load(store, NULL);
    return nb_room_file_read_door(nb_store_get_progress(store));
}

/* The installed module and its DLLs serve a guest, in a language that is not the window's. */
static void test_room(void)
{
    HANDLE game = user_start(GAME, "--mode room --address 127.0.0.1 --port 0");
    g_autofree char *url = NULL;
    g_auto(Reply) words = {0};
    Client guest;

    WAIT_UNTIL(read_door().pin != NULL);
    url = g_strdup_printf("http://127.0.0.1:%u/", read_door().port);
    guest = client_join(url, read_door().pin, 12);
    status_of(client_await(&guest, "name", "12번 여우"));
    words = client_ask(url, "GET /words", "Accept-Language: en\r\n", NULL);
    g_assert_cmpstr(reply_get_text(&words, "title"), ==, "Number Baseball");
    user_sign_out(game);
    g_assert_cmpuint(user_wait_for_end(game), ==, 0);
}

/* Ctrl comes after a guess: Wine lets go of it when the raised window gets the focus. */
static void test_resume_with_the_coach(void)
{
    HANDLE game = open_game();

    start_again_while_minimized(game);
    user_type("789\r");
    WAIT_UNTIL(read_progress().turns == 3);
    user_press_control('H');
    WAIT_UNTIL(read_progress().advice_used == 1);
    user_type("713\r");
    WAIT_UNTIL(read_progress().is_won);
    g_assert_cmpuint(read_progress().turns, ==, 4);
    user_press_control('Q');
    g_assert_cmpuint(user_wait_for_end(game), ==, 0);
}

/* SQLite removes its log when the file is closed in good order. */
static void test_sign_out(void)
{
    g_autofree char *path = nb_store_dup_default_path();
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    HANDLE game = open_game();

    user_type("123\r");
    WAIT_UNTIL(exists(log));
    user_sign_out(game);
    g_assert_cmpuint(user_wait_for_end(game), ==, 0);
    g_assert_false(exists(log));
}

/* As a virus scanner or a backup program may. */
static void test_a_file_held_open_is_locked(void)
{
    g_autofree char *path = nb_store_dup_default_path();
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    HANDLE file = CreateFileW(wide, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
    g_autoptr(NbStore) store = nb_store_new(path, &nb_system_time);

    CloseHandle(file);
    g_assert_error(nb_store_get_trouble(store), NB_STORE_ERROR, NB_STORE_ERROR_LOCKED);
}

/* The uninstaller goes on as a copy of itself. */
static void test_uninstall(void)
{
    user_wait_for_end(user_start(FOLDER "\\uninstall.exe", "/S"));
    WAIT_UNTIL(!exists(FOLDER "\\uninstall.exe"));
    g_assert_false(is_in_start_menu());
    g_assert_true(read_progress().is_won);
    g_assert_no_errno(g_unlink(USERS_FILE));
    g_assert_no_errno(g_rmdir(FOLDER)); /* fails unless it is empty */
}

/* Each step needs those before it. */
int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_nonnull(g_getenv("WINEPREFIX"));
    g_setenv("PATH", "C:\\windows\\system32", TRUE); /* only the installed DLLs may serve */
    /* Or GIO's thread that lists them may log while the locale is hidden. */
    g_list_free_full(g_app_info_get_all(), g_object_unref);
    g_test_add_func("/installed/install", test_install);
    g_test_add_func("/installed/failure-shows-a-message-box", test_failure_shows_a_message_box);
    g_test_add_func("/installed/play-and-kill", test_play_and_kill);
    g_test_add_func("/installed/upgrade", test_upgrade);
    g_test_add_func("/installed/resume-with-the-coach", test_resume_with_the_coach);
    g_test_add_func("/installed/options-are-handed-over", test_options_are_handed_over);
    g_test_add_func("/installed/sign-out", test_sign_out);
    g_test_add_func("/installed/room", test_room);
    g_test_add_func("/installed/file-held-open", test_a_file_held_open_is_locked);
    g_test_add_func("/installed/uninstall", test_uninstall);
    return g_test_run();
}
