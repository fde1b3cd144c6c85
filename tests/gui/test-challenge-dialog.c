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
#define MISTYPED "도전장 코드에 틀린 글자가 있습니다."

static void assert_copied(const Stage *stage, const char *secret)
{
    g_autofree char *message = stage_read_clipboard(stage);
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

static void submit_code(const Stage *stage, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(find_widget(stage_top(stage), GTK_TYPE_ENTRY)), text);
    stage_click(stage, "도전하기");
}

static void test_a_finished_solo_game_is_copied(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713,4257");

    stage_enter(stage, "123");
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(stage->window), "share"));
    stage_play(stage, "713 1 4257");
    stage_click(stage, "도전장 복사");
    assert_copied(stage, "4257");
    stage_act(stage, "win.records");
    wait_for_frame(stage_top(stage));
    gtk_widget_grab_focus(find_widget(stage_top(stage), NB_TYPE_RECORD_ROW));
    keyboard_press(stage_top(stage), "<Control>c");
    assert_copied(stage, "713");
    assert_spoken(stage, "복사했습니다.");
}

static void test_a_game_of_the_career_is_copied(void)
{
    g_autoptr(Stage) stage = NULL;

    store_game("589", "123 589");
    stage = stage_open("");
    stage_act(stage, "win.records");
    stage_click(stage, "통산 기록");
    stage_click(stage, "지난 게임 보기 (1)");
    wait_for_frame(stage_top(stage));
    keyboard_press(stage_top(stage), "End");
    keyboard_press(stage_top(stage), "<Control>c");
    assert_copied(stage, "589");
}

static void make_code(const Stage *stage, const char *secret)
{
    GtkWidget *entry = find_widget(stage_top(stage), GTK_TYPE_PASSWORD_ENTRY);

    gtk_editable_set_text(GTK_EDITABLE(entry), secret);
    stage_click(stage, "코드 만들기");
}

static void test_a_picked_number_is_copied(void)
{
    g_autoptr(Stage) stage = stage_open("");
    g_autofree char *everything = NULL;

    stage_act(stage, "win.mode::challenge");
    make_code(stage, "1021");
    assert_spoken(stage, "1부터 9까지의 숫자만");
    make_code(stage, "123456");
    assert_spoken(stage, "5자리 숫자를 입력해주세요.");
    make_code(stage, "97531");
    assert_copied(stage, "97531");
    assert_spoken(stage, "복사했습니다.");
    assert_spoken(stage, "NB-");
    everything = stage_read_everything(stage);
    g_assert_null(strstr(everything, "97531"));
}

static void test_a_mistyped_code_is_refused(void)
{
    g_autoptr(Stage) stage = stage_open("--mode challenge");

    stage_click(stage, "코드 입력…");
    submit_code(stage, "NB-014QK-BAWTM");
    assert_shows(stage, MISTYPED);
    assert_spoken(stage, MISTYPED);
    submit_code(stage, "안녕");
    assert_shows(stage, "도전장 코드를 찾지 못했습니다.");
    submit_code(stage, "nb-014qk-bawtn");
    g_assert_true(stage_top(stage) == stage->window);
    assert_shows(stage, CODE_OF_425);
    stage_enter(stage, "425");
    assert_shows(stage, "축하합니다!");
}

static void test_a_message_is_pasted_into_the_dialog(void)
{
    g_autoptr(Stage) stage = stage_open("");
    GtkEditable *entry = NULL;

    stage_act(stage, "win.mode::challenge");
    entry = GTK_EDITABLE(find_widget(stage_top(stage), GTK_TYPE_ENTRY));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(stage->window), CHAT);
    stage_click(stage, "붙여넣기");
    WAIT_UNTIL(g_str_equal(gtk_editable_get_text(entry), CODE_OF_9081));
    stage_click(stage, "도전하기");
    stage_enter(stage, "9081");
    assert_shows(stage, "축하합니다!");
}

static void test_a_message_is_pasted_into_any_game(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_enter(stage, "123");
    paste(stage->window, CHAT);
    WAIT_UNTIL(shows(stage->window, CODE_OF_9081));
    settle();
    assert_spoken(stage, "도전장. " CODE_OF_9081);
    stage_enter(stage, "9081");
    assert_shows(stage, "축하합니다!");
    stage_act(stage, "win.mode::solo");
    assert_shows(stage, "1 2 3");
}

static void test_the_digit_entry_tells_codes_from_guesses(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_enter(stage, "nb-014qk-bawtm");
    assert_shows(stage, MISTYPED);
    stage_enter(stage, "1234567890");
    assert_shows(stage, "3자리 숫자를 입력해주세요.");
    stage_enter(stage, "abcde-fghij");
    assert_shows(stage, "숫자만 입력해주세요.");
    g_assert_true(nb_lobby_get_mode(stage_lobby(stage)) == nb_mode_default());
}

static void test_another_code_asks_before_it_discards(void)
{
    g_autoptr(Stage) stage = stage_open("");

    stage_act(stage, "win.invitation('" CODE_OF_425 "')");
    stage_enter(stage, "123");
    stage_relaunch(stage, "");
    stage_act(stage, "win.invitation('" CODE_OF_425 "')");
    g_assert_true(stage_top(stage) == stage->window);
    assert_shows(stage, "1 2 3");
    stage_act(stage, "win.invitation('" CODE_OF_9081 "')");
    assert_shows(stage, "이 게임을 포기하고 새로 시작할까요?");
    stage_click(stage, "새 게임");
    assert_shows(stage, CODE_OF_9081);
}

int main(int argc, char **argv)
{
    stage_init(&argc, &argv);
    g_test_add_func("/challenge/from-a-solo-game", test_a_finished_solo_game_is_copied);
    g_test_add_func("/challenge/from-the-career", test_a_game_of_the_career_is_copied);
    g_test_add_func("/challenge/from-a-picked-number", test_a_picked_number_is_copied);
    g_test_add_func("/challenge/mistyped", test_a_mistyped_code_is_refused);
    g_test_add_func("/challenge/paste/dialog", test_a_message_is_pasted_into_the_dialog);
    g_test_add_func("/challenge/paste/game", test_a_message_is_pasted_into_any_game);
    g_test_add_func("/challenge/digit-entry", test_the_digit_entry_tells_codes_from_guesses);
    g_test_add_func("/challenge/asks-first", test_another_code_asks_before_it_discards);
    return stage_run();
}
