/* The duel in the window. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/pages/duel/nb-duel-lists.h"
#include "gui/pages/duel/nb-handover.h"
#include "gui/pages/duel/nb-line-score.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-list.h"
#include "support/games.h"
#include "support/programs.h"

static void hide(const WindowFixture *fixture, const char *secret)
{
    window_type(fixture, secret);
    window_click(fixture, "숨기기");
}

/* Player 1 hides 425, and Player 2 hides 713. */
static WindowFixture *open_friends(void)
{
    WindowFixture *fixture = window_open("--mode duel");

    window_pick_row(fixture, "친구");
    hide(fixture, "425");
    hide(fixture, "713");
    return fixture;
}

static void assert_nowhere(const WindowFixture *fixture, const char *pattern)
{
    g_autofree char *everything = window_read_everything(fixture);

    g_assert_false(g_regex_match_simple(pattern, everything, 0, 0));
}

static const char *read_secret_entry(const WindowFixture *fixture)
{
    return gtk_editable_get_text(
        GTK_EDITABLE(find_widget(fixture->window, GTK_TYPE_PASSWORD_ENTRY)));
}

static void test_the_widget_holds_only_dots(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode duel");

    window_pick_row(fixture, "친구");
    window_type(fixture, "429");
    keyboard_press(fixture->window, "BackSpace");
    assert_spoken(fixture, "2자리 입력됨");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), "５");
    keyboard_press(fixture->window, "<Control>v");
    WAIT_UNTIL(g_str_equal(read_secret_entry(fixture), "●●●"));
    assert_nowhere(fixture, "4 ?2 ?5");
    keyboard_press(fixture->window, "Return");
    assert_spoken(fixture, "2번 선수, 상대가 보지 않을 때");
    g_assert_cmpstr(read_secret_entry(fixture), ==, "");
    hide(fixture, "713");
    window_play(fixture, "123 456");
    assert_nowhere(fixture, "4 ?2 ?5|7 ?1 ?3");
    g_assert_true(g_str_equal(window_secret(fixture, 1).str, "425"));
}

static void test_a_refused_secret_names_no_digit(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode duel");

    hide(fixture, "772");
    assert_spoken(fixture, "같은 숫자는 한 번만 쓸 수 있습니다.");
    assert_nowhere(fixture, "중복");
    hide(fixture, "1234");
    assert_shows(fixture, "3자리 숫자를 입력해주세요.");
    window_type(fixture, "12");
    keyboard_press(fixture->window, "Escape");
    g_assert_cmpstr(read_secret_entry(fixture), ==, "");
}

static void test_friends_take_turns_with_their_own_notes(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();

    window_act(fixture, "win.mark(9)");
    window_enter(fixture, "123");
    assert_spoken(fixture, "1번 선수, 1회, 1 2 3, 1볼 1스트라이크, 1아웃. 2번 선수 차례입니다.");
    g_assert_nonnull(find_button(fixture->window, "9"));
    window_act(fixture, "win.mark(8)");
    window_act(fixture, "win.mark(8)");
    g_assert_nonnull(find_button(fixture->window, "8, 있는 숫자로 표시"));
    window_enter(fixture, "123");
    assert_spoken(fixture, "2번 선수, 1회, 1 2 3, 1스트라이크, 2아웃");
    g_assert_nonnull(find_button(fixture->window, "9, 없는 숫자로 표시"));
    g_assert_nonnull(find_button(fixture->window, "8"));
    window_enter(fixture, "123");
    assert_shows(fixture, "1회에 이미 던진 숫자입니다.");
}

static void test_the_bottom_half_is_always_played(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();
    g_autofree char *score = NULL;

    window_play(fixture, "123 789 713");
    assert_spoken(fixture, "2번 선수, 이번에 맞히면 비깁니다.");
    window_enter(fixture, "425");
    assert_spoken(fixture, "무승부입니다. 1번 선수의 숫자 425 · 2번 선수의 숫자 713");
    assert_shows(fixture, "1B\n1S\n3S\n2번 선수\n–\n3S\n");
    score = read_name(find_widget(fixture->window, NB_TYPE_LINE_SCORE));
    g_assert_cmpstr(score, ==,
                    "전광판. 1번 선수, 1볼 1스트라이크, 3스트라이크. 2번 선수, 낫싱, 3스트라이크");
    window_enter(fixture, "1");
    assert_shows(fixture, "2번 선수, 상대가 보지 않을 때");
}

static void test_each_friend_has_a_review(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();

    window_play(fixture, "123 425");
    assert_shows(fixture, "2번 선수의 승리입니다!");
    window_click(fixture, "돌아보기");
    assert_shows(fixture, "정답 425");
    assert_shows(fixture, "1번 만에 맞혔어요.");
    window_close_dialog(fixture);
    window_click(fixture, "1번 선수 돌아보기");
    assert_shows(fixture, "정답 713");
    window_close_dialog(fixture);
    window_act(fixture, "win.records");
    assert_shows(fixture, "1번 선수 대 2번 선수\n2번 선수 승");
}

static guint count_lists_at(const WindowFixture *fixture, int width)
{
    g_autoptr(GPtrArray) lists = NULL;

    gtk_window_set_default_size(GTK_WINDOW(fixture->window), width, 680);
    WAIT_UNTIL(ABS(gtk_widget_get_width(fixture->window) - width) < 40);
    wait_for_frame(fixture->window);
    lists = list_widgets(fixture->window, NB_TYPE_HINT_LIST);
    return lists->len;
}

static void test_side_by_side_when_wide(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();

    window_play(fixture, "123 789");
    g_assert_cmpuint(count_lists_at(fixture, 760), ==, 2);
    assert_shows(fixture, "7 8 9");
    g_assert_cmpuint(count_lists_at(fixture, 400), ==, 1);
    assert_hides(fixture, "7 8 9");
    window_click(fixture, "2번 선수, 맞힐 숫자는 숨겨져 있음");
    wait_for_frame(fixture->window);
    assert_shows(fixture, "7 8 9");
    assert_hides(fixture, "1 2 3");
}

/* The computer may hit at once too, though only once in 15,120 games. */
static void test_against_the_computer(const char *level)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode duel --secret 97531");
    g_autofree char *answer = g_strdup_printf("%s, 1회, ", level);
    g_autofree char *standing = g_strdup_printf("%s 상대 ", level);
    gboolean is_drawn = FALSE;

    window_pick_row(fixture, level);
    assert_spoken(fixture, level);
    hide(fixture, "24689");
    assert_nowhere(fixture, "9 ?7 ?5 ?3 ?1");
    assert_shows(fixture, "24689");
    window_enter(fixture, "97531");
    window_await_computer(fixture);
    assert_spoken(fixture, answer);
    is_drawn = shows(fixture->window, "무승부입니다.");
    g_assert_true(is_drawn != shows(fixture->window, "축하합니다! 이겼습니다."));
    window_act(fixture, "win.records");
    assert_shows(fixture, standing);
    g_assert_true(is_drawn != shows(window_top(fixture), "1승 0무 0패"));
}

static void test_giving_up_shows_both_secrets(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();

    window_enter(fixture, "123");
    window_click(fixture, "포기");
    assert_shows(fixture, "2번 선수, 포기할까요? 1번 선수의 승리가 됩니다.");
    window_click(fixture, "포기");
    assert_shows(fixture, "2번 선수의 포기로 1번 선수의 승리입니다!\n"
                          "1번 선수의 숫자 425 · 2번 선수의 숫자 713");
    g_assert_null(find_button(fixture->window, "2번 선수 돌아보기"));
}

/* The program was ended between the player's hit and the computer's last throw. */
static void test_a_duel_that_ends_as_it_is_resumed(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autoptr(NbGameState) game =
        nb_game_state_new("duel", "rookie 1", (NbRules){.length = 3}, now);
    const NbCode secret = nb_code_at(game->rules, 0);
    const NbClue hit = nb_clue_judge(secret, secret);

    g_array_append_val(nb_game_state_add_side(game, secret)->turns, hit);
    nb_game_state_add_side(game, secret);
    store_snapshot(game);
    window_relaunch(fixture, "--mode duel");
    assert_shows(fixture, "2번째 게임");
    window_act(fixture, "win.records");
    assert_shows(fixture, "1번째 게임 : 시도 횟수 - 1");
}

/* A list that comes to the front has its labels realized during the layout, where they resize. */
static void test_switching_lists_leaves_nothing_unplaced(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode duel --secret 713");
    g_autoptr(GPtrArray) tabs = NULL;
    GtkWidget *own_list = NULL;

    hide(fixture, "425");
    wait_for_frame(fixture->window);
    window_enter(fixture, "123");
    window_await_computer(fixture);
    wait_for_frame(fixture->window);
    tabs = list_widgets(find_widget(fixture->window, NB_TYPE_DUEL_LISTS), GTK_TYPE_TOGGLE_BUTTON);
    own_list = find_widget(fixture->window, NB_TYPE_HINT_LIST);
    gtk_widget_queue_resize(GTK_WIDGET(window_entry(fixture)));
    gtk_toggle_button_set_active(g_ptr_array_index(tabs, 1), TRUE);
    wait_for_frame(fixture->window);
    g_assert_false(gtk_widget_get_mapped(own_list));
}

static void test_hidden_secrets_are_not_discarded_unasked(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();

    window_act(fixture, "win.digits(4)");
    window_click(fixture, "계속하기");
    g_settings_set_boolean(fixture->settings, "allow-zero", TRUE);
    assert_shows(fixture, "비밀 숫자를 다시 정해야 합니다.");
    window_click(fixture, "계속하기");
    g_assert_true(nb_code_equal(code_of(window_secret(fixture, 0).str), code_of("713")));
    window_act(fixture, "win.digits(4)");
    window_click(fixture, "새 게임");
    g_assert_cmpuint(g_list_model_get_n_items(
                         G_LIST_MODEL(nb_game_manager_get_records(window_manager(fixture)))),
                     ==, 0);
}

static void test_player_2_wins_everywhere(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();
    g_autofree char *data = g_strconcat("XDG_DATA_HOME=", g_get_user_data_dir(), NULL);
    g_autofree char *csv = NULL;

    g_settings_set_boolean(fixture->settings, "keep-records", TRUE);
    window_play(fixture, "123 425");
    g_assert_cmpuint(count_lists_at(fixture, 400), ==, 1);
    assert_shows(fixture, "4 2 5");
    window_act(fixture, "win.records");
    assert_shows(fixture, "2번 선수 승");
    window_click(fixture, "통산 기록");
    window_click(fixture, "지난 게임 보기 (1)");
    wait_for_frame(window_top(fixture));
    assert_shows(fixture, "2번 선수 승");
    assert_shows(fixture, "정답 425");
    csv = read_output(WORDS(CLI_PATH, "records", "--csv"), WORDS(data));
    assert_contains(csv, ",2번 선수 승,4 2 5,1,");
}

static void test_a_hidden_secret_has_a_caret(void)
{
    const char *const keys[] = {"2", "9", "3", "Left", "BackSpace", "Home", "1", "Return"};
    g_autoptr(WindowFixture) fixture = window_open("--mode duel");

    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        keyboard_press(fixture->window, keys[i]);
    }
    g_assert_true(nb_code_equal(code_of(window_secret(fixture, 1).str), code_of("123")));
}

static void assert_handed_to(const WindowFixture *fixture, const char *call, const char *colour)
{
    GtkWidget *handover = find_widget(fixture->window, NB_TYPE_HANDOVER);

    g_assert_true(shows(handover, call));
    g_assert_true(gtk_widget_has_css_class(handover, colour));
}

static void test_a_series_is_handed_over_in_turn(void)
{
    g_autoptr(WindowFixture) fixture = open_friends();

    assert_handed_to(fixture, "1번 선수 차례입니다.", "player-1");
    assert_shows(fixture, "1번 선수 공격\n2번 선수의 숫자\n???");
    window_play(fixture, "123 425");
    assert_spoken(fixture, "전적: 1번 선수 0승, 2번 선수 1승");
    window_enter(fixture, "1");
    assert_handed_to(fixture, "2번 선수 차례입니다.\n전적: 1번 선수 0승, 2번 선수 1승", "player-2");
    hide(fixture, "589");
    assert_handed_to(fixture, "2번 선수, 키보드를 넘기고", "player-1");
    assert_hides(fixture, "누구와 겨룰까요?");
    hide(fixture, "246");
    assert_shows(fixture, "1번 선수의 숫자를 맞혀보세요");
    window_play(fixture, "123 589");
    assert_spoken(fixture, "1번 선수의 승리입니다! 1번 선수의 숫자 246 · 2번 선수의 숫자 589");
    window_click(fixture, "돌아보기");
    assert_shows(fixture, "정답 589");
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/duel/only-dots", test_the_widget_holds_only_dots);
    g_test_add_func("/duel/refused-secret", test_a_refused_secret_names_no_digit);
    g_test_add_func("/duel/own-notes", test_friends_take_turns_with_their_own_notes);
    g_test_add_func("/duel/bottom-half", test_the_bottom_half_is_always_played);
    g_test_add_func("/duel/reviews", test_each_friend_has_a_review);
    g_test_add_func("/duel/side-by-side", test_side_by_side_when_wide);
    g_test_add_data_func("/duel/rookie", "토끼", (GTestDataFunc)test_against_the_computer);
    g_test_add_data_func("/duel/ace", "부엉이", (GTestDataFunc)test_against_the_computer);
    g_test_add_func("/duel/switching-lists", test_switching_lists_leaves_nothing_unplaced);
    g_test_add_func("/duel/giving-up", test_giving_up_shows_both_secrets);
    g_test_add_func("/duel/ends-at-launch", test_a_duel_that_ends_as_it_is_resumed);
    g_test_add_func("/duel/hidden-secrets-are-asked-about",
                    test_hidden_secrets_are_not_discarded_unasked);
    g_test_add_func("/duel/player-2-wins-everywhere", test_player_2_wins_everywhere);
    g_test_add_func("/duel/caret", test_a_hidden_secret_has_a_caret);
    g_test_add_func("/duel/series", test_a_series_is_handed_over_in_turn);
    return window_run();
}
