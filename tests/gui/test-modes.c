/* The chooser, --mode, what all modes share, the puzzle and the number that runs away. */
#include "core/nb-candidates.h"
#include "gui/coach/nb-inning-row.h"
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-row.h"
#include "support/programs.h"

#include <glib/gi18n.h>

static gboolean is_enabled(const WindowFixture *fixture, const char *action)
{
    return g_action_group_get_action_enabled(G_ACTION_GROUP(fixture->window), action);
}

static void test_the_chooser_explains_every_mode(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    g_autofree char *focused = NULL;

    keyboard_press(fixture->window, "<Control>m");
    focused = read_name(gtk_window_get_focus(GTK_WINDOW(window_top(fixture))));
    g_assert_true(g_str_has_prefix(focused, "혼자 하기, 선택됨, 혼자, "));
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        gtk_widget_grab_focus(find_button(window_top(fixture), _(nb_mode_at(i)->title)));
        assert_shows(fixture, _(nb_mode_at(i)->blurb));
    }
    window_click(fixture, "추리 퀴즈");
    g_assert_true(window_top(fixture) == fixture->window);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(fixture->window)), ==, "추리 퀴즈 – 숫자 야구");
    assert_spoken(fixture, "추리 퀴즈. 모든 단서에 맞는");
}

static void assert_icons_exist(GtkWidget *window)
{
    g_autoptr(GPtrArray) images = list_widgets(window, GTK_TYPE_IMAGE);
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());

    g_assert_cmpuint(images->len, >, 4);
    for (guint i = 0; i < images->len; i++) {
        g_assert_true(gtk_icon_theme_has_icon(theme, gtk_image_get_icon_name(images->pdata[i])));
    }
}

static void test_every_mode_has_its_icon(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.modes");
    assert_icons_exist(window_top(fixture));
}

static void test_an_unknown_mode_is_refused(void)
{
    g_auto(GStrv) owned = g_strsplit("number-baseball --mode derby", " ", -1);
    char *argv[] = {owned[0], owned[1], owned[2], NULL};
    g_auto(NbOptions) options = {0};
    g_autoptr(GError) error = NULL;

    g_assert_false(nb_application_read_options(&options, &(NbWorksheetCommand){0}, argv, &error));
    assert_contains(error->message, "--mode 'derby'");
    assert_contains(error->message, "solo, duel, reverse, daily, puzzle, evasive, challenge");
}

static void make_progress(const WindowFixture *fixture, const NbMode *mode)
{
    if (mode->page == NB_PAGE_REVERSE) {
        window_type(fixture, "11");
        return;
    }
    if (mode->page == NB_PAGE_DUEL) {
        window_click(fixture, "아무 숫자나 정하기");
    }
    window_miss(fixture, 1);
}

static void assert_in_hand(const WindowFixture *fixture, const NbGameState *before)
{
    g_autoptr(NbGameState) game = window_dup_state(fixture);
    const NbClue first = g_array_index(nb_game_state_get_side(before, 0)->turns, NbClue, 0);

    g_assert_cmpstr(game->id, ==, before->id);
    g_assert_cmpuint(game->rules.length, ==, 5);
    assert_shows(fixture, nb_code_spaced(first.guess).str);
}

/* A duel may, very rarely, end in its first inning: the computer hits. */
static NbGameState *begin_game(const WindowFixture *fixture, const NbMode *mode)
{
    make_progress(fixture, mode);
    while (!nb_game_manager_has_progress(window_manager(fixture), mode)) {
        window_act(fixture, "win.new-game");
        make_progress(fixture, mode);
    }
    return window_dup_state(fixture);
}

static void test_a_game_outlives_a_switch_and_a_quit(const NbMode *mode)
{
    g_autofree char *options = g_strconcat("--digits 5 --mode ", mode->name, NULL);
    g_autofree char *away =
        g_strdup_printf("win.mode::%s", nb_mode_at(mode == nb_mode_at(0))->name);
    g_autoptr(WindowFixture) fixture = window_open(options);
    g_autoptr(NbGameState) game = begin_game(fixture, mode);

    window_act(fixture, away);
    window_act(fixture, "win.modes");
    window_click(fixture, "이어하기");
    assert_in_hand(fixture, game);
    window_act(fixture, "app.quit");
    g_assert_null(fixture->window);
    window_relaunch(fixture, "");
    window_act(fixture, away);
    window_act(fixture, "win.modes");
    window_click(fixture, "이어하기");
    assert_in_hand(fixture, game);
}

static void test_quitting_asks_about_an_unsaved_game_of_another_mode(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_enter(fixture, "123");
    window_act(fixture, "win.mode::puzzle");
    window_act(fixture, "app.quit");
    assert_shows(fixture, "종료하면 하던 게임이 사라집니다.");
}

static void test_coach_and_review_where_they_make_sense(void)
{
    static const char *const expected[] = {"solo+coach+review",
                                           "duel+review",
                                           "reverse",
                                           "daily+review",
                                           "puzzle+coach",
                                           "evasive+coach+review",
                                           "challenge+coach+review",
                                           "season",
                                           "practice+coach",
                                           "lesson+coach",
                                           "teams+coach+review",
                                           "room"};
    g_autoptr(WindowFixture) fixture = window_open("");

    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        window_enter_mode(fixture, nb_mode_at(i), (NbRules){.length = 3});
        g_assert_true(g_str_has_prefix(expected[i], nb_mode_at(i)->name));
        g_assert_cmpint(is_enabled(fixture, "coach"), ==, strstr(expected[i], "+coach") != NULL);
        g_assert_cmpint(is_enabled(fixture, "review"), ==, strstr(expected[i], "+review") != NULL);
    }
}

static void test_records_stay_apart(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,425");

    window_play(fixture, "123 456 713");
    window_act(fixture, "win.mode::puzzle");
    window_enter(fixture, "425");
    window_act(fixture, "win.records");
    assert_shows(fixture, "추리 퀴즈\n3자리\n쉬움: 1게임 · 평균 1.0회 · 최소 1회\n1\n"
                          "1번째 게임 : 시도 횟수 - 1\n3자리 · 정답 425");
    assert_shows(fixture, "개\n혼자 하기\n3자리\n1게임 · 평균 3.0회 · 최소 3회\n3\n"
                          "1번째 게임 : 시도 횟수 - 3");
}

static void test_allowing_zero_renews_only_an_untouched_game(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode reverse");

    g_settings_set_boolean(fixture->settings, "allow-zero", TRUE);
    window_await_computer(fixture);
    assert_shows(fixture, "0부터 9까지");
    window_type(fixture, "10");
    g_settings_set_boolean(fixture->settings, "allow-zero", FALSE);
    settle();
    assert_shows(fixture, "1스트라이크");
}

static void test_puzzle_shows_the_broken_clue(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 4257");
    g_autoptr(GArray) given = nb_game_model_list_clues(window_model(fixture));
    const NbCode wrong = {4, {1, 2, 3, 4}};
    const int broken = nb_clues_find_broken(nb_clues_of_array(given), wrong);
    g_autofree char *remark = g_strdup_printf("단서 %d에 어긋납니다.", broken + 1);
    g_autoptr(GPtrArray) rows = list_widgets(fixture->window, NB_TYPE_HINT_ROW);

    g_assert_cmpuint(rows->len, ==, given->len);
    assert_spoken(fixture, "단서 2, ");
    window_enter(fixture, "1234");
    assert_shows(fixture, remark);
    assert_spoken(fixture, remark);
    g_assert_true(gtk_widget_has_css_class(rows->pdata[broken], "highlighted"));
    window_enter(fixture, "4257");
    assert_shows(fixture, "시도 횟수 - 2");
    assert_hides(fixture, remark);
}

static void throw_first_fitting(const WindowFixture *fixture)
{
    NbGameModel *model = window_model(fixture);
    g_autoptr(GArray) clues = nb_game_model_list_clues(model);
    g_autoptr(GArray) fitting =
        nb_candidates_list(nb_game_get_rules(NB_GAME(model)), nb_clues_of_array(clues));

    window_enter(fixture, nb_code_text(g_array_index(fitting, NbCode, 0)).str);
    g_assert_cmpint(nb_game_is_over(NB_GAME(model)), ==, fitting->len == 1);
}

static void test_evasive_is_open_about_it_and_knows_no_luck(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode evasive");

    assert_spoken(fixture, "정해진 정답이 없습니다.");
    while (!nb_game_is_over(NB_GAME(window_model(fixture)))) {
        assert_shows(fixture, "정해진 정답이 없습니다.");
        throw_first_fitting(fixture);
    }
    window_click(fixture, "돌아보기");
    WAIT_UNTIL(!shows(window_top(fixture), "살펴보고"));
    g_signal_emit_by_name(
        find_widget(find_widget(window_top(fixture), NB_TYPE_INNING_ROW), GTK_TYPE_BUTTON),
        "clicked");
    assert_shows(fixture, "후보 504개");
    assert_hides(fixture, "운이");
    assert_hides(fixture, "운은");
}

static void assert_tab_reaches(const WindowFixture *fixture, const char *part)
{
    g_autoptr(GString) names = g_string_new(NULL);

    wait_for_frame(fixture->window);
    for (guint i = 0; i < 30; i++) {
        g_autofree char *name = NULL;

        g_signal_emit_by_name(fixture->window, "move-focus", GTK_DIR_TAB_FORWARD);
        name = read_name(gtk_window_get_focus(GTK_WINDOW(fixture->window)));
        g_string_append_printf(names, "%s\n", name);
    }
    assert_contains(names->str, part);
}

static void test_tab_reaches_the_caption_and_the_question(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode evasive");

    assert_tab_reaches(fixture, "정해진 정답이 없습니다.");
    window_act(fixture, "win.mode::reverse");
    assert_tab_reaches(fixture, "답하기: ");
}

static void test_a_puzzle_is_given_up_and_its_notes_are_asked_about(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle --secret 425");

    window_act(fixture, "win.give-up");
    assert_shows(fixture, "정답은 425입니다.");
    window_act(fixture, "win.new-game");
    window_act(fixture, "win.mark(4)");
    window_act(fixture, "win.digits(4)");
    window_click(fixture, "계속하기");
    g_assert_cmpint(nb_game_model_get_notes(window_model(fixture))->marks[4], ==, NB_MARK_OUT);
}

static void test_the_chooser_fits_and_leads_to_the_worksheets(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");
    GtkAdjustment *scrolling = NULL;

    window_act(fixture, "win.modes");
    wait_for_frame(window_top(fixture));
    scrolling = gtk_scrolled_window_get_vadjustment(
        GTK_SCROLLED_WINDOW(find_widget(window_top(fixture), GTK_TYPE_SCROLLED_WINDOW)));
    g_assert_cmpfloat(gtk_adjustment_get_upper(scrolling), ==,
                      gtk_adjustment_get_page_size(scrolling));
    g_assert_cmpint(gtk_widget_get_height(window_top(fixture)), <=,
                    gtk_widget_get_height(fixture->window));
    window_click(fixture, "학습지");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window_top(fixture))), ==, "학습지");
}

static void test_the_arrows_go_by_the_picture(void)
{
    static const char *const keys[] = {"Down", "Down", "Down", "Return"};
    g_autoptr(WindowFixture) fixture = window_open("--mode puzzle");

    window_act(fixture, "win.modes");
    wait_for_frame(window_top(fixture));
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        keyboard_press(window_top(fixture), keys[i]);
    }
    WAIT_UNTIL(window_top(fixture) == fixture->window);
    g_assert_cmpstr(nb_game_manager_get_mode(window_manager(fixture))->name, ==, "teams");
}

int main(int argc, char **argv)
{
    set_noon(0);
    window_init(&argc, &argv);
    g_test_add_func("/modes/chooser", test_the_chooser_explains_every_mode);
    g_test_add_func("/modes/icons", test_every_mode_has_its_icon);
    g_test_add_func("/modes/unknown", test_an_unknown_mode_is_refused);
    for (guint i = 0; nb_mode_at(i)->game != NULL; i++) {
        g_autofree char *path = g_strconcat("/modes/resume/", nb_mode_at(i)->name, NULL);

        g_test_add_data_func(path, nb_mode_at(i),
                             (GTestDataFunc)test_a_game_outlives_a_switch_and_a_quit);
    }
    g_test_add_func("/modes/tab", test_tab_reaches_the_caption_and_the_question);
    g_test_add_func("/modes/quitting", test_quitting_asks_about_an_unsaved_game_of_another_mode);
    g_test_add_func("/modes/coach-and-review", test_coach_and_review_where_they_make_sense);
    g_test_add_func("/modes/records", test_records_stay_apart);
    g_test_add_func("/modes/zero", test_allowing_zero_renews_only_an_untouched_game);
    g_test_add_func("/modes/puzzle", test_puzzle_shows_the_broken_clue);
    g_test_add_func("/modes/evasive", test_evasive_is_open_about_it_and_knows_no_luck);
    g_test_add_func("/modes/puzzle-progress",
                    test_a_puzzle_is_given_up_and_its_notes_are_asked_about);
    g_test_add_func("/modes/chooser-fits", test_the_chooser_fits_and_leads_to_the_worksheets);
    g_test_add_func("/modes/arrows", test_the_arrows_go_by_the_picture);
    return window_run();
}
