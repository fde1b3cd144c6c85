/* The notes in the window: the notepad, the coach's facts on it, and notes that conflict. */
#include "gui/keyboard.h"
#include "gui/scenes.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-row.h"
#include "gui/widgets/nb-marked-code.h"
#include "gui/widgets/nb-notepad.h"

static GtkWidget *find(const WindowFixture *fixture, GType type)
{
    return find_widget(fixture->window, type);
}

static void assert_has(const WindowFixture *fixture, const char *name)
{
    if (find_button(fixture->window, name) == NULL) {
        g_error("No button is named \"%s\"", name);
    }
}

static void test_the_notepad_is_played_by_keys(void)
{
    static const char *const keys[] = {"F2", "Down", "7", "7", "Down", "Left"};
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        keyboard_press(fixture->window, keys[i]);
    }
    keyboard_press(fixture->window, "space");
    WAIT_UNTIL(find_button(fixture->window, "셋째 자리, 6, 아님") != NULL);
    assert_has(fixture, "둘째 자리, 7, 확정");
    assert_has(fixture, "첫째 자리, 7, 아님");
    assert_has(fixture, "7, 있는 숫자로 표시");
    keyboard_press(fixture->window, "<Control>z");
    assert_has(fixture, "셋째 자리, 6");
    keyboard_press(fixture->window, "F2");
    keyboard_press(fixture->window, "5");
    g_assert_null(find(fixture, NB_TYPE_NOTEPAD));
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "5");
}

static gboolean first_row_is_marked(const WindowFixture *fixture)
{
    GtkWidget *row = find(fixture, NB_TYPE_HINT_ROW);
    GtkWidget *label = find_widget(find_widget(row, NB_TYPE_MARKED_CODE), GTK_TYPE_LABEL);

    return gtk_label_get_attributes(GTK_LABEL(label)) != NULL;
}

static void test_notes_reach_the_rows_and_the_next_launch(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    store_game("713", "123");
    window_relaunch(fixture, "");
    window_act(fixture, "win.mark(9)");
    window_act(fixture, "win.mark-place((0, 1))");
    window_act(fixture, "win.mark-place((-1, 99))");
    g_assert_false(first_row_is_marked(fixture));
    window_act(fixture, "win.mark(2)");
    window_act(fixture, "win.mark-place((2, 5))");
    assert_spoken(fixture, "둘째 자리, 5, 아님");
    window_relaunch(fixture, "");
    window_click(fixture, "메모");
    assert_has(fixture, "둘째 자리, 5, 아님");
    assert_has(fixture, "첫째 자리, 1");
    g_assert_true(first_row_is_marked(fixture));
}

static void test_facts_lie_over_the_notes_and_are_not_stored(void)
{
    g_autoptr(WindowFixture) fixture = scene_open(&(Scene){NULL, "--secret 713", "Notes"});
    NbNotepad *notepad = NB_NOTEPAD(find(fixture, NB_TYPE_NOTEPAD));
    const NbNotes written = {.places[0][4] = NB_MARK_OUT};
    const NbRules rules = {.length = 3};
    const NbCoachMarks marks = {
        .certain = nb_fact_set_of_notes(&(NbNotes){.marks[4] = NB_MARK_OUT}, rules),
        .supposed = nb_fact_set_of_notes(&(NbNotes){.places[1][7] = NB_MARK_IN}, rules)};

    window_act(fixture, "win.mark-place((1, 4))");
    window_click(fixture, "메모");
    nb_notepad_show_marks(notepad, marks);
    assert_has(fixture, "첫째 자리, 4, 아님, 코치: 아님");
    assert_has(fixture, "4, 코치: 없는 숫자");
    assert_has(fixture, "둘째 자리, 7, 가정: 확정");
    g_assert_cmpmem(nb_game_model_get_notes(window_model(fixture)), sizeof written, &written,
                    sizeof written);
    nb_notepad_show_marks(notepad, (NbCoachMarks){0});
    g_assert_null(find(fixture, NB_TYPE_NOTEPAD));
}

static void test_clicks_leave_the_grid_open(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    keyboard_press(fixture->window, "F2");
    pointer_click(find_button(fixture->window, "둘째 자리, 7"), 1);
    assert_has(fixture, "둘째 자리, 7, 아님");
    keyboard_press(fixture->window, "5");
    assert_has(fixture, "둘째 자리, 5, 아님");
    pointer_click(find_button(fixture->window, "4"), 3);
    pointer_click(find_button(fixture->window, "1"), 1);
    g_assert_cmpstr(gtk_editable_get_text(window_entry(fixture)), ==, "1");
    assert_has(fixture, "첫째 자리, 4, 아님");
    keyboard_press(fixture->window, "Escape");
    g_assert_null(find(fixture, NB_TYPE_NOTEPAD));
}

/* The wrong but consistent note on 7 shows that neither the secret nor a hint is asked. */
static void test_a_conflict_is_shown_and_spoken(const Scene *scene)
{
    g_autoptr(WindowFixture) fixture = scene_open(scene);

    window_act(fixture, "win.mark(7)");
    assert_hides(fixture, "메모가 서로 맞지 않습니다");
    window_act(fixture, "win.mark-place((2, 7))");
    assert_shows(fixture, "메모가 서로 맞지 않습니다. 7은 없는 숫자인데");
    assert_spoken(fixture, "둘째 자리, 7, 확정. 메모가 서로 맞지 않습니다.");
    g_assert_cmpuint(count_styled(fixture->window, "conflict"), >, 0);
    window_act(fixture, "win.undo-note");
    assert_hides(fixture, "메모가 서로 맞지 않습니다");
    g_assert_cmpuint(count_styled(fixture->window, "conflict"), ==, 0);
}

static void test_an_empty_throw_ends_the_marking(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 425");

    window_click(fixture, "메모");
    window_enter(fixture, "123");
    assert_shows(fixture, "던지려면 ‘메모’를 다시 누르세요.");
    window_click(fixture, "던지기");
    assert_hides(fixture, "올바르지 않은");
    window_click(fixture, "4");
    g_assert_cmpint(nb_game_model_get_notes(window_model(fixture))->marks[4], ==, NB_MARK_NONE);
}

int main(int argc, char **argv)
{
    static const Scene pages[] = {
        {"/notes/conflict/board", "--secret 713", "712|win.coach"},
        {"/notes/conflict/duel", "--mode duel", "win.play-choice::rookie|#425|Hide"},
        {"/notes/conflict/lesson", "--mode lesson", "win.play-choice::first-game"},
    };

    window_init(&argc, &argv);
    g_test_add_func("/notes/by-keys", test_the_notepad_is_played_by_keys);
    g_test_add_func("/notes/by-clicks", test_clicks_leave_the_grid_open);
    g_test_add_func("/notes/rows-and-next-launch", test_notes_reach_the_rows_and_the_next_launch);
    g_test_add_func("/notes/facts", test_facts_lie_over_the_notes_and_are_not_stored);
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_test_add_data_func(pages[i].name, &pages[i],
                             (GTestDataFunc)test_a_conflict_is_shown_and_spoken);
    }
    g_test_add_func("/notes/empty-throw", test_an_empty_throw_ends_the_marking);
    return window_run();
}
