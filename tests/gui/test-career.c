/* Turning the career on and off, its page, its list of games, and erasing it. */
#include "gui/coach/nb-review-dialog.h"
#include "gui/keyboard.h"
#include "gui/records/nb-career-card.h"
#include "gui/records/nb-record-row.h"
#include "gui/stored.h"
#include "gui/widgets.h"

#include "store/store-fixture.h"
#include "support/programs.h"

static void win_games(const WindowFixture *fixture, guint count)
{
    for (guint i = 0; i < count; i++) {
        g_autoptr(NbGameState) game = nb_game_dup_state(NB_GAME(window_model(fixture)));

        window_enter(fixture, nb_code_text(nb_game_state_get_side(game, 0)->secret).str);
        window_enter(fixture, "1");
    }
}

static void open_career(const WindowFixture *fixture)
{
    window_act(fixture, "win.records");
    window_click(fixture, "통산 기록");
    wait_for_frame(window_top(fixture));
}

static WindowFixture *open_with_games(guint count)
{
    WindowFixture *fixture = window_open("");

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    win_games(fixture, count);
    return fixture;
}

static void test_the_records_offer_to_keep(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    win_games(fixture, 2);
    g_assert_cmpuint(count_career(stored_path()), ==, 0);
    open_career(fixture);
    assert_shows(fixture, "게임을 보관하면");
    window_click(fixture, "선수 등록");
    window_enter_name(fixture, "지아");
    window_click(fixture, "네, 제 기록입니다");
    g_assert_false(g_settings_get_boolean(fixture->settings, "keep-records"));
    open_career(fixture);
    assert_hides(fixture, "선수 등록");
    assert_shows(fixture, "지난 게임 보기 (2)");
    window_relaunch(fixture, "");
    win_games(fixture, 1);
    g_assert_cmpuint(count_career(stored_path()), ==, 3);
    window_act(fixture, "win.records");
    assert_shows(fixture, "통산 기록에는 남습니다");
    assert_hides(fixture, "2번째 게임");
}

static void test_cleared_games_are_not_kept_later(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    win_games(fixture, 2);
    window_act(fixture, "win.records");
    window_click(fixture, "목록 비우기");
    window_click(fixture, "선수 등록");
    window_enter_name(fixture, "지아");
    window_click(fixture, "네, 제 기록입니다");
    g_assert_cmpuint(count_career(stored_path()), ==, 0);
}

static void test_quitting_offers_to_keep(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    win_games(fixture, NB_RECORDS_WORTH_ASKING);
    window_act(fixture, "app.quit");
    window_click(fixture, "기록 보관하고 종료");
    g_assert_null(fixture->window);
    window_relaunch(fixture, "");
    win_games(fixture, NB_RECORDS_WORTH_ASKING);
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
    g_assert_cmpuint(count_career(stored_path()), ==, 10);
}

static void test_given_secrets_offer_nothing(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    win_games(fixture, NB_RECORDS_WORTH_ASKING);
    open_career(fixture);
    assert_shows(fixture, "저장 파일을 쓰지 않습니다");
    assert_hides(fixture, "선수 등록");
    window_act(fixture, "app.quit");
    assert_hides(fixture, "보관");
}

static void switch_keeping(const WindowFixture *fixture, gboolean keeps)
{
    g_assert_cmpint(g_settings_get_boolean(fixture->settings, "keep-records"), !=, keeps);
    gtk_widget_activate_action(window_top(fixture), "settings.keep-records", NULL);
    settle();
}

static void test_turning_off_asks_whether_to_erase(void)
{
    g_autoptr(WindowFixture) fixture = open_with_games(2);

    window_act(fixture, "win.preferences");
    switch_keeping(fixture, FALSE);
    window_click(fixture, "남겨두기");
    g_assert_cmpuint(count_career(stored_path()), ==, 2);
    switch_keeping(fixture, TRUE);
    switch_keeping(fixture, FALSE);
    window_click(fixture, "게임 지우기");
    switch_keeping(fixture, TRUE);
    g_assert_cmpuint(count_career(stored_path()), ==, 0);
    switch_keeping(fixture, FALSE);
    assert_shows(fixture, "통산 기록 보관");
}

static void test_erasing_asks_and_leaves_no_trace(void)
{
    g_autoptr(WindowFixture) fixture = open_with_games(2);
    g_autoptr(GPtrArray) records = read_career(stored_path());
    g_autofree char *folder = g_path_get_dirname(stored_path());
    const char *id = nb_record_get_game(records->pdata[0])->id;

    open_career(fixture);
    window_click(fixture, "모두 지우기");
    window_click(fixture, "취소");
    g_assert_cmpuint(count_career(stored_path()), ==, 2);
    window_click(fixture, "모두 지우기");
    window_click(fixture, "모두 지우기");
    assert_shows(fixture, "게임을 끝내면");
    assert_spoken(fixture, "진행 상황을 지웠습니다");
    g_assert_false(folder_holds(folder, id));
    window_click(fixture, "게임 기록");
    assert_shows(fixture, "아직 게임 기록이 없습니다.");
}

static void test_a_failed_erase_says_why(void)
{
    g_autoptr(WindowFixture) fixture = open_with_games(1);
    g_autoptr(sqlite3) lock = nb_sql_open(stored_path(), SQLITE_OPEN_READWRITE, NULL);

    open_career(fixture);
    g_assert_true(nb_sql_run(lock, "BEGIN EXCLUSIVE", NULL));
    window_click(fixture, "모두 지우기");
    window_click(fixture, "모두 지우기");
    assert_shows(fixture, "지우지 못했습니다");
    assert_shows(fixture, "잠가");
}

/* The names of what the Down key comes to, a line each. */
static char *read_downwards(const WindowFixture *fixture, guint stops)
{
    GString *names = g_string_new(NULL);

    gtk_widget_grab_focus(find_widget(window_top(fixture), NB_TYPE_CAREER_CARD));
    for (guint i = 0; i < stops; i++) {
        g_autofree char *name = NULL;

        keyboard_press(window_top(fixture), "Down");
        wait_for_frame(window_top(fixture));
        name = read_name(gtk_window_get_focus(GTK_WINDOW(window_top(fixture))));
        g_string_append_printf(names, "%s\n", name);
    }
    return g_string_free(names, FALSE);
}

static void test_figures_and_charts(void)
{
    g_autoptr(WindowFixture) fixture = NULL;
    g_autofree char *first = NULL;

    store_game("713", "123 456 178 713");
    store_game("1234", "1234");
    store_game("425", "123 425");
    fixture = window_open("--digits 4");
    open_career(fixture);
    WAIT_UNTIL(shows(window_top(fixture), "4자리\n0.00\n게임당 손해\n"));
    assert_shows(fixture, "게임당 운\n1\n게임\n1\n승리\n1.00\n");
    first = read_downwards(fixture, 8);
    g_assert_true(g_str_has_prefix(first, "실력: 게임당 선택의 손해: "));
    assert_contains(first, "점선: 코치\n운: ");
    assert_contains(first, "1회: 1게임 (최근 게임 포함)\n3자리: 게임당 손해 ");
    assert_contains(first, " · 2게임 · 2승 · 평균 3.00회 (코치 평균 4.64회)");
    assert_contains(first, "2회: 1게임 (최근 게임 포함), 4회: 1게임");
    assert_contains(first, "부터 4.0회, ");
    assert_shows(fixture, "처음 1승 평균 4.00회 → 최근 1승 평균 2.00회");
}

static void test_a_coached_win_sets_no_best(void)
{
    g_autoptr(WindowFixture) fixture = open_with_games(0);

    window_act(fixture, "win.coach");
    win_games(fixture, 1);
    open_career(fixture);
    assert_shows(fixture, "1.00\n평균 시도\n4.64\n코치 평균\n–\n최소 시도\n–\n최단 시간");
}

static void test_modes_stay_apart(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_find_stored(fixture, "career");
    open_career(fixture);
    assert_shows(fixture, "지난 게임 보기 (40)");
    gtk_widget_activate_action(find_widget(window_top(fixture), NB_TYPE_CAREER_CARD), "career.mode",
                               "s", "evasive");
    assert_shows(fixture, "지난 게임 보기 (1)");
    assert_shows(fixture, "2.00\n평균 시도\n–\n코치 평균");
}

static void test_broken_games_are_counted(void)
{
    g_autoptr(WindowFixture) fixture = NULL;

    fill_career(stored_path(), 5);
    run_sql(stored_path(), "UPDATE games SET length = 9 WHERE serial < 3");
    fixture = window_open("");
    open_career(fixture);
    assert_shows(fixture, "지난 게임 보기 (3)");
    assert_shows(fixture, "2개");
}

static void test_the_oldest_of_many_opens_its_review(void)
{
    g_autoptr(WindowFixture) fixture = NULL;
    g_autoptr(GPtrArray) rows = NULL;
    g_autofree char *name = NULL;

    store_game("713", "123 456 713");
    fill_career(stored_path(), 999);
    fixture = window_open("");
    open_career(fixture);
    window_click(fixture, "지난 게임 보기 (1000)");
    wait_for_frame(window_top(fixture));
    rows = list_widgets(window_top(fixture), NB_TYPE_RECORD_ROW);
    g_assert_cmpuint(rows->len, <, 300);
    keyboard_press(window_top(fixture), "End");
    wait_for_frame(window_top(fixture));
    name = read_name(gtk_window_get_focus(GTK_WINDOW(window_top(fixture))));
    assert_contains(name, "1번째 게임 : 시도 횟수 - 3, 3자리 · 정답 7 1 3");
    keyboard_press(window_top(fixture), "Return");
    WAIT_UNTIL(NB_IS_REVIEW_DIALOG(window_top(fixture)));
    assert_shows(fixture, "정답 713");
}

static guint count_stops(GtkWindow *dialog, GtkDirectionType direction)
{
    const GtkWidget *start = gtk_window_get_focus(dialog);
    guint stops = 0;

    do {
        g_signal_emit_by_name(dialog, "move-focus", direction);
        stops++;
    } while (gtk_window_get_focus(dialog) != start && stops < 100);
    return stops;
}

static void assert_tab_goes_round(GtkWidget *dialog)
{
    wait_for_frame(dialog);
    g_assert_cmpuint(count_stops(GTK_WINDOW(dialog), GTK_DIR_TAB_FORWARD), >, 4);
    g_assert_cmpuint(count_stops(GTK_WINDOW(dialog), GTK_DIR_TAB_BACKWARD), >, 4);
    g_assert_cmpuint(count_stops(GTK_WINDOW(dialog), GTK_DIR_TAB_BACKWARD), <, 100);
}

static void test_keys_reach_both_pages(void)
{
    g_autoptr(WindowFixture) fixture = open_with_games(2);

    window_act(fixture, "win.records");
    g_assert_true(GTK_IS_LIST_BOX_ROW(gtk_window_get_focus(GTK_WINDOW(window_top(fixture)))));
    assert_tab_goes_round(window_top(fixture));
    keyboard_press(window_top(fixture), "<Control>r");
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(window_top(fixture))) ==
                  find_button(window_top(fixture), "지난 게임 보기 (2)"));
    assert_tab_goes_round(window_top(fixture));
}

static void test_the_newest_game_comes_first(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *text = NULL;

    win_games(fixture, 2);
    window_act(fixture, "win.mode::puzzle");
    win_games(fixture, 1);
    window_act(fixture, "win.mode::solo");
    window_act(fixture, "win.records");
    text = read_labels(window_top(fixture));
    g_assert_true(g_regex_match_simple("추리 퀴즈.*1번째 게임.*혼자 하기.*2번째 게임.*1번째 게임",
                                       text, G_REGEX_DOTALL, 0));
}

static void test_scrolling_comes_to_every_game(void)
{
    g_autoptr(WindowFixture) fixture = NULL;
    GtkWidget *list = NULL;
    GtkAdjustment *scroll = NULL;

    fill_career(stored_path(), 30);
    fixture = window_open("");
    open_career(fixture);
    list = find_widget(window_top(fixture), GTK_TYPE_LIST_VIEW);
    scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
    for (guint i = 0; i < 3; i++) {
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
        wait_for_frame(window_top(fixture));
    }
    assert_shows(fixture, "\n1번째 게임");
}

static gboolean is_focus_near_top(GtkWindow *dialog)
{
    GtkWidget *list = find_widget(GTK_WIDGET(dialog), GTK_TYPE_LIST_VIEW);
    graphene_rect_t game = {0};

    return gtk_widget_compute_bounds(gtk_window_get_focus(dialog), list, &game) &&
           game.origin.y > 0 && game.origin.y < game.size.height;
}

static void test_the_past_games_are_on_the_page(void)
{
    g_autoptr(WindowFixture) fixture = NULL;
    GtkWindow *dialog = NULL;
    g_autofree char *name = NULL;

    fill_career(stored_path(), 30);
    fixture = window_open("");
    open_career(fixture);
    dialog = GTK_WINDOW(window_top(fixture));
    window_click(fixture, "지난 게임 보기 (30)");
    g_assert_true(GTK_WINDOW(window_top(fixture)) == dialog);
    name = read_name(gtk_window_get_focus(dialog));
    assert_contains(name, "30번째 게임");
    WAIT_UNTIL(is_focus_near_top(dialog));
    keyboard_press(GTK_WIDGET(dialog), "Tab");
    g_assert_true(gtk_window_get_focus(dialog) ==
                  find_button(GTK_WIDGET(dialog), "CSV로 내보내기"));
    assert_tab_goes_round(GTK_WIDGET(dialog));
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/career/the-records-offer-to-keep", test_the_records_offer_to_keep);
    g_test_add_func("/career/cleared-games-are-not-kept-later",
                    test_cleared_games_are_not_kept_later);
    g_test_add_func("/career/quitting-offers-to-keep", test_quitting_offers_to_keep);
    g_test_add_func("/career/given-secrets-offer-nothing", test_given_secrets_offer_nothing);
    g_test_add_func("/career/turning-off-asks-whether-to-erase",
                    test_turning_off_asks_whether_to_erase);
    g_test_add_func("/career/erasing-asks-and-leaves-no-trace",
                    test_erasing_asks_and_leaves_no_trace);
    g_test_add_func("/career/a-failed-erase-says-why", test_a_failed_erase_says_why);
    g_test_add_func("/career/figures-and-charts", test_figures_and_charts);
    g_test_add_func("/career/a-coached-win-sets-no-best", test_a_coached_win_sets_no_best);
    g_test_add_func("/career/modes-stay-apart", test_modes_stay_apart);
    g_test_add_func("/career/broken-games-are-counted", test_broken_games_are_counted);
    g_test_add_func("/career/the-oldest-of-many-opens-its-review",
                    test_the_oldest_of_many_opens_its_review);
    g_test_add_func("/career/keys-reach-both-pages", test_keys_reach_both_pages);
    g_test_add_func("/career/the-newest-game-comes-first", test_the_newest_game_comes_first);
    g_test_add_func("/career/the-past-games-are-on-the-page", test_the_past_games_are_on_the_page);
    g_test_add_func("/career/scrolling-comes-to-every-game", test_scrolling_comes_to_every_game);
    return window_run();
}
