/* Every key that the game documents, and the order of Tab. */
#include "desktop/play.h"

static void edit_the_entry(App *app)
{
    keys_type("129");
    app_wait_entry(app, "129");
    keys_press("BackSpace");
    app_wait_entry(app, "12");
    keys_press("Return");
    app_wait_said(app, "3자리 숫자를 입력해주세요.");
    keys_press("Return");
    app_wait_said(app, "3자리 숫자를 입력해주세요.");
    keys_type("4");
    app_wait_entry(app, "4");
    keys_press("Escape");
    app_wait_said(app, "입력을 지웠습니다.");
    app_wait_entry(app, "");
}

static void press_and_hear(App *app, const char *chords, const char *speech)
{
    keys_press(chords);
    app_wait_said(app, speech);
}

static void test_in_the_entry(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    edit_the_entry(app);
    play_guesses(app, "123 456");
    press_and_hear(app, "Up", "2회, 4 5 6, 낫싱");
    press_and_hear(app, "Up", "1회, 1 2 3, 1볼 1스트라이크");
    press_and_hear(app, "Down", "2회, 4 5 6, 낫싱");
    press_and_hear(app, "ctrl+4", "4, 없는 숫자로 표시");
    press_and_hear(app, "ctrl+4", "4, 있는 숫자로 표시");
    press_and_hear(app, "ctrl+4", "4, 표시 없음");
    press_and_hear(app, "ctrl+h", "후보가 18개 남았어요.");
    press_and_hear(app, "ctrl+h", "Enter를 누르면 던져요.");
    press_and_hear(app, "Return", "3회, ");
}

static void test_new_games(void)
{
    g_autoptr(App) app = app_launch("--secret 713,589");

    play_guesses(app, "123");
    play_open(app, "ctrl+n", "새로 시작할까요?");
    app_wait_focus(app, "계속하기");
    play_close(app, "Tab Return");
    app_wait_said(app, "2번째 게임을 시작합니다. 3자리");
    play_guesses(app, "589");
    press_and_hear(app, "ctrl+n", "3번째 게임을 시작합니다. 3자리");
    press_and_hear(app, "alt+4", "3번째 게임을 시작합니다. 4자리");
    press_and_hear(app, "alt+5", "3번째 게임을 시작합니다. 5자리");
    press_and_hear(app, "alt+3", "3번째 게임을 시작합니다. 3자리");
}

static const struct {
    const char *opening;
    const char *title;
    const char *closing;
} dialogs[] = {
    {"ctrl+r", "기록", "Escape"},
    {"ctrl+m", "게임 모드", "ctrl+w"},
    {"F1", "게임 방법", "ctrl+w"},
    {"ctrl+shift+question", "단축키", "Escape"},
    {"ctrl+comma", "설정", "ctrl+w"},
    {"ctrl+g", "포기하고 정답을 볼까요?", "Escape"},
    {"ctrl+n", "새로 시작할까요?", "ctrl+w"},
};

/* Typing goes on where it stopped: the entry is neither dead, nor emptied, nor selected. */
static void test_dialogs_return_to_the_entry(void)
{
    g_autoptr(App) app = app_launch("--secret 713");
    g_autoptr(GString) typed = g_string_new(NULL);

    play_guesses(app, "123");
    for (gsize i = 0; i < G_N_ELEMENTS(dialogs); i++) {
        play_open(app, dialogs[i].opening, dialogs[i].title);
        play_close(app, dialogs[i].closing);
        keys_type("x");
        app_wait_entry(app, g_string_append_c(typed, 'x')->str);
    }
    keys_press("Escape");
    play_guesses(app, "713");
    play_open(app, "ctrl+e", "돌아보기");
    play_close(app, "Escape");
}

static void test_main_menu(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    g_free(play_move_focus(app, "F10"));
    play_tab_to(app, "게임 방법");
    play_open(app, "Return", "게임 방법");
    play_close(app, "Escape");
    g_free(play_move_focus(app, "F10"));
    keys_press("Escape");
    app_wait_focus(app, "주 메뉴");
    play_guesses(app, "713");
}

static void test_quit_from_a_dialog(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    play_open(app, "ctrl+comma", "설정");
    keys_press("ctrl+q");
    app_wait_exit(app);
}

static void assert_tab_order(App *app, const char *chord, const char *order)
{
    g_auto(GStrv) stops = g_strsplit(order, "|", -1);

    for (guint i = 0; stops[i] != NULL; i++) {
        g_autofree char *name = play_move_focus(app, chord);

        g_assert_cmpstr(name, ==, stops[i]);
    }
}

#define TITLE "게임 모드, 혼자 하기, 1번째 게임, 오늘의 숫자를 풀어보세요"
#define BADGE "선수, 이름 없는 선수"
#define ABOVE_THE_ENTRY "새 게임|" TITLE "|" BADGE "|기록|주 메뉴|3자리|4자리|5자리|힌트 목록|"

static void test_tab_order(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    play_guesses(app, "123");
    assert_tab_order(app, "Tab", "던지기|1|메모|코치|포기|" ABOVE_THE_ENTRY GUESS_PROMPT);
    assert_tab_order(app, "shift+Tab",
                     "힌트 목록|5자리|4자리|3자리|주 메뉴|기록|" BADGE "|" TITLE
                     "|새 게임|포기|코치|메모|1");
    play_guesses(app, "713");
    app_wait_text(app, "별 3개 중 3개");
    assert_tab_order(app, "Tab",
                     "1. 새 게임|오늘의 숫자|2. 종료|" ABOVE_THE_ENTRY
                     "별 3개 중 3개: 정답, 혼자 힘으로, 빈틈없이. 아쉬운 수가 하나도 없었습니다! "
                     "돌아보기|" END_PROMPT);
}

/* The whole screen has two panes, and so an open notepad. */
static void test_full_screen(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    press_and_hear(app, "F11", "전체 화면입니다.");
    app_wait_text(app, "셋째 자리, 9");
    assert_tab_order(app, "shift+Tab", "첫째 자리, 1");
    assert_tab_order(app, "Tab",
                     GUESS_PROMPT "|던지기|1|메모|코치|새 게임|3자리|4자리|5자리|" TITLE);
    press_and_hear(app, "F11", "전체 화면을 껐습니다.");
    app_wait_no_text(app, "셋째 자리, 9");
}

static void test_a_digit_reaches_the_entry_from_anywhere(void)
{
    const char *const *places = WORDS("던지기", "메모", "기록", "4자리", "힌트 목록");
    g_autoptr(App) app = app_launch("--secret 713");

    for (guint i = 0; places[i] != NULL; i++) {
        play_tab_to(app, places[i]);
        keys_press("7");
        app_wait_entry(app, "7");
        keys_press("BackSpace");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keys/entry", test_in_the_entry);
    g_test_add_func("/keys/new-games", test_new_games);
    g_test_add_func("/keys/dialogs", test_dialogs_return_to_the_entry);
    g_test_add_func("/keys/main-menu", test_main_menu);
    g_test_add_func("/keys/quit-from-a-dialog", test_quit_from_a_dialog);
    g_test_add_func("/keys/tab-order", test_tab_order);
    g_test_add_func("/keys/full-screen", test_full_screen);
    g_test_add_func("/keys/digit-from-anywhere", test_a_digit_reaches_the_entry_from_anywhere);
    return desktop_run(g_test_run);
}
