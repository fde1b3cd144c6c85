/* The coach in the window: advice in two steps, and the standing facts. */
#include "gui/coach/nb-coach-panel.h"
#include "gui/widgets.h"
#include "gui/window-fixture.h"
#include "support/programs.h"

/* No search closes on this position in time, so the coach is still thinking after the call. */
#define HARD_GAME "--zero --secret 70135"
#define HARD_GUESSES "12345 12346"

static const char *entered(const WindowFixture *fixture)
{
    return gtk_editable_get_text(window_entry(fixture));
}

static gboolean shows_facts(const WindowFixture *fixture)
{
    return find_widget(fixture->window, NB_TYPE_COACH_PANEL) != NULL;
}

static void ask_for_guess(const WindowFixture *fixture)
{
    window_act(fixture, "win.coach");
    window_act(fixture, "win.coach");
    WAIT_UNTIL(entered(fixture)[0] != '\0');
    settle();
}

static void test_first_step_gives_the_facts(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autofree char *name = NULL;

    window_play(fixture, "456 289");
    window_click(fixture, "코치");
    assert_shows(fixture, "6개 남았어요.");
    assert_spoken(fixture, "4, 5, 6은 정답에 있을까요, 없을까요?");
    assert_shows(fixture, "‘코치 도움’으로 기록돼요. 또 부르면");
    name = read_name(find_widget(fixture->window, NB_TYPE_COACH_PANEL));
    assert_contains(name, "6개 남았어요. 1회는 낫싱이라서");
    g_assert_cmpstr(entered(fixture), ==, "");
}

static void test_the_coach_has_a_face(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    GtkWidget *panel = NULL;

    window_act(fixture, "win.coach");
    panel = find_widget(fixture->window, NB_TYPE_COACH_PANEL);
    g_assert_nonnull(gtk_image_get_paintable(GTK_IMAGE(find_widget(panel, GTK_TYPE_IMAGE))));
}

static void test_second_step_fills_the_entry(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 324");

    window_play(fixture, "123 356 327 489");
    ask_for_guess(fixture);
    g_assert_true(g_str_equal(entered(fixture), "324") || g_str_equal(entered(fixture), "328"));
    assert_shows(fixture, " · 앞으로 평균 1.5번");
    assert_spoken(fixture, "코치의 선택: 3 2");
    g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), ==, 4);
}

static void test_following_the_coach_wins_and_is_marked(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 8352");

    while (!nb_game_is_over(NB_GAME(window_model(fixture)))) {
        ask_for_guess(fixture);
        window_click(fixture, "던지기");
        g_assert_false(shows_facts(fixture));
        g_assert_cmpuint(nb_game_model_get_attempts(window_model(fixture)), <=, 7);
    }
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(fixture->window), "coach"));
    window_act(fixture, "win.records");
    assert_shows(fixture, "코치 도움");
}

static void test_the_next_game_is_not_marked(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,425");

    window_act(fixture, "win.coach");
    window_play(fixture, "713 1");
    g_assert_false(nb_game_model_is_coached(window_model(fixture)));
    g_assert_false(shows_facts(fixture));
}

/* A later answer can only be the later question's, as the first would name another count. */
static void test_a_guess_cancels_the_search(void)
{
    g_autoptr(WindowFixture) fixture = window_open(HARD_GAME);

    window_play(fixture, HARD_GUESSES);
    window_act(fixture, "win.coach");
    window_act(fixture, "win.coach");
    window_play(fixture, "70153 70315 07135 71035");
    g_assert_cmpstr(entered(fixture), ==, "");
    ask_for_guess(fixture);
    g_assert_cmpstr(entered(fixture), ==, "70135");
}

static void test_typing_is_not_overwritten(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    window_play(fixture, "456");
    window_act(fixture, "win.coach");
    g_action_group_activate_action(G_ACTION_GROUP(fixture->window), "coach", NULL);
    gtk_editable_set_text(window_entry(fixture), "98");
    WAIT_UNTIL(shows(fixture->window, "던져보기 가장 좋은 숫자"));
    g_assert_cmpstr(entered(fixture), ==, "98");
}

static void test_standing_facts_mark_the_game(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    g_assert_false(shows_facts(fixture));
    g_settings_set_boolean(fixture->settings, "show-candidates", TRUE);
    settle();
    assert_shows(fixture, "504개");
    g_assert_false(nb_game_model_is_coached(window_model(fixture)));
    window_play(fixture, "456");
    assert_shows(fixture, "120개");
    assert_spoken(fixture, "없는 숫자: 4, 5, 6.");
    assert_shows(fixture, "‘코치 도움’으로 기록돼요.");
    g_assert_true(nb_game_model_is_coached(window_model(fixture)));
    window_play(fixture, "713");
    g_assert_false(shows_facts(fixture));
}

/* Closing the fixture checks that the window and the application are finalized. */
static void test_quitting_mid_search(void)
{
    g_autoptr(WindowFixture) fixture = window_open(HARD_GAME);

    window_play(fixture, HARD_GUESSES);
    window_act(fixture, "win.coach");
    window_act(fixture, "win.coach");
    window_relaunch(fixture, "--secret 713");
    g_assert_false(shows_facts(fixture));
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/advice/facts", test_first_step_gives_the_facts);
    g_test_add_func("/advice/guess", test_second_step_fills_the_entry);
    g_test_add_func("/advice/whole-game", test_following_the_coach_wins_and_is_marked);
    g_test_add_func("/advice/next-game", test_the_next_game_is_not_marked);
    g_test_add_func("/advice/cancelled", test_a_guess_cancels_the_search);
    g_test_add_func("/advice/typing", test_typing_is_not_overwritten);
    g_test_add_func("/advice/standing-facts", test_standing_facts_mark_the_game);
    g_test_add_func("/advice/quit", test_quitting_mid_search);
    g_test_add_func("/coaching/the-coach-has-a-face", test_the_coach_has_a_face);
    return window_run();
}
