/* The records, the preferences, the pages of text, and the question at quitting. */
#include "gui/dialogs/nb-question.h"
#include "gui/keyboard.h"
#include "gui/records/nb-record-row.h"
#include "gui/widgets.h"
#include "gui/window-fixture.h"
#include "nb-config.h"

static void win_five_games(const WindowFixture *fixture)
{
    window_play(fixture, "123 1 123 1 123 1 123 1 123");
}

static void test_records_list_and_summarize(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,425,1234,589");
    g_autofree char *name = NULL;

    window_play(fixture, "123 456 713 1 123 425 1 1234 1 123");
    window_click(fixture, "포기");
    window_click(fixture, "포기");
    window_click(fixture, "기록");
    assert_shows(fixture,
                 "3자리\n3게임 · 평균 2.5회 · 최소 2회\n4자리\n1게임 · 평균 1.0회 · 최소 1회");
    assert_shows(fixture, "1번째 게임 : 시도 횟수 - 3\n3자리 · 정답 713 · 0:00");
    assert_shows(fixture, "4번째 게임 : 시도 횟수 - 1\n3자리 · 정답 589 · 0:00\n포기");
    assert_shows(fixture, "종료하면");
    name = read_name(gtk_widget_get_parent(find_widget(window_top(fixture), NB_TYPE_RECORD_ROW)));
    g_assert_true(g_str_has_prefix(name, "4번째 게임 : 시도 횟수 - 1, 3자리 · 정답 5 8 9"));
}

static void test_clearing_restarts_the_numbers(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "713 1");
    window_act(fixture, "win.records");
    window_click(fixture, "목록 비우기");
    assert_shows(fixture, "아직 게임 기록이 없습니다.");
    window_close_dialog(fixture);
    assert_shows(fixture, "1번째 게임");
}

static void test_clearing_many_asks_first(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 123,123,123,123,123");

    win_five_games(fixture);
    window_act(fixture, "win.records");
    window_click(fixture, "목록 비우기");
    window_click(fixture, "취소");
    assert_shows(fixture, "5번째 게임");
    window_click(fixture, "목록 비우기");
    window_click(fixture, "지우기");
    assert_hides(fixture, "5번째 게임");
}

static void test_records_do_not_outlive_a_quit(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_enter(fixture, "123");
    nb_game_give_up(NB_GAME(window_model(fixture)));
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
    window_relaunch(fixture, "");
    window_act(fixture, "win.records");
    assert_shows(fixture, "아직 게임 기록이 없습니다.");
}

static void test_quitting_asks_about_five_records(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 123,123,123,123,123");

    win_five_games(fixture);
    window_act(fixture, "app.quit");
    assert_shows(fixture, "게임 기록 5개");
    window_click(fixture, "계속하기");
    g_assert_true(window_top(fixture) == fixture->window);
    window_act(fixture, "app.quit");
    window_click(fixture, "종료");
    g_assert_null(fixture->window);
}

static void test_quitting_from_a_dialog_asks_about_an_unsaved_game(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    GtkWindow *question = NULL;

    window_enter(fixture, "123");
    window_act(fixture, "win.records");
    gtk_widget_activate_action(window_top(fixture), "dialog.quit", NULL);
    question = GTK_WINDOW(window_top(fixture));
    g_assert_true(NB_IS_QUESTION(question));
    g_assert_true(gtk_window_get_transient_for(question) == GTK_WINDOW(fixture->window));
    g_assert_true(gtk_window_get_focus(question) == find_button(window_top(fixture), "계속하기"));
}

static void test_zero_waits_for_a_game_in_progress(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_enter(fixture, "123");
    g_settings_set_boolean(fixture->settings, "allow-zero", TRUE);
    settle();
    g_assert_null(find_button(fixture->window, "0"));
    window_play(fixture, "713 1");
    g_assert_nonnull(find_button(fixture->window, "0"));
    g_settings_set_boolean(fixture->settings, "allow-zero", FALSE);
    settle();
    g_assert_null(find_button(fixture->window, "0"));
}

static GtkWidget *find_named(const WindowFixture *fixture, GType type, const char *wanted)
{
    g_autoptr(GPtrArray) widgets = list_widgets(window_top(fixture), type);

    for (guint i = 0; i < widgets->len; i++) {
        g_autofree char *name = read_name(g_ptr_array_index(widgets, i));

        if (g_str_equal(name, wanted)) {
            return g_ptr_array_index(widgets, i);
        }
    }
    g_assert_not_reached();
}

static void test_preferences_change_settings(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *language = NULL;

    window_act(fixture, "win.preferences");
    gtk_widget_activate(find_named(fixture, GTK_TYPE_SWITCH, "0도 사용하기"));
    gtk_widget_activate(find_named(fixture, GTK_TYPE_SWITCH, "시계 표시"));
    gtk_widget_activate(find_named(fixture, GTK_TYPE_CHECK_BUTTON, "English"));
    WAIT_UNTIL(count_styled(fixture->window, "clock") == 0);
    settle();
    language = g_settings_get_string(fixture->settings, "language");
    g_assert_cmpstr(language, ==, "en");
    g_assert_true(g_settings_get_boolean(fixture->settings, "allow-zero"));
    assert_spoken(fixture, "다음에 실행할 때");
}

static void check_dialog(const WindowFixture *fixture, const char *action, const char *part)
{
    GtkWidget *dialog = NULL;

    gtk_widget_grab_focus(find_button(fixture->window, "메모"));
    window_act(fixture, action);
    g_set_weak_pointer(&dialog, window_top(fixture));
    assert_shows(fixture, part);
    g_assert_nonnull(gtk_window_get_focus(GTK_WINDOW(dialog)));
    window_close_dialog(fixture);
    WAIT_UNTIL(dialog == NULL);
    g_assert_true(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(fixture->window))));
}

static void test_each_dialog_gives_the_focus_back_and_is_finalized(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_enter(fixture, "123");
    check_dialog(fixture, "win.how-to-play", "1볼 1스트라이크");
    check_dialog(fixture, "win.shortcuts", "Ctrl+R");
    check_dialog(fixture, "win.about", NB_VERSION);
    check_dialog(fixture, "win.worksheet", "문제 수");
    check_dialog(fixture, "win.preferences", "언어");
    check_dialog(fixture, "win.records", "게임 기록");
    check_dialog(fixture, "win.give-up", "정답을 볼까요?");
}

static void test_size_is_remembered(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    int width = 0;
    int height = 0;

    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 500, 600);
    window_relaunch(fixture, "");
    gtk_window_get_default_size(GTK_WINDOW(fixture->window), &width, &height);
    g_assert_cmpint(width, ==, 500);
    g_assert_cmpint(height, ==, 600);
}

static gboolean breaks_only_at_spaces(PangoLayout *layout)
{
    const char *text = pango_layout_get_text(layout);

    for (int i = 1; i < pango_layout_get_line_count(layout); i++) {
        if (text[pango_layout_get_line_readonly(layout, i)->start_index - 1] != ' ') {
            return FALSE;
        }
    }
    return TRUE;
}

static void test_korean_wraps_between_words(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autoptr(GPtrArray) labels = NULL;
    guint wrapped = 0;

    window_act(fixture, "win.how-to-play");
    wait_for_frame(window_top(fixture));
    labels = list_widgets(window_top(fixture), GTK_TYPE_LABEL);
    for (guint i = 0; i < labels->len; i++) {
        PangoLayout *layout = gtk_label_get_layout(g_ptr_array_index(labels, i));

        wrapped += pango_layout_get_line_count(layout) > 1;
        g_assert_true(breaks_only_at_spaces(layout));
    }
    g_assert_cmpuint(wrapped, >, 3);
}

/* With NumLock off the keypad sends no digit, as some layouts' number rows do not. */
static void test_any_digit_key_types_in_a_dialog(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    GtkWidget *count = NULL;

    window_act(fixture, "win.worksheet");
    count = find_widget(window_top(fixture), GTK_TYPE_SPIN_BUTTON);
    gtk_widget_grab_focus(count);
    gtk_editable_select_region(GTK_EDITABLE(count), 0, -1);
    keyboard_press(window_top(fixture), "KP_Home");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(count)), ==, "7");
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/dialogs/records-list-and-summarize", test_records_list_and_summarize);
    g_test_add_func("/dialogs/clearing-restarts-the-numbers", test_clearing_restarts_the_numbers);
    g_test_add_func("/dialogs/clearing-many-asks-first", test_clearing_many_asks_first);
    g_test_add_func("/dialogs/records-do-not-outlive-a-quit", test_records_do_not_outlive_a_quit);
    g_test_add_func("/dialogs/quitting-asks-about-five-records",
                    test_quitting_asks_about_five_records);
    g_test_add_func("/dialogs/quitting-from-a-dialog-asks-about-an-unsaved-game",
                    test_quitting_from_a_dialog_asks_about_an_unsaved_game);
    g_test_add_func("/dialogs/zero-waits-for-a-game-in-progress",
                    test_zero_waits_for_a_game_in_progress);
    g_test_add_func("/dialogs/preferences-change-settings", test_preferences_change_settings);
    g_test_add_func("/dialogs/each-dialog-gives-the-focus-back-and-is-finalized",
                    test_each_dialog_gives_the_focus_back_and_is_finalized);
    g_test_add_func("/dialogs/size-is-remembered", test_size_is_remembered);
    g_test_add_func("/dialogs/korean-wraps-between-words", test_korean_wraps_between_words);
    g_test_add_func("/dialogs/any-digit-key-types", test_any_digit_key_types_in_a_dialog);
    return window_run();
}
