/* A printed puzzle on its way to the screen. Printing and saving are in test-export.c. */
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-star-row.h"
#include "modes/sheet/nb-sheet.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-step-words.h"

#define CODE "880DB-CV844"

static GtkEditable *get_focus(const WindowFixture *fixture)
{
    return GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window_top(fixture))));
}

static void submit(const WindowFixture *fixture, const char *text)
{
    gtk_editable_set_text(get_focus(fixture), text);
    g_signal_emit_by_name(get_focus(fixture), "activate");
}

static void await_puzzle(const WindowFixture *fixture, const char *secret)
{
    NbCodeText shown;

    WAIT_UNTIL(window_top(fixture) == fixture->window);
    shown = window_secret(fixture, 0);
    g_assert_cmpstr(shown.str, ==, secret);
}

static void test_a_code_and_a_number_show_the_puzzle(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    keyboard_press(fixture->window, "<Control>l");
    submit(fixture, "880db-cv845");
    assert_shows(fixture, "학습지 코드에 틀린 글자가 있습니다.");
    submit(fixture, "88odb cv844");
    assert_shows(fixture, "4자리 · 단계 골고루 · 6문제");
    submit(fixture, "7");
    assert_shows(fixture, "1번부터 6번까지");
    gtk_editable_set_text(get_focus(fixture), "3");
    g_assert_false(shows(window_top(fixture), "1번부터 6번까지"));
    submit(fixture, "3");
    await_puzzle(fixture, "3751");
    assert_shows(fixture, "문제 3 · 학습지 코드 " CODE);
    window_act(fixture, "win.explain");
    assert_shows(fixture, "단서");
    window_relaunch(fixture, "--mode puzzle");
    window_enter(fixture, "3751");
    g_assert_null(find_widget(fixture->window, NB_TYPE_STAR_ROW));
    window_click(fixture, "다른 문제 띄우기…");
    window_click(fixture, "화면에 띄우기");
    await_puzzle(fixture, "5328");
}

static void test_a_puzzle_in_progress_is_asked_about(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 713");

    window_enter(fixture, "123");
    window_act(fixture, "win.printed-puzzle");
    window_click(fixture, "어려움");
    window_click(fixture, "쉬움");
    submit(fixture, "3040");
    submit(fixture, "2");
    WAIT_UNTIL(shows(window_top(fixture), "이 게임을 포기하고"));
    window_click(fixture, "새 게임");
    await_puzzle(fixture, "193");
    window_act(fixture, "win.new-game");
    g_assert_nonnull(find_button(fixture->window, "어려움"));
}

/* With the main loop held up after the first step, the work has lasted long on any machine. */
static void begin_long_work(const WindowFixture *fixture)
{
    window_act(fixture, "win.printed-puzzle");
    window_click(fixture, "어려움");
    window_click(fixture, "5자리");
    submit(fixture, "5048");
    submit(fixture, "100");
    g_usleep(200 * G_TIME_SPAN_MILLISECOND);
    while (find_widget(window_top(fixture), GTK_TYPE_PROGRESS_BAR) == NULL) {
        g_main_context_iteration(NULL, TRUE);
    }
}

static void test_long_work_is_cancelled(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    begin_long_work(fixture);
    g_assert_true(gtk_widget_is_focus(find_button(window_top(fixture), "취소")));
    window_click(fixture, "취소");
    g_assert_null(find_widget(window_top(fixture), GTK_TYPE_PROGRESS_BAR));
    g_assert_cmpstr(gtk_editable_get_text(get_focus(fixture)), ==, "100");
    window_close_dialog(fixture);
    begin_long_work(fixture);
    window_close_dialog(fixture);
    g_assert_true(nb_game_manager_get_mode(window_manager(fixture)) == nb_mode_default());
}

static void assert_steps_follow(const WindowFixture *fixture, const NbEvidence *puzzle)
{
    static const char *const keys[] = {"win.explain", "win.coach"};
    g_autoptr(GArray) steps = nb_explain_all(puzzle, NB_NO_FACTS);

    g_assert_cmpuint(steps->len, >, 3);
    for (guint i = 0; i < steps->len; i++) {
        g_autofree char *number = g_strdup_printf("풀이 %u개 중 %u번째", steps->len, i + 1);
        g_autofree char *reason = nb_step_dup_reason(&g_array_index(steps, NbStep, i), puzzle);

        window_act(fixture, keys[i % G_N_ELEMENTS(keys)]);
        assert_shows(fixture, number);
        assert_shows(fixture, reason);
    }
}

static void test_the_steps_are_those_of_the_key(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autoptr(NbSheetDraft) draft = NULL;
    NbSheet sheet = {0};
    NbClues clues;

    g_assert_true(nb_sheet_read(CODE, &sheet, NULL));
    draft = nb_sheet_draft_new(sheet, 1);
    clues = nb_clues_of_array(nb_sheet_draft_reach(draft, 3)->clues);
    window_act(fixture, "win.printed-puzzle");
    submit(fixture, CODE);
    submit(fixture, "3");
    await_puzzle(fixture, "3751");
    window_act(fixture, "win.mark(3)");
    assert_steps_follow(fixture, &(NbEvidence){sheet.rules, clues, clues.count});
    window_enter(fixture, "1234");
    window_act(fixture, "win.new-game");
    g_assert_true(window_top(fixture) == fixture->window); /* with no question */
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/paper/on-the-screen", test_a_code_and_a_number_show_the_puzzle);
    g_test_add_func("/paper/asks-first", test_a_puzzle_in_progress_is_asked_about);
    g_test_add_func("/paper/cancelled", test_long_work_is_cancelled);
    g_test_add_func("/paper/steps", test_the_steps_are_those_of_the_key);
    return window_run();
}
