/* A game in the window, through its real templates and handlers. */
#include "gui/pages/board/nb-welcome.h"
#include "gui/stage.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-hint-row.h"
#include "gui/widgets/nb-keypad.h"
#include "gui/widgets/nb-scoreboard.h"
#include "support/games.h"

static guint count_attempts(const Stage *stage)
{
    return nb_game_model_get_attempts(stage_model(stage));
}

static void assert_entry_has_focus(const Stage *stage)
{
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(stage->window)) ==
                  GTK_WIDGET(gtk_editable_get_delegate(stage_entry(stage))));
}

static void assert_name(GtkWidget *widget, const char *expected)
{
    g_autofree char *name = read_name(widget);

    g_assert_cmpstr(name, ==, expected);
}

static void test_opens_ready_to_play(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    assert_entry_has_focus(stage);
    assert_name(GTK_WIDGET(stage_entry(stage)), "숫자를 입력해주세요");
    assert_shows(stage, "1번째 게임");
    assert_shows(stage, "환영합니다!");
    assert_shows(stage, "< 게임을 시작합니다 >");
    assert_spoken(stage, "1부터 9까지 서로 다른 숫자 3개");
    g_assert_false(gtk_widget_is_sensitive(find_button(stage->window, "포기")));
}

static void test_rows_show_and_speak_results(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");
    g_autoptr(GPtrArray) rows = NULL;
    g_autofree char *text = NULL;

    stage_play(stage, "123 456 671");
    rows = list_widgets(stage->window, NB_TYPE_HINT_ROW);
    text = read_labels(g_ptr_array_index(rows, 0));
    g_assert_cmpstr(text, ==, "1회\n1 2 3\n1볼 1스트라이크  1아웃\n1B\n1S\n");
    assert_name(g_ptr_array_index(rows, 1), "2회, 4 5 6, 낫싱");
    assert_name(g_ptr_array_index(rows, 2), "3회, 6 7 1, 2볼, 1아웃");
    assert_spoken(stage, "3회, 6 7 1, 2볼, 1아웃");
    assert_hides(stage, "환영합니다!");
    g_assert_cmpstr(gtk_editable_get_text(stage_entry(stage)), ==, "");
}

static void test_refusal_stays_selected_and_is_spoken_twice(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");
    g_autofree char *first = NULL;
    g_autofree char *second = NULL;

    stage_enter(stage, "1e3");
    assert_spoken(stage, "숫자만 입력해주세요.");
    first = stage_spoken(stage);
    stage_enter(stage, "+12");
    second = stage_spoken(stage);
    assert_shows(stage, "올바르지 않은 입력값입니다. 숫자만 입력해주세요.");
    g_assert_cmpstr(first, !=, second);
    g_assert_cmpstr(g_strchomp(first), ==, g_strchomp(second));
    g_assert_cmpuint(count_attempts(stage), ==, 0);

    nb_page_type_digit(nb_window_get_page(NB_WINDOW(stage->window)), 7);
    g_assert_cmpstr(gtk_editable_get_text(stage_entry(stage)), ==, "7");
    assert_hides(stage, "올바르지 않은");
}

static void test_repeated_guess_names_its_inning(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_play(stage, "123 456 456");
    assert_shows(stage, "2회에 이미 던진 숫자입니다.");
    g_assert_cmpuint(count_attempts(stage), ==, 2);
}

static void test_win(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 7134");
    GtkWidget *scoreboard = find_widget(stage->window, NB_TYPE_SCOREBOARD);

    stage_enter(stage, "1234");
    g_assert_true(shows(scoreboard, "2회\n?\n?\n?\n?\n"));
    stage_enter(stage, "7134");
    g_assert_true(shows(scoreboard, "2회\n7\n1\n3\n4\n"));
    assert_shows(stage, "축하합니다! 2번 만에 맞혔습니다.");
    assert_shows(stage, "4개의 숫자를 모두 맞히셨습니다! 게임 종료");
    assert_shows(stage, "1번째 게임 : 시도 횟수 - 2");
    assert_shows(stage, "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.");
    assert_spoken(stage, "2회, 7 1 3 4, 4스트라이크. 축하합니다!");
    assert_entry_has_focus(stage);
}

static void test_after_a_win_only_the_question_is_answered(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713,425");

    stage_enter(stage, "713");
    stage_enter(stage, "");
    assert_hides(stage, "올바른 숫자를 입력해주세요!");
    stage_enter(stage, "123");
    assert_shows(stage, "올바른 숫자를 입력해주세요!");
    g_assert_cmpuint(count_attempts(stage), ==, 1);

    stage_play(stage, "1 713");
    assert_shows(stage, "2번째 게임");
    assert_spoken(stage, "1회, 7 1 3, 낫싱");
    stage_play(stage, "425 2");
    g_assert_null(stage->window);
}

static void test_zero_asks_for_a_difficulty(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_play(stage, "713 0 6");
    assert_shows(stage, "자릿수를 입력하세요 (3, 4, 5)");
    assert_shows(stage, "올바른 숫자를 입력해주세요!");
    stage_enter(stage, "5");
    g_assert_cmpuint(nb_game_model_get_rules(stage_model(stage)).length, ==, 5);
    assert_spoken(stage, "2번째 게임을 시작합니다. 5자리");
}

static void test_giving_up_asks_first(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_enter(stage, "123");
    stage_click(stage, "포기");
    stage_click(stage, "계속하기");
    g_assert_false(nb_game_model_is_over(stage_model(stage)));
    stage_click(stage, "포기");
    stage_click(stage, "포기");
    assert_shows(stage, "정답은 713입니다.");
    assert_hides(stage, "축하합니다");
    stage_click(stage, "1. 새 게임");
    assert_shows(stage, "2번째 게임");
    assert_entry_has_focus(stage);
}

static void test_game_without_guesses_takes_no_number(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_click(stage, "새 게임");
    stage_click(stage, "4자리");
    assert_shows(stage, "1번째 게임");
    stage_enter(stage, "1234");
    stage_click(stage, "새 게임");
    stage_click(stage, "새 게임");
    assert_shows(stage, "2번째 게임");
}

static gboolean is_chosen(const Stage *stage, const char *label)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(find_button(stage->window, label)));
}

static void test_cancelled_difficulty_is_restored(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");

    stage_enter(stage, "123");
    stage_click(stage, "5자리");
    stage_close_dialog(stage);
    g_assert_true(is_chosen(stage, "3자리") && !is_chosen(stage, "5자리"));
    g_assert_cmpint(g_settings_get_int(stage->settings, "digits"), ==, 3);
    g_assert_cmpuint(count_attempts(stage), ==, 1);

    stage_click(stage, "5자리");
    stage_click(stage, "새 게임");
    g_assert_true(!is_chosen(stage, "3자리") && is_chosen(stage, "5자리"));
    stage_relaunch(stage, "");
    g_assert_true(is_chosen(stage, "5자리"));
}

static void test_options_never_change_settings(void)
{
    g_autoptr(Stage) stage = stage_open("--digits 4 --zero");

    stage_act(stage, "win.new-game");
    g_assert_true(nb_rules_equal(nb_game_model_get_rules(stage_model(stage)), rules_of("0123")));
    stage_relaunch(stage, "");
    g_assert_true(nb_rules_equal(nb_game_model_get_rules(stage_model(stage)), rules_of("123")));
}

static void test_keypad_types_and_throws(void)
{
    g_autoptr(Stage) stage = stage_open("--zero --secret 013");

    stage_click(stage, "0");
    stage_click(stage, "1");
    stage_click(stage, "9");
    stage_click(stage, "지우기");
    stage_click(stage, "3");
    stage_click(stage, "던지기");
    assert_shows(stage, "축하합니다! 1번 만에 맞혔습니다.");
}

static void test_notes_mark_but_never_block(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 713");
    GtkWidget *keypad = find_widget(stage->window, NB_TYPE_KEYPAD);

    stage_click(stage, "메모");
    stage_click(stage, "4");
    assert_spoken(stage, "4, 없는 숫자로 표시");
    stage_click(stage, "메모");
    stage_act(stage, "win.mark(7)");
    stage_act(stage, "win.mark(7)");
    g_assert_true(shows(keypad, "4\n✕\n5\n6\n7\n○\n"));
    stage_click(stage, "4, 없는 숫자로 표시");
    g_assert_cmpstr(gtk_editable_get_text(stage_entry(stage)), ==, "4");

    stage_act(stage, "win.new-game");
    g_assert_true(shows(keypad, "4\n5\n6\n7\n8\n"));
}

static gboolean is_in_view(const Stage *stage, guint position)
{
    GtkWidget *list = find_widget(stage->window, NB_TYPE_HINT_LIST);
    g_autoptr(GPtrArray) rows = list_widgets(list, NB_TYPE_HINT_ROW);
    graphene_rect_t row;

    g_assert_true(gtk_widget_compute_bounds(g_ptr_array_index(rows, position), list, &row));
    return row.origin.y > -1 &&
           row.origin.y + row.size.height < (float)gtk_widget_get_height(list) + 1;
}

static void play_thirty(const Stage *stage)
{
    for (guint i = 0; i < 30; i++) {
        const NbCodeText guess = nb_code_text(nb_code_at(rules_of("12345"), i * 500));

        stage_enter(stage, guess.str);
    }
    wait_for_frame(stage->window);
}

static void test_thirty_guesses_in_the_smallest_window(void)
{
    g_autoptr(Stage) stage = stage_open("");
    int minimum = 0;

    g_settings_set(stage->settings, "window-size", "(ii)", 360, 480);
    gtk_window_set_default_size(GTK_WINDOW(stage->window), 360, 480);
    stage_relaunch(stage, "--secret 98765");
    play_thirty(stage);
    gtk_widget_measure(stage->window, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    g_assert_cmpint(minimum, ==, 360);
    g_assert_cmpint(gtk_widget_get_height(stage->window), <=, 480);
    g_assert_true(is_in_view(stage, 29) && is_in_view(stage, 28) && !is_in_view(stage, 0));
}

static void test_stepping_speaks_and_scrolls(void)
{
    g_autoptr(Stage) stage = stage_open("--secret 98765");
    NbHintList *hints = NB_HINT_LIST(find_widget(stage->window, NB_TYPE_HINT_LIST));

    play_thirty(stage);
    nb_hint_list_step(hints, -1);
    settle();
    assert_spoken(stage, "30회, ");
    nb_hint_list_step(hints, -100);
    wait_for_frame(stage->window);
    assert_spoken(stage, "1회, 1 2 3 4 5, 1스트라이크, 4아웃");
    g_assert_true(is_in_view(stage, 0) && !is_in_view(stage, 29));
}

/* Each example's chips must be what the judge says of it. */
static void check_examples(const char *welcome)
{
    g_autoptr(GRegex) secret_pattern = g_regex_new("정답이 (\\d+)", 0, 0, NULL);
    g_autoptr(GRegex) row_pattern = g_regex_new("^(\\d+)\n(.+)$", G_REGEX_MULTILINE, 0, NULL);
    g_auto(GStrv) secret = g_regex_split(secret_pattern, welcome, 0);
    g_auto(GStrv) rows = g_regex_split(row_pattern, welcome, 0);

    g_assert_cmpuint(g_strv_length(rows), >=, 7);
    for (guint i = 1; i < g_strv_length(rows); i += 3) {
        const NbResult result = nb_code_judge(code_of(secret[1]), code_of(rows[i]));

        g_assert_cmpuint(result.balls, ==, g_str_equal(rows[i + 1], "1B"));
        g_assert_cmpuint(result.strikes, ==, g_str_equal(rows[i + 1], "1S"));
    }
}

static void test_welcome_examples_are_true(void)
{
    g_autoptr(Stage) stage = stage_open("");
    GtkWidget *welcome = find_widget(stage->window, NB_TYPE_WELCOME);

    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        g_autofree char *text = NULL;

        nb_welcome_set_rules(NB_WELCOME(welcome), all_rule_sets[i]);
        text = read_labels(welcome);
        check_examples(text);
    }
}

int main(int argc, char **argv)
{
    stage_init(&argc, &argv);
    g_test_add_func("/window/opens-ready-to-play", test_opens_ready_to_play);
    g_test_add_func("/window/rows-show-and-speak-results", test_rows_show_and_speak_results);
    g_test_add_func("/window/refusal-stays-selected-and-is-spoken-twice",
                    test_refusal_stays_selected_and_is_spoken_twice);
    g_test_add_func("/window/repeated-guess-names-its-inning",
                    test_repeated_guess_names_its_inning);
    g_test_add_func("/window/win", test_win);
    g_test_add_func("/window/after-a-win-only-the-question-is-answered",
                    test_after_a_win_only_the_question_is_answered);
    g_test_add_func("/window/zero-asks-for-a-difficulty", test_zero_asks_for_a_difficulty);
    g_test_add_func("/window/giving-up-asks-first", test_giving_up_asks_first);
    g_test_add_func("/window/game-without-guesses-takes-no-number",
                    test_game_without_guesses_takes_no_number);
    g_test_add_func("/window/cancelled-difficulty-is-restored",
                    test_cancelled_difficulty_is_restored);
    g_test_add_func("/window/options-never-change-settings", test_options_never_change_settings);
    g_test_add_func("/window/keypad-types-and-throws", test_keypad_types_and_throws);
    g_test_add_func("/window/notes-mark-but-never-block", test_notes_mark_but_never_block);
    g_test_add_func("/window/thirty-guesses-in-the-smallest-window",
                    test_thirty_guesses_in_the_smallest_window);
    g_test_add_func("/window/stepping-speaks-and-scrolls", test_stepping_speaks_and_scrolls);
    g_test_add_func("/window/welcome-examples-are-true", test_welcome_examples_are_true);
    return stage_run();
}
