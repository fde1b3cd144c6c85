/* Exporting the career and a worksheet through GTK's file and print dialogs. */
#include "gui/dialogs/nb-dialog.h"
#include "gui/dialogs/nb-question.h"
#include "gui/keyboard.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "gui/worksheet/nb-printer.h"
#include "gui/worksheet/nb-worksheet.h"
#include "modes/nb-record-words.h"
#include "store/nb-export.h"
#include "store/store-fixture.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <sys/resource.h>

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

static void save_to(const WindowFixture *fixture, const char *button, const char *path)
{
    GtkFileChooser *chooser = NULL;
    GtkWidget *asker = window_top(fixture);

    window_click(fixture, button);
    WAIT_UNTIL(GTK_IS_FILE_CHOOSER(window_top(fixture)));
    chooser = GTK_FILE_CHOOSER(window_top(fixture));
    wait_for_frame(GTK_WIDGET(chooser));
    gtk_file_chooser_set_current_name(chooser, path);
    gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
    WAIT_UNTIL(NB_IS_DIALOG(window_top(fixture)) && window_top(fixture) != asker);
}

static void test_export_equals_the_terminals(void)
{
    g_autoptr(WindowFixture) fixture = open_career(3);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "내 기록.csv", NULL);
    g_autofree char *data_home = g_strconcat("XDG_DATA_HOME=", g_get_user_data_dir(), NULL);
    g_autofree char *printed = read_output(WORDS(CLI_PATH, "records", "--csv"), WORDS(data_home));
    g_autofree char *written = NULL;

    save_to(fixture, "CSV로 내보내기", path);
    assert_shows(fixture, "게임 3개를 내보냈습니다.");
    g_assert_true(g_file_get_contents(path, &written, NULL, NULL));
    g_assert_cmpstr(written, ==, printed);
}

static void exported_cb(G_GNUC_UNUSED GObject *store, GAsyncResult *result, gpointer count)
{
    *(gssize *)count = nb_export_finish(result, NULL);
}

/* The limit on a file's size stands in for a full disk. Returns the one before. */
static rlim_t limit_files(rlim_t size)
{
    struct rlimit before;

    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &before));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, before.rlim_max}));
    return before.rlim_cur;
}

static void export_to_full_disk(NbStore *store, const char *name)
{
    g_autoptr(GFile) file = g_file_new_build_filename(scratch(), name, NULL);
    const rlim_t usual = limit_files(40000);
    gssize count = 0;

    nb_export_async(store, file, nb_record_words_label, exported_cb, &count);
    WAIT_UNTIL(count != 0);
    limit_files(usual);
    g_assert_cmpint(count, ==, -1);
}

static char *run_in_scratch(const char *script)
{
    g_autofree char *line = g_strconcat("cd \"$0\" && ", script, NULL);

    return read_output(WORDS("sh", "-c", line, scratch()), NULL);
}

static void test_a_failed_export_spares_linked_files(void)
{
    g_autoptr(NbStore) store = nb_store_new_reader(stored_path());
    g_autofree char *left = NULL;

    fill_career(stored_path(), 600);
    g_free(run_in_scratch("echo a >a; ln -s a soft; echo b >b; ln b hard; ln -s c dangling"));
    export_to_full_disk(store, "soft");
    export_to_full_disk(store, "hard");
    export_to_full_disk(store, "dangling");
    left = run_in_scratch("head -c 9 soft; head -c 9 hard; echo *");
    g_assert_cmpstr(left, ==, "a\nb\na b dangling hard soft\n");
}

static void test_quitting_under_the_file_dialog(void)
{
    g_autoptr(WindowFixture) fixture = open_career(1);

    window_click(fixture, "CSV로 내보내기");
    wait_for_frame(window_top(fixture));
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
}

/* GTK writes its list of recent files there, some time after a file was chosen. */
static WindowFixture *open_with_data_folder(void)
{
    g_assert_no_errno(g_mkdir_with_parents(g_get_user_data_dir(), 0700));
    return window_open("");
}

static char *read_pdf(const char *path)
{
    return read_output(WORDS("pdftotext", "-raw", path, "-"), NULL);
}

static void test_a_worksheet_is_saved_as_chosen(void)
{
    g_autoptr(WindowFixture) fixture = open_with_data_folder();
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "학습지.pdf", NULL);
    g_autofree char *text = NULL;

    keyboard_press(fixture->window, "<Control>p");
    window_click(fixture, "쉬움");
    window_click(fixture, "4자리");
    gtk_editable_set_text(GTK_EDITABLE(find_widget(window_top(fixture), GTK_TYPE_SPIN_BUTTON)),
                          "6");
    save_to(fixture, "PDF로 저장", path);
    assert_shows(fixture, "학습지를 저장했습니다.");
    text = read_pdf(path);
    assert_contains(text, "4자리 · 쉬움 단계");
    assert_contains(text, "문제 6");
    g_assert_null(strstr(text, "문제 7"));
    g_assert_null(strstr(text, "정답과 풀이"));
}

/* Returns the code that the file has under @title. */
static char *save_part(const WindowFixture *fixture, const char *button, const char *title)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "a.pdf", NULL);
    g_autofree char *text = NULL;

    save_to(fixture, button, path);
    window_close_dialog(fixture);
    text = read_pdf(path);
    g_assert_no_errno(remove(path));
    assert_contains(text, title);
    assert_contains(text, "학습지 코드 ");
    return g_strndup(strstr(text, "학습지 코드 "), strlen("학습지 코드 XXXXX-XXXXX"));
}

/* Neither other choices, nor a cancelled print, nor closing the dialog comes between them. */
static void test_the_key_is_of_the_sheet_that_went_out(void)
{
    g_autoptr(WindowFixture) fixture = open_with_data_folder();
    g_autofree char *pupils = NULL;
    g_autofree char *key = NULL;
    g_autofree char *next = NULL;

    window_act(fixture, "win.worksheet");
    pupils = save_part(fixture, "새 문제지 PDF로 저장", "추리 퀴즈");
    window_click(fixture, "쉬움");
    window_click(fixture, "새 문제지 인쇄");
    WAIT_UNTIL(GTK_IS_DIALOG(window_top(fixture)));
    gtk_dialog_response(GTK_DIALOG(window_top(fixture)), GTK_RESPONSE_CANCEL);
    WAIT_UNTIL(NB_IS_DIALOG(window_top(fixture)));
    window_close_dialog(fixture);
    window_act(fixture, "win.worksheet");
    key = save_part(fixture, "정답지 PDF로 저장", "정답과 풀이");
    next = save_part(fixture, "새 문제지 PDF로 저장", "추리 퀴즈");
    g_assert_cmpstr(key, ==, pupils);
    g_assert_cmpstr(next, !=, pupils);
}

static void test_the_certificate_has_the_name_as_text(void)
{
    g_autoptr(WindowFixture) fixture = open_with_data_folder();
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "상장.pdf", NULL);
    g_autofree char *text = NULL;

    window_find_stored(fixture, "season");
    nb_player_set_card(nb_game_manager_get_context(window_manager(fixture))->progress,
                       (NbPlayerCard){.name = "<b>민수&%s"});
    window_act(fixture, "win.mode::season");
    window_click(fixture, "동네 리그");
    window_click(fixture, "상장 보기");
    save_to(fixture, "PDF로 저장", path);
    assert_shows(fixture, "상장을 저장했습니다.");
    text = read_pdf(path);
    assert_contains(text, "동네 리그 우승\n<b>민수&%s\n");
}

static void test_printed_pages_equal_the_saved_ones(void)
{
    g_autofree char *saved_path = g_build_filename(scratch(), "saved.pdf", NULL);
    g_autofree char *printed_path = g_build_filename(scratch(), "printed.pdf", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(saved_path);
    g_autoptr(NbPrintout) worksheet =
        nb_worksheet_new((NbSheet){{3, FALSE}, NB_SHEET_HARD, 2, 1, TRUE}, NB_PART_BOTH);
    g_autoptr(GtkPrintOperation) operation = NULL;
    g_autofree char *saved = NULL;
    g_autofree char *printed = NULL;

    g_assert_true(nb_printout_save(worksheet, file, NULL));
    operation = nb_printer_new_operation(worksheet);
    gtk_print_operation_set_export_filename(operation, printed_path);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL);
    saved = read_pdf(saved_path);
    printed = read_pdf(printed_path);
    assert_contains(printed, "정답과 풀이");
    g_assert_cmpstr(printed, ==, saved);
}

static gboolean has_printer(GtkWidget *dialog)
{
    g_autoptr(GObject) printer = NULL;

    g_object_get(dialog, "selected-printer", &printer, NULL);
    return printer != NULL;
}

static void print_to_file(const WindowFixture *fixture, const char *path)
{
    g_autoptr(GtkPrintSettings) settings = gtk_print_settings_new();
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

    gtk_print_settings_set_printer(settings, g_dgettext("gtk40", "Print to File"));
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
    window_act(fixture, "win.worksheet");
    window_click(fixture, "인쇄");
    WAIT_UNTIL(GTK_IS_DIALOG(window_top(fixture)));
    g_object_set(window_top(fixture), "print-settings", settings, NULL);
    WAIT_UNTIL(has_printer(window_top(fixture)));
    gtk_dialog_response(GTK_DIALOG(window_top(fixture)), GTK_RESPONSE_OK);
}

/* The file is opened as GTK says that the operation is done, and filled afterwards. */
static void test_a_late_failure_of_printing_is_told(void)
{
    g_autoptr(WindowFixture) fixture = open_with_data_folder();
    g_autofree char *path = g_build_filename(scratch(), "a.pdf", NULL);
    rlim_t usual = 0;

    print_to_file(fixture, path);
    while (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_main_context_iteration(NULL, TRUE);
    }
    usual = limit_files(10000);
    WAIT_UNTIL(NB_IS_QUESTION(window_top(fixture)));
    limit_files(usual);
    assert_shows(fixture, "학습지를 인쇄하지 못했습니다.");
    window_close_dialog(fixture);
    assert_shows(fixture, "3자리 · 보통 단계 · 4문제");
}

static void test_quitting_under_the_print_dialog(void)
{
    g_autoptr(WindowFixture) fixture = open_with_data_folder();

    window_act(fixture, "win.worksheet");
    window_click(fixture, "인쇄");
    WAIT_UNTIL(GTK_IS_DIALOG(window_top(fixture)));
    wait_for_frame(window_top(fixture));
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    /* So that the print dialog looks for no printer. */
    g_object_set(gtk_settings_get_default(), "gtk-print-backends", "file", NULL);
    g_test_add_func("/export/export-equals-the-terminals", test_export_equals_the_terminals);
    g_test_add_func("/export/quitting-under-the-file-dialog", test_quitting_under_the_file_dialog);
    g_test_add_func("/export/a-worksheet-is-saved-as-chosen", test_a_worksheet_is_saved_as_chosen);
    g_test_add_func("/export/printed-pages-equal-the-saved-ones",
                    test_printed_pages_equal_the_saved_ones);
    g_test_add_func("/export/quitting-under-the-print-dialog",
                    test_quitting_under_the_print_dialog);
    g_test_add_func("/export/a-failed-export-spares-linked-files",
                    test_a_failed_export_spares_linked_files);
    g_test_add_func("/export/a-late-failure-of-printing-is-told",
                    test_a_late_failure_of_printing_is_told);
    g_test_add_func("/export/key", test_the_key_is_of_the_sheet_that_went_out);
    g_test_add_func("/export/certificate", test_the_certificate_has_the_name_as_text);
    return window_run();
}
