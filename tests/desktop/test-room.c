/* What the real program has loaded and listens on, before, with and after a room. */
#include "desktop/play.h"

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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room/nothing-until-it-opens", test_nothing_until_a_room_opens);
    return desktop_run(g_test_run);
}
