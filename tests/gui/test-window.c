/* A game in the window, through its real templates and handlers. */
#include "gui/modes.h"
#include "gui/pages/board/nb-welcome.h"
#include "gui/scenes.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-hint-row.h"
#include "gui/widgets/nb-keypad.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/window-fixture.h"
#include "support/games.h"

static guint count_attempts(const WindowFixture *fixture)
{
    return nb_game_model_get_attempts(window_model(fixture));
}

static void assert_entry_has_focus(const WindowFixture *fixture)
{
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(fixture->window)) ==
                  GTK_WIDGET(gtk_editable_get_delegate(window_entry(fixture))));
}

static void assert_name(GtkWidget *widget, const char *expected)
{
    g_autofree char *name = read_name(widget);

    g_assert_cmpstr(name, ==, expected);
}

static void test_opens_ready_to_play(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    assert_entry_has_focus(fixture);
    assert_name(GTK_WIDGET(window_entry(fixture)), "숫자를 입력해주세요");
    assert_shows(fixture, "1번째 게임");
    assert_shows(fixture, "환영합니다!");
    assert_shows(fixture, "< 게임을 시작합니다 >");
    assert_spoken(fixture, "1부터 9까지 서로 다른 숫자 3개");
    g_assert_false(gtk_widget_is_sensitive(find_button(fixture->window, "포기")));
}

static void test_rows_show_and_speak_results(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autoptr(GPtrArray) rows = NULL;
    g_autofree char *text = NULL;

    window_play(fixture, "123 456 671");
    rows = list_widgets(fixture->window, NB_TYPE_HINT_ROW);
    text = read_labels(g_ptr_array_index(rows, 0));
    g_assert_cmpstr(text, ==, "1회\n1 2 3\n1볼\n1스트라이크\n1아웃\n");
    assert_name(g_ptr_array_index(rows, 1), "2회, 4 5 6, 낫싱");
    assert_name(g_ptr_array_index(rows, 2), "3회, 6 7 1, 2볼, 1아웃");
    assert_spoken(fixture, "3회, 6 7 1, 2볼, 1아웃");
    assert_hides(fixture, "환영합니다!");
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "");
}

static void test_refusal_stays_selected_and_is_spoken_twice(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autofree char *first = NULL;
    g_autofree char *second = NULL;

    window_enter(fixture, "1e3");
    assert_spoken(fixture, "숫자만 입력해주세요.");
    first = window_spoken(fixture);
    window_enter(fixture, "+12");
    second = window_spoken(fixture);
    assert_shows(fixture, "올바르지 않은 입력값입니다. 숫자만 입력해주세요.");
    g_assert_cmpstr(first, !=, second);
    g_assert_cmpstr(g_strchomp(first), ==, g_strchomp(second));
    g_assert_cmpuint(count_attempts(fixture), ==, 0);

    nb_page_type_digit(nb_window_get_page(NB_WINDOW(fixture->window)), 7);
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "7");
    assert_hides(fixture, "올바르지 않은");
}

static void test_repeated_guess_names_its_inning(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "123 456 456");
    assert_shows(fixture, "2회에 이미 던진 숫자입니다.");
    g_assert_cmpuint(count_attempts(fixture), ==, 2);
}

static void test_win(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 7134");
    GtkWidget *scoreboard = find_widget(fixture->window, NB_TYPE_SCOREBOARD);

    window_enter(fixture, "1234");
    g_assert_true(shows(scoreboard, "2회\n") && shows(scoreboard, "\n?\n?\n?\n?\n"));
    window_enter(fixture, "7134");
    g_assert_true(shows(scoreboard, "홈런!") && shows(scoreboard, "\n7\n1\n3\n4\n"));
    assert_shows(fixture, "4개의 숫자를 모두 맞히셨습니다! 게임 종료");
    assert_shows(fixture, "1번째 게임 : 시도 횟수 - 2");
    assert_shows(fixture, "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.");
    assert_spoken(fixture, "2회, 7 1 3 4, 4스트라이크. 홈런! 축하합니다!");
    assert_entry_has_focus(fixture);
}

static void test_after_a_win_only_the_question_is_answered(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,425");

    window_enter(fixture, "713");
    window_enter(fixture, "");
    assert_hides(fixture, "올바른 숫자를 입력해주세요!");
    window_enter(fixture, "123");
    assert_shows(fixture, "올바른 숫자를 입력해주세요!");
    g_assert_cmpuint(count_attempts(fixture), ==, 1);

    window_play(fixture, "1 713");
    assert_shows(fixture, "2번째 게임");
    assert_spoken(fixture, "1회, 7 1 3, 낫싱");
    window_play(fixture, "425 2");
    g_assert_null(fixture->window);
}

static void test_zero_asks_for_a_difficulty(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "713 0 6");
    assert_shows(fixture, "자릿수를 입력하세요 (3, 4, 5)");
    assert_shows(fixture, "올바른 숫자를 입력해주세요!");
    window_enter(fixture, "5");
    g_assert_cmpuint(nb_game_get_rules(NB_GAME(window_model(fixture))).length, ==, 5);
    assert_spoken(fixture, "2번째 게임을 시작합니다. 5자리");
}

static void test_giving_up_asks_first(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_enter(fixture, "123");
    window_click(fixture, "포기");
    window_click(fixture, "계속하기");
    g_assert_false(nb_game_is_over(NB_GAME(window_model(fixture))));
    window_click(fixture, "포기");
    window_click(fixture, "포기");
    assert_shows(fixture, "정답은 713입니다.");
    assert_hides(fixture, "축하합니다");
    window_click(fixture, "1. 새 게임");
    assert_shows(fixture, "2번째 게임");
    assert_entry_has_focus(fixture);
}

static void test_game_without_guesses_takes_no_number(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_click(fixture, "새 게임");
    window_click(fixture, "4자리");
    assert_shows(fixture, "1번째 게임");
    window_enter(fixture, "1234");
    window_click(fixture, "새 게임");
    window_click(fixture, "새 게임");
    assert_shows(fixture, "2번째 게임");
}

static gboolean is_chosen(const WindowFixture *fixture, const char *label)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(find_button(fixture->window, label)));
}

static void test_cancelled_difficulty_is_restored(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_enter(fixture, "123");
    window_click(fixture, "5자리");
    window_close_dialog(fixture);
    g_assert_true(is_chosen(fixture, "3자리") && !is_chosen(fixture, "5자리"));
    g_assert_cmpint(g_settings_get_int(fixture->settings, "digits"), ==, 3);
    g_assert_cmpuint(count_attempts(fixture), ==, 1);

    window_click(fixture, "5자리");
    window_click(fixture, "새 게임");
    g_assert_true(!is_chosen(fixture, "3자리") && is_chosen(fixture, "5자리"));
    window_relaunch(fixture, "");
    g_assert_true(is_chosen(fixture, "5자리"));
}

static void test_options_never_change_settings(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--digits 4 --zero");

    window_act(fixture, "win.new-game");
    g_assert_true(
        nb_rules_equal(nb_game_get_rules(NB_GAME(window_model(fixture))), rules_of("0123")));
    window_relaunch(fixture, "");
    g_assert_true(
        nb_rules_equal(nb_game_get_rules(NB_GAME(window_model(fixture))), rules_of("123")));
}

static void test_keypad_types_and_throws(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--zero --secret 013");

    window_click(fixture, "0");
    window_click(fixture, "1");
    window_click(fixture, "9");
    window_click(fixture, "지우기");
    window_click(fixture, "3");
    window_click(fixture, "던지기");
    assert_shows(fixture, "시도 횟수 - 1");
}

static void test_notes_mark_but_never_block(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    GtkWidget *keypad = find_widget(fixture->window, NB_TYPE_KEYPAD);

    window_click(fixture, "메모");
    window_click(fixture, "4");
    assert_spoken(fixture, "4, 없는 숫자로 표시");
    window_click(fixture, "메모");
    window_act(fixture, "win.mark(7)");
    window_act(fixture, "win.mark(7)");
    g_assert_nonnull(find_button(keypad, "7, 있는 숫자로 표시"));
    window_click(fixture, "4, 없는 숫자로 표시");
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "4");

    window_act(fixture, "win.new-game");
    g_assert_true(find_button(keypad, "4") != NULL && find_button(keypad, "7") != NULL);
}

static gboolean is_in_view(const WindowFixture *fixture, guint position)
{
    GtkWidget *list = find_widget(fixture->window, NB_TYPE_HINT_LIST);
    g_autoptr(GPtrArray) rows = list_widgets(list, NB_TYPE_HINT_ROW);
    graphene_rect_t row;

    g_assert_true(gtk_widget_compute_bounds(g_ptr_array_index(rows, position), list, &row));
    return row.origin.y > -1 &&
           row.origin.y + row.size.height < (float)gtk_widget_get_height(list) + 1;
}

static void play_thirty(const WindowFixture *fixture)
{
    for (guint i = 0; i < 30; i++) {
        const NbCodeText guess = nb_code_text(nb_code_at(rules_of("12345"), i * 500));

        window_enter(fixture, guess.str);
    }
    wait_for_frame(fixture->window);
}

static void test_thirty_guesses_in_the_smallest_window(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    int minimum = 0;

    g_settings_set(fixture->settings, "window-size", "(ii)", 360, 480);
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 360, 480);
    window_relaunch(fixture, "--secret 98765");
    play_thirty(fixture);
    gtk_widget_measure(fixture->window, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
    g_assert_cmpint(minimum, ==, 360);
    g_assert_cmpint(gtk_widget_get_height(fixture->window), <=, 480);
    g_assert_true(is_in_view(fixture, 29) && is_in_view(fixture, 28) && !is_in_view(fixture, 0));
}

static void test_stepping_speaks_and_scrolls(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 98765");
    NbHintList *hints = NB_HINT_LIST(find_widget(fixture->window, NB_TYPE_HINT_LIST));

    play_thirty(fixture);
    nb_hint_list_step(hints, -1);
    settle();
    assert_spoken(fixture, "30회, ");
    nb_hint_list_step(hints, -100);
    wait_for_frame(fixture->window);
    assert_spoken(fixture, "1회, 1 2 3 4 5, 1스트라이크, 4아웃");
    g_assert_true(is_in_view(fixture, 0) && !is_in_view(fixture, 29));
}

static NbCode read_code(const char *spaced)
{
    g_autoptr(GString) digits = g_string_new(spaced);

    g_string_replace(digits, " ", "", 0);
    return code_of(digits->str);
}

/* Each example's chips must be what the judge says of it. */
static void check_examples(const char *welcome)
{
    g_autoptr(GRegex) secret_pattern = g_regex_new("정답이 (\\d+)", 0, 0, NULL);
    g_autoptr(GRegex) row_pattern = g_regex_new("^([\\d ]+)\n(.+)$", G_REGEX_MULTILINE, 0, NULL);
    g_auto(GStrv) secret = g_regex_split(secret_pattern, welcome, 0);
    g_auto(GStrv) rows = g_regex_split(row_pattern, welcome, 0);

    g_assert_cmpuint(g_strv_length(rows), >=, 7);
    for (guint i = 1; i < g_strv_length(rows); i += 3) {
        const NbResult result = nb_code_judge(code_of(secret[1]), read_code(rows[i]));

        g_assert_cmpuint(result.balls, ==, g_str_equal(rows[i + 1], "1볼"));
        g_assert_cmpuint(result.strikes, ==, g_str_equal(rows[i + 1], "1스트라이크"));
    }
}

static void test_welcome_examples_are_true(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    GtkWidget *welcome = find_widget(fixture->window, NB_TYPE_WELCOME);

    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        g_autofree char *text = NULL;

        nb_welcome_set_rules(NB_WELCOME(welcome), all_rule_sets[i]);
        text = read_labels(welcome);
        check_examples(text);
    }
}

static NbGameManager *new_manager_in(const char *mode)
{
    g_autoptr(NbStore) store = nb_store_new(NULL, &nb_system_time);
    NbGameManager *manager = nb_game_manager_new(store, nb_secret_source_new(g_rand_new(), NULL),
                                                 &nb_system_time, (NbRules){.length = 4});

    nb_game_manager_enter(manager, nb_mode_find(mode), NULL);
    return manager;
}

static void test_another_manager_takes_over(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autoptr(NbGameManager) first = g_object_ref(window_manager(fixture));
    g_autoptr(NbGameManager) second = new_manager_in("solo");
    g_autoptr(GVariant) digits = NULL;

    window_play(fixture, "123");
    nb_window_set_manager(NB_WINDOW(fixture->window), second);
    digits = g_action_group_get_action_state(G_ACTION_GROUP(fixture->window), "digits");
    g_assert_cmpint(g_variant_get_int32(digits), ==, 4);
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(fixture->window), "give-up"));
    window_play(fixture, "1234");
    window_act(fixture, "win.mode::lesson");
    assert_shows(fixture, "배우기");
    nb_window_set_manager(NB_WINDOW(fixture->window), first);
    g_assert_finalize_object(g_steal_pointer(&second));
    window_play(fixture, "713");
    assert_shows(fixture, "시도 횟수 - 2");
}

static void test_the_201st_guess_is_refused(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 987");

    for (guint i = 0; i < 199; i++) {
        nb_game_model_guess_code(window_model(fixture), nb_code_at(rules_of("987"), i), NULL);
    }
    window_play(fixture, "986 987");
    assert_shows(fixture, "200번까지만 던질 수 있습니다. 포기하거나 새 게임을");
    g_assert_cmpuint(count_attempts(fixture), ==, 200);
}

static void test_a_longer_stored_game_opens(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autoptr(NbGameState) game = window_dup_state(fixture);
    NbSide *side = nb_game_state_get_side(game, 0);

    side->secret = code_of("987");
    for (guint i = 0; i < 230; i++) {
        const NbClue miss = nb_clue_judge(side->secret, nb_code_at(game->rules, i));

        g_array_append_val(side->turns, miss);
    }
    store_snapshot(game);
    window_relaunch(fixture, "");
    window_enter(fixture, "987");
    assert_shows(fixture, "200번까지만");
    window_click(fixture, "포기");
    window_click(fixture, "포기");
    window_act(fixture, "win.review");
    assert_shows(fixture, "230회");
}

static void test_the_keys_stop_at_the_length(const Scene *scene)
{
    g_autoptr(WindowFixture) fixture = scene_open(scene);
    GtkEditable *entry = GTK_EDITABLE(find_widget(fixture->window, GTK_TYPE_EDITABLE));

    for (const char *digit = "12345"; *digit != '\0'; digit++) {
        window_click(fixture, (const char[]){*digit, '\0'});
    }
    g_assert_cmpint(g_utf8_strlen(gtk_editable_get_text(entry), -1), ==, 3);
    window_type(fixture, "6");
    g_assert_cmpint(g_utf8_strlen(gtk_editable_get_text(entry), -1), ==, 4);
    gtk_editable_select_region(entry, 0, -1);
    window_click(fixture, "7");
    g_assert_cmpint(g_utf8_strlen(gtk_editable_get_text(entry), -1), ==, 1);
}

static void add_key_tests(void)
{
    static const Scene entries[] = {
        {"/window/keys-stop/guess", "--secret 713", ""},
        {"/window/keys-stop/secret", "--mode duel", ""},
        {"/window/keys-stop/duel", "--mode duel", "win.play-choice::rookie|#425|Hide"},
        {"/window/keys-stop/told-number", "--mode reverse", "#000000|^Escape"},
        {"/window/keys-stop/lesson", "--mode lesson", "win.play-choice::first-game"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_test_add_data_func(entries[i].name, &entries[i],
                             (GTestDataFunc)test_the_keys_stop_at_the_length);
    }
    g_test_add_func("/window/keypad-types-and-throws", test_keypad_types_and_throws);
}

static void add_long_game_tests(void)
{
    g_test_add_func("/window/thirty-guesses-in-the-smallest-window",
                    test_thirty_guesses_in_the_smallest_window);
    g_test_add_func("/window/stepping-speaks-and-scrolls", test_stepping_speaks_and_scrolls);
    g_test_add_func("/window/the-201st-guess-is-refused", test_the_201st_guess_is_refused);
    g_test_add_func("/window/a-longer-stored-game-opens", test_a_longer_stored_game_opens);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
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
    g_test_add_func("/window/notes-mark-but-never-block", test_notes_mark_but_never_block);
    g_test_add_func("/window/welcome-examples-are-true", test_welcome_examples_are_true);
    g_test_add_func("/window/another-manager", test_another_manager_takes_over);
    add_key_tests();
    add_long_game_tests();
    return window_run();
}
