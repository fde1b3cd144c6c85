/* Challenges: copied, made, typed and pasted. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/records/nb-record-row.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "modes/challenge/nb-challenge-code.h"
#include "support/programs.h"

#define CODE_OF_425 "NB-014QK-BAWTN"
#define CODE_OF_9081 "NB-ZZQ9J-PE40R"
#define CHAT "[민수] [오후 3:12] 이거 풀어봐!\nnb-zzq9j-pe40r 이야 ㅋㅋ"
#define REPLY CODE_OF_425 "\n“김 민수” #0J17T-GM0ZP\n“Jia” #0QWJB-MQQTN"
#define MISTYPED "도전장 코드에 틀린 글자가 있습니다."

static void assert_copied(const WindowFixture *fixture, const char *secret)
{
    g_autofree char *message = window_read_clipboard(fixture);
    NbChallenge challenge;

    g_assert_null(strstr(message, secret));
    g_assert_true(nb_challenge_find(message, &challenge, NULL));
    g_assert_true(g_str_equal(nb_code_text(challenge.secret).str, secret));
}

static void paste(GtkWidget *window, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    keyboard_press(window, "<Control>v");
}

static void submit_code(const WindowFixture *fixture, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(find_widget(window_top(fixture), GTK_TYPE_ENTRY)), text);
    window_click(fixture, "도전하기");
}

static void test_a_finished_solo_game_is_copied(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,4257");

    window_enter(fixture, "123");
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(fixture->window), "share"));
    window_play(fixture, "713 1 4257");
    window_act(fixture, "win.share");
    assert_copied(fixture, "4257");
    window_act(fixture, "win.records");
    wait_for_frame(window_top(fixture));
    gtk_widget_grab_focus(
        gtk_widget_get_parent(find_widget(window_top(fixture), NB_TYPE_RECORD_ROW)));
    keyboard_press(window_top(fixture), "Down");
    keyboard_press(window_top(fixture), "<Control>c");
    assert_copied(fixture, "713");
    assert_spoken(fixture, "복사했습니다.");
}

static void test_a_game_of_the_career_is_copied(void)
{
    g_autoptr(WindowFixture) fixture = NULL;

    store_game("589", "123 589");
    fixture = window_open("");
    window_act(fixture, "win.records");
    window_click(fixture, "통산 기록");
    wait_for_frame(window_top(fixture));
    window_click(fixture, "지난 게임 보기 (1)");
    wait_for_frame(window_top(fixture));
    keyboard_press(window_top(fixture), "End");
    keyboard_press(window_top(fixture), "<Control>c");
    assert_copied(fixture, "589");
}

static void make_code(const WindowFixture *fixture, const char *secret)
{
    GtkWidget *entry = find_widget(window_top(fixture), GTK_TYPE_PASSWORD_ENTRY);

    gtk_editable_set_text(GTK_EDITABLE(entry), secret);
    window_click(fixture, "코드 만들기");
}

static void test_a_picked_number_is_copied(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *everything = NULL;

    window_act(fixture, "win.mode::challenge");
    make_code(fixture, "1021");
    assert_spoken(fixture, "1부터 9까지의 숫자만");
    make_code(fixture, "123456");
    assert_spoken(fixture, "5자리 숫자를 입력해주세요.");
    make_code(fixture, "97531");
    assert_copied(fixture, "97531");
    assert_spoken(fixture, "복사했습니다.");
    assert_spoken(fixture, "NB-");
    everything = window_read_everything(fixture);
    g_assert_null(strstr(everything, "97531"));
}

static void test_a_mistyped_code_is_refused(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode challenge");

    window_click(fixture, "코드 입력…");
    submit_code(fixture, "NB-014QK-BAWTM");
    assert_shows(fixture, MISTYPED);
    assert_spoken(fixture, MISTYPED);
    submit_code(fixture, "안녕");
    assert_shows(fixture, "도전장 코드를 찾지 못했습니다.");
    submit_code(fixture, "nb-014qk-bawtn");
    g_assert_true(window_top(fixture) == fixture->window);
    assert_shows(fixture, CODE_OF_425);
    window_enter(fixture, "425");
    assert_shows(fixture, "축하합니다!");
}

static void test_a_message_is_pasted_into_the_dialog(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    GtkEditable *entry = NULL;

    window_act(fixture, "win.mode::challenge");
    entry = GTK_EDITABLE(find_widget(window_top(fixture), GTK_TYPE_ENTRY));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), CHAT);
    window_click(fixture, "붙여넣기");
    WAIT_UNTIL(g_str_equal(gtk_editable_get_text(entry), CODE_OF_9081));
    window_click(fixture, "도전하기");
    window_enter(fixture, "9081");
    assert_shows(fixture, "축하합니다!");
}

static void test_a_message_is_pasted_into_any_game(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_enter(fixture, "123");
    paste(fixture->window, CHAT);
    WAIT_UNTIL(shows(fixture->window, CODE_OF_9081));
    settle();
    assert_spoken(fixture, "도전장. " CODE_OF_9081);
    window_enter(fixture, "9081");
    assert_shows(fixture, "축하합니다!");
    window_act(fixture, "win.mode::solo");
    assert_shows(fixture, "1 2 3");
}

static void test_the_digit_entry_tells_codes_from_guesses(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_enter(fixture, "nb-014qk-bawtm");
    assert_shows(fixture, MISTYPED);
    window_enter(fixture, "1234567890");
    assert_shows(fixture, "3자리 숫자를 입력해주세요.");
    window_enter(fixture, "abcde-fghij");
    assert_shows(fixture, "숫자만 입력해주세요.");
    g_assert_true(nb_game_manager_get_mode(window_manager(fixture)) == nb_mode_default());
}

static void test_another_code_asks_before_it_discards(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.invitation('" CODE_OF_425 "')");
    window_enter(fixture, "123");
    window_relaunch(fixture, "");
    window_act(fixture, "win.invitation('" CODE_OF_425 "')");
    g_assert_true(window_top(fixture) == fixture->window);
    assert_shows(fixture, "1 2 3");
    window_act(fixture, "win.invitation('" CODE_OF_9081 "')");
    assert_shows(fixture, "이 게임을 포기하고 새로 시작할까요?");
    window_click(fixture, "새 게임");
    assert_shows(fixture, CODE_OF_9081);
}

static char *make_code_and_close(const WindowFixture *fixture)
{
    const char *const keys[] = {"Tab", "Tab", "Tab", "1", "2", "3", "Return"};
    g_autofree char *message = NULL;

    window_act(fixture, "win.choose");
    wait_for_frame(window_top(fixture));
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        keyboard_press(window_top(fixture), keys[i]);
    }
    message = window_read_clipboard(fixture);
    window_close_dialog(fixture);
    return g_strdup(strstr(message, "NB-"));
}

static void test_the_board_shows_the_code_just_made(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode challenge");
    g_autofree char *first = make_code_and_close(fixture);
    g_autofree char *second = NULL;

    assert_shows(fixture, first);
    assert_shows(fixture, "연습 게임이라");
    window_enter(fixture, "456");
    second = make_code_and_close(fixture);
    window_click(fixture, "새 게임");
    assert_shows(fixture, second);
}

/* Nothing lets the review answer between the last throw and the copying. */
static char *win_and_copy(const WindowFixture *fixture, const char *secret)
{
    g_assert_true(nb_game_model_guess(window_model(fixture), secret, NULL));
    gtk_widget_activate_action(fixture->window, "win.share", NULL);
    WAIT_UNTIL(!nb_property_get_flag(nb_property_get_pointer(window_manager(fixture), "award"),
                                     "is-pending"));
    return window_read_clipboard(fixture);
}

static void change_player(const WindowFixture *fixture, const char *name)
{
    gtk_widget_activate_action(fixture->window, "win.add-player", "s", name);
    gtk_widget_activate_action(fixture->window, "win.player", "s", name);
    settle();
}

static void assert_shows_result(const WindowFixture *fixture)
{
    assert_shows(fixture, "<b>%s의 승리입니다!");
    assert_shows(fixture, "<b>%s: 1번 만에 정답 · 별 3개\n지아: 2번 만에 정답 · 별 3개");
}

static void test_a_reply_shows_the_winner(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *message = NULL;
    g_autofree char *reply = NULL;

    change_player(fixture, "<b>%s");
    message = win_and_copy(fixture, window_secret(fixture, 0).str);
    assert_contains(message, "“<b>%s”: 저는 1번 만에 맞혔어요. 도전해보세요! ★★★ #");
    change_player(fixture, "지아");
    paste(fixture->window, message);
    WAIT_UNTIL(shows(fixture->window, "<b>%s: 1번 만에 정답"));
    window_miss(fixture, 1);
    reply = win_and_copy(fixture, window_secret(fixture, 0).str);
    assert_shows_result(fixture);
    assert_spoken(fixture, "<b>%s의 승리입니다!");
    g_assert_nonnull(find_button(fixture->window, "답장 복사"));
    window_act(fixture, "win.player('<b>%s')");
    paste(fixture->window, reply);
    WAIT_UNTIL(window_top(fixture) != fixture->window);
    assert_shows_result(fixture);
}

static void test_a_reply_spoils_nothing(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode challenge --secret 713");

    window_enter(fixture, "123");
    window_act(fixture, "win.choose");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), REPLY);
    window_click(fixture, "붙여넣기");
    WAIT_UNTIL(shows(window_top(fixture), "Jia의 승리입니다!"));
    assert_hides(fixture, "425");
    g_assert_true(shows(fixture->window, "1 2 3"));
    window_click(fixture, "도전하기");
    window_click(fixture, "새 게임");
    window_enter(fixture, "425");
    WAIT_UNTIL(shows(fixture->window, "나의 승리입니다!"));
}

static gboolean has_copied(const WindowFixture *fixture, const char *part)
{
    g_autofree char *message = window_read_clipboard(fixture);

    return strstr(message, part) != NULL;
}

static void test_a_record_is_copied_with_its_stars(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "456 465 713 1");
    window_act(fixture, "win.records");
    window_click(fixture, "도전장 복사");
    WAIT_UNTIL(has_copied(fixture, "3번 만에 맞혔어요. 도전해보세요! ★★☆ #"));
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/challenge/from-a-solo-game", test_a_finished_solo_game_is_copied);
    g_test_add_func("/challenge/from-the-career", test_a_game_of_the_career_is_copied);
    g_test_add_func("/challenge/from-a-picked-number", test_a_picked_number_is_copied);
    g_test_add_func("/challenge/mistyped", test_a_mistyped_code_is_refused);
    g_test_add_func("/challenge/paste/dialog", test_a_message_is_pasted_into_the_dialog);
    g_test_add_func("/challenge/paste/game", test_a_message_is_pasted_into_any_game);
    g_test_add_func("/challenge/digit-entry", test_the_digit_entry_tells_codes_from_guesses);
    g_test_add_func("/challenge/asks-first", test_another_code_asks_before_it_discards);
    g_test_add_func("/challenge/made-code-is-on-the-board",
                    test_the_board_shows_the_code_just_made);
    g_test_add_func("/challenge/reply", test_a_reply_shows_the_winner);
    g_test_add_func("/challenge/reply-spoils-nothing", test_a_reply_spoils_nothing);
    g_test_add_func("/challenge/record-has-stars", test_a_record_is_copied_with_its_stars);
    return window_run();
}
