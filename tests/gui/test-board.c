/* The board: its zoom and panes, the title, the lamps, the slots and a game's end. */
#include "gui/keyboard.h"
#include "gui/modes/nb-title-button.h"
#include "gui/stored.h"
#include "gui/widgets.h"
#include "gui/widgets/nb-hint-list.h"
#include "gui/widgets/nb-lamps.h"
#include "gui/widgets/nb-marked-code.h"
#include "gui/widgets/nb-notepad.h"
#include "gui/widgets/nb-slots.h"
#include "support/programs.h"

static GtkWidget *find(const WindowFixture *fixture, GType type)
{
    return find_widget(fixture->window, type);
}

static int read_font_size(GtkWidget *widget)
{
    return pango_font_description_get_size(
        pango_context_get_font_description(gtk_widget_get_pango_context(widget)));
}

static void assert_labels(GtkWidget *root, const char *expected)
{
    g_autofree char *text = read_labels(root);

    g_assert_cmpstr(text, ==, expected);
}

static void test_it_grows_and_shrinks_with_its_window(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    int usual = 0;

    window_enter(fixture, "123");
    usual = read_font_size(find(fixture, NB_TYPE_MARKED_CODE));
    window_resize(fixture, 1920, 1080);
    g_assert_cmpint(read_font_size(find(fixture, NB_TYPE_MARKED_CODE)) / usual, >=, 2);
    g_assert_cmpfloat(find_bounds(find(fixture, NB_TYPE_NOTEPAD)).origin.x, >, 900);
    window_act(fixture, "win.how-to-play");
    g_assert_cmpint(read_font_size(window_top(fixture)), ==, read_font_size(fixture->window));
    window_close_dialog(fixture);
    window_resize(fixture, 460, 680);
    g_assert_cmpint(read_font_size(find(fixture, NB_TYPE_MARKED_CODE)), ==, usual);
    g_assert_null(find(fixture, NB_TYPE_NOTEPAD));
}

static NbCodeText read_secret(const WindowFixture *fixture)
{
    const NbGameState *game = nb_game_peek_state(NB_GAME(window_model(fixture)));

    return nb_code_text(nb_game_state_get_side(game, 0)->secret);
}

static void assert_all_rows_in_view(const WindowFixture *fixture)
{
    GtkWidget *scroller = find_widget(find(fixture, NB_TYPE_HINT_LIST), GTK_TYPE_SCROLLED_WINDOW);
    GtkAdjustment *range = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    const graphene_rect_t row = find_bounds(find(fixture, NB_TYPE_HINT_ROW));

    g_assert_cmpfloat(gtk_adjustment_get_page_size(range), >=, 9 * row.size.height + 2);
}

static void test_nine_daily_rows_are_in_view(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode daily --digits 5");
    NbCodeText secret = read_secret(fixture);

    window_enter(fixture, g_strreverse(secret.str));
    wait_for_frame(fixture->window);
    assert_all_rows_in_view(fixture);
    window_resize(fixture, 1920, 1080);
    assert_all_rows_in_view(fixture);
}

static gboolean keys_are_in_one_row(const WindowFixture *fixture)
{
    wait_for_frame(fixture->window);
    return find_bounds(find_button(fixture->window, "1")).origin.y ==
           find_bounds(find_button(fixture->window, "9")).origin.y;
}

static void test_narrow_keys_take_two_rows(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    g_assert_true(keys_are_in_one_row(fixture));
    g_assert_cmpfloat(find_bounds(find_button(fixture->window, "1")).size.width, >=, 40);
    window_resize(fixture, 360, 480);
    g_assert_false(keys_are_in_one_row(fixture));
    g_assert_cmpfloat(find_bounds(find_button(fixture->window, "1")).size.width, >=, 40);
}

static gboolean title_is_marked(const WindowFixture *fixture)
{
    g_autofree char *name = read_name(find(fixture, NB_TYPE_TITLE_BUTTON));
    const gboolean is_marked = count_styled(find(fixture, NB_TYPE_TITLE_BUTTON), "mark") > 0;

    g_assert_cmpint(strstr(name, "오늘의 숫자를 풀어보세요") != NULL, ==, is_marked);
    return is_marked;
}

static void test_the_title_is_marked_until_today_is_played(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    g_assert_true(title_is_marked(fixture));
    g_signal_emit_by_name(find(fixture, NB_TYPE_TITLE_BUTTON), "clicked");
    assert_shows(fixture, "도망가는 숫자");
    window_close_dialog(fixture);
    window_act(fixture, "win.mode::daily");
    window_enter(fixture, "123");
    nb_game_give_up(NB_GAME(window_model(fixture)));
    window_act(fixture, "win.mode::solo");
    g_assert_false(title_is_marked(fixture));
    window_relaunch(fixture, "");
    g_assert_false(title_is_marked(fixture));
}

static void test_the_lamps_show_the_last_throw(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 7134");
    GtkWidget *lamps = find(fixture, NB_TYPE_LAMPS);
    g_autoptr(GPtrArray) all = list_widgets(lamps, ADW_TYPE_BIN);
    g_autoptr(GString) lit = g_string_new(NULL);

    g_assert_cmpuint(count_styled(lamps, "lit"), ==, 0);
    window_play(fixture, "5689 1739");
    for (guint i = 0; i < all->len; i++) {
        g_string_append_c(lit, ".*"[gtk_widget_has_css_class(all->pdata[i], "lit")]);
    }
    g_assert_cmpstr(lit->str, ==, "**..*...*...");
}

static void test_later_games_start_with_one_line(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    assert_shows(fixture, "아웃");
    window_play(fixture, "713 1");
    WAIT_UNTIL(shows(fixture->window, "별 3개"));
    assert_labels(find(fixture, NB_TYPE_HINT_LIST), "모은 별 3개\n< 게임을 시작합니다 >\n");
}

static void test_slots_show_what_fits_and_the_entry_the_rest(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    GtkWidget *entry = GTK_WIDGET(window_entry(fixture));

    gtk_editable_set_text(window_entry(fixture), "4ㄱ");
    assert_labels(find(fixture, NB_TYPE_SLOTS), "4\nㄱ\n\n");
    g_assert_cmpfloat(gtk_widget_get_opacity(entry), ==, 0);
    gtk_editable_set_text(window_entry(fixture), "1 2 3");
    g_assert_cmpfloat(gtk_widget_get_opacity(entry), ==, 1);
    window_act(fixture, "win.digits(5)");
    assert_labels(find(fixture, NB_TYPE_SLOTS), "\n\n\n\n\n");
}

static void test_a_refusal_goes_with_anything_else(void)
{
    static const char *const keys[] = {"<Control>4", "Up", "<Control>h", "F2"};
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        window_enter(fixture, "445");
        assert_shows(fixture, "올바르지 않은");
        keyboard_press(fixture->window, keys[i]);
        assert_hides(fixture, "올바르지 않은");
    }
}

static void test_cited_rows_last_until_the_next_turn(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    GtkWidget *hints = find(fixture, NB_TYPE_HINT_LIST);

    window_play(fixture, "123 456 789");
    nb_hint_list_cite(NB_HINT_LIST(hints), (const guint[]){2, 0}, 2);
    g_assert_cmpuint(count_styled(hints, "cited"), ==, 2);
    window_enter(fixture, "145");
    g_assert_cmpuint(count_styled(hints, "cited"), ==, 0);
}

static void test_a_personal_best_needs_a_win_to_beat(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,713,713,713");

    window_play(fixture, "123 456 713");
    assert_hides(fixture, "개인 최고 기록");
    window_play(fixture, "1 123 713");
    assert_shows(fixture, "3자리 개인 최고 기록!");
    assert_spoken(fixture, "개인 최고 기록");
    window_play(fixture, "1 123 713");
    assert_hides(fixture, "개인 최고 기록");
    window_enter(fixture, "1");
    window_act(fixture, "win.coach");
    window_enter(fixture, "713");
    assert_hides(fixture, "개인 최고 기록");
}

static void test_the_preference_chooses_dark_or_light(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    g_settings_set_string(fixture->settings, "color-scheme", "dark");
    settle();
    g_assert_true(adw_style_manager_get_dark(adw_style_manager_get_default()));
    g_settings_set_string(fixture->settings, "color-scheme", "auto");
    settle();
    g_assert_false(adw_style_manager_get_dark(adw_style_manager_get_default()));
}

static void test_digits_read_left_to_right(void)
{
    g_autoptr(WindowFixture) fixture = NULL;

    gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
    fixture = window_open("--secret 713");
    g_assert_cmpfloat(find_bounds(find_button(fixture->window, "1")).origin.x, <,
                      find_bounds(find_button(fixture->window, "2")).origin.x);
    g_assert_cmpint(gtk_widget_get_direction(GTK_WIDGET(window_entry(fixture))), ==,
                    GTK_TEXT_DIR_LTR);
}

static void add_screen_tests(void)
{
    g_test_add_func("/board/it-grows-and-shrinks-with-its-window",
                    test_it_grows_and_shrinks_with_its_window);
    g_test_add_func("/board/nine-daily-rows-are-in-view", test_nine_daily_rows_are_in_view);
    g_test_add_func("/board/narrow-keys-take-two-rows", test_narrow_keys_take_two_rows);
    g_test_add_func("/board/the-title-is-marked-until-today-is-played",
                    test_the_title_is_marked_until_today_is_played);
    g_test_add_func("/board/the-lamps-show-the-last-throw", test_the_lamps_show_the_last_throw);
    g_test_add_func("/board/later-games-start-with-one-line", test_later_games_start_with_one_line);
    g_test_add_func("/board/slots-show-what-fits-and-the-entry-the-rest",
                    test_slots_show_what_fits_and_the_entry_the_rest);
    g_test_add_func("/board/a-refusal-goes-with-anything-else",
                    test_a_refusal_goes_with_anything_else);
    g_test_add_func("/board/the-preference-chooses-dark-or-light",
                    test_the_preference_chooses_dark_or_light);
    g_test_add_func("/board/digits-read-left-to-right", test_digits_read_left_to_right);
}

static void add_note_and_ending_tests(void)
{
    g_test_add_func("/board/cited-rows-last-until-the-next-turn",
                    test_cited_rows_last_until_the_next_turn);
    g_test_add_func("/board/a-personal-best-needs-a-win-to-beat",
                    test_a_personal_best_needs_a_win_to_beat);
}

/* GTK's file chooser and print dialog have their sizes in pixels. */
static void test_only_our_windows_are_zoomed(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    const int usual = read_font_size(fixture->window);
    GtkWidget *other = NULL;

    window_resize(fixture, 1920, 1080);
    other = g_object_new(GTK_TYPE_WINDOW, "transient-for", fixture->window, "visible", TRUE, NULL);
    wait_for_frame(other);
    g_assert_cmpint(read_font_size(other), <=, usual);
    gtk_window_destroy(GTK_WINDOW(other));
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    add_screen_tests();
    add_note_and_ending_tests();
    g_test_add_func("/board/only-our-windows-are-zoomed", test_only_our_windows_are_zoomed);
    return window_run();
}
