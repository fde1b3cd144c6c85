/* Exporting the career through the file dialog. */
#include "gui/dialogs/nb-dialog.h"
#include "gui/stored.h"
#include "store/store-fixture.h"
#include "support/programs.h"

/* GTK's file dialog leaks, in functions with no name to suppress, so these tests have a program of
 * their own. The export itself is checked for leaks in tests/store. */
/* NOLINTNEXTLINE(readability-identifier-naming,bugprone-reserved-identifier,cert-*) */
int __lsan_is_turned_off(void);

/* NOLINTNEXTLINE(readability-identifier-naming,bugprone-reserved-identifier,cert-*) */
int __lsan_is_turned_off(void)
{
    return TRUE;
}

static WindowFixture *open_career(guint games)
{
    WindowFixture *fixture = NULL;

    fill_career(stored_path(), games);
    fixture = window_open("");
    window_act(fixture, "win.records");
    window_click(fixture, "통산 기록");
    wait_for_frame(window_top(fixture));
    return fixture;
}

static void export_to(const WindowFixture *fixture, const char *path)
{
    GtkFileChooser *chooser = NULL;
    GtkWidget *records = window_top(fixture);

    window_click(fixture, "CSV로 내보내기");
    WAIT_UNTIL(GTK_IS_FILE_CHOOSER(window_top(fixture)));
    chooser = GTK_FILE_CHOOSER(window_top(fixture));
    wait_for_frame(GTK_WIDGET(chooser));
    gtk_file_chooser_set_current_name(chooser, path);
    gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
    WAIT_UNTIL(NB_IS_DIALOG(window_top(fixture)) && window_top(fixture) != records);
}

static void test_export_equals_the_terminals(void)
{
    g_autoptr(WindowFixture) fixture = open_career(3);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "내 기록.csv", NULL);
    g_autofree char *data_home = g_strconcat("XDG_DATA_HOME=", g_get_user_data_dir(), NULL);
    g_autofree char *printed = read_output(WORDS(CLI_PATH, "records", "--csv"), WORDS(data_home));
    g_autofree char *written = NULL;

    export_to(fixture, path);
    assert_shows(fixture, "게임 3개를 내보냈습니다.");
    g_assert_true(g_file_get_contents(path, &written, NULL, NULL));
    g_assert_cmpstr(written, ==, printed);
}

static void test_quitting_under_the_file_dialog(void)
{
    g_autoptr(WindowFixture) fixture = open_career(1);

    window_click(fixture, "CSV로 내보내기");
    wait_for_frame(window_top(fixture));
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/export/export-equals-the-terminals", test_export_equals_the_terminals);
    g_test_add_func("/export/quitting-under-the-file-dialog", test_quitting_under_the_file_dialog);
    return window_run();
}
