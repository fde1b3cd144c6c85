/* The host's screen. */
#include "gui/coach/nb-coach-panel.h"
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/pages/room/nb-field.h"
#include "gui/pages/room/nb-guest-list.h"
#include "gui/pages/room/nb-invitation.h"
#include "gui/picture.h"
#include "gui/room.h"
#include "gui/widgets.h"
#include "room/client.h"
#include "room/nb-results.h"
#include "support/programs.h"

#include <glib/gstdio.h>

static const char *get_url(const WindowFixture *fixture)
{
    return g_intern_string(
        nb_property_get_text(nb_host_get_hosting(nb_host_of(fixture->window)), "url"));
}

static Client join(const WindowFixture *fixture, guint number)
{
    const Client client =
        client_join(get_url(fixture), nb_room_get_door(window_room(fixture)).pin, number);

    window_await_room(fixture);
    return client;
}

static void press(const WindowFixture *fixture, const char *key)
{
    keyboard_press(window_top(fixture), key);
    wait_for_frame(window_top(fixture));
}

static char *dup_scratch_path(const char *name)
{
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    return g_build_filename(g_get_user_data_dir(), name, NULL);
}

static void assert_scans(const WindowFixture *fixture)
{
    g_autofree char *path = dup_scratch_path("window.png");
    g_auto(Picture) picture = picture_take(fixture->window);
    g_autofree char *wanted =
        g_strdup_printf("%s#%s\n", get_url(fixture), nb_room_get_door(window_room(fixture)).pin);
    g_autofree char *read = NULL;

    cairo_surface_write_to_png(picture.surface, path);
    read = read_output(
        WORDS("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path),
        NULL);
    g_assert_cmpstr(read, ==, wanted);
}

static void test_the_code_scans_in_the_dark_and_in_a_round(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");
    g_autofree char *name = read_name(find_widget(fixture->window, NB_TYPE_INVITATION));

    g_assert_true(g_regex_match_simple("1 2 7 점 0 .*입장 번호( [0-9]){6}$", name, 0, 0));
    assert_scans(fixture);
    g_settings_set_string(fixture->settings, "color-scheme", "dark");
    press(fixture, "F5");
    assert_shows(fixture, "늦어도 들어올 수 있어요");
    assert_scans(fixture);
}

static void test_only_choosing_opens_it(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_enter_mode(fixture, nb_mode_of_room(), (NbRules){.length = 3});
    g_assert_false(window_has_open_room(fixture));
    window_act(fixture, "win.mode::solo");
    window_act(fixture, "win.modes");
    window_click(fixture, "함께 하는 방");
    g_assert_true(window_has_open_room(fixture));
    window_act(fixture, "win.add-player::민수");
    window_act(fixture, "win.player::민수");
    g_assert_true(window_has_open_room(fixture));
    window_click(fixture, "방 닫기");
    window_act(fixture, "win.player::");
    g_assert_false(window_has_open_room(fixture));
}

static void test_what_to_try_when_nobody_comes(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");

    assert_hides(fixture, "방화벽");
    g_object_set(nb_host_of(fixture->window), "is-lonely", TRUE, NULL);
    assert_shows(fixture, "방화벽");
    window_click(fixture, "모둠 대항전 하기");
    assert_shows(fixture, "방이 열려 있습니다.");
    window_click(fixture, "방으로 돌아가기");
    join(fixture, 12);
    assert_spoken(fixture, "12번");
    assert_hides(fixture, "방화벽");
    g_object_set(nb_host_of(fixture->window), "is-adrift", TRUE, NULL);
    assert_shows(fixture, "이 컴퓨터의 주소가 바뀌어");
}

static void assert_stands_apart(const NbField *field, guint number)
{
    const graphene_rect_t own = nb_field_find_runner(field, number);

    g_assert_cmpfloat(own.size.width, >=, 28);
    g_assert_cmpfloat(MIN(own.origin.x, own.origin.y), >=, 0);
    g_assert_cmpfloat(own.origin.x + own.size.width, <=, gtk_widget_get_width(GTK_WIDGET(field)));
    g_assert_cmpfloat(own.origin.y + own.size.width, <=, gtk_widget_get_height(GTK_WIDGET(field)));
    for (guint other = 1; other < number; other++) {
        const graphene_rect_t theirs = nb_field_find_runner(field, other);

        g_assert_cmpfloat(graphene_point_distance(&own.origin, &theirs.origin, NULL, NULL), >,
                          0.98 * own.size.width);
    }
}

static void assert_all_are_found(const WindowFixture *fixture)
{
    const graphene_rect_t button = find_bounds(find_button(fixture->window, "경기 끝내기"));

    for (guint number = 1; number <= NB_MOST_GUESTS; number++) {
        assert_stands_apart(NB_FIELD(find_widget(fixture->window, NB_TYPE_FIELD)), number);
    }
    g_assert_cmpfloat(button.origin.y + button.size.height, <=, 768);
    g_assert_cmpfloat(find_bounds(find_widget(fixture->window, NB_TYPE_FIELD)).origin.y, >, 0);
}

static void test_all_runners_are_found(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");

    window_resize(fixture, 1024, 768);
    window_fill_room(fixture, NB_MOST_GUESTS);
    press(fixture, "F5");
    assert_all_are_found(fixture);
    window_fill_room(fixture, NB_MOST_GUESTS);
    assert_all_are_found(fixture);
}

/* At first the crowd spreads far from the plate. */
static void test_a_runner_closes_up_when_others_leave(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");
    const NbField *field = NULL;
    graphene_rect_t plate;
    graphene_rect_t last;

    window_fill_room(fixture, 24);
    press(fixture, "F5");
    field = NB_FIELD(find_widget(fixture->window, NB_TYPE_FIELD));
    plate = nb_field_find_runner(field, 1);
    for (guint number = 1; number < 24; number++) {
        window_throw_as(fixture, number, "123");
    }
    window_await_room(fixture);
    last = nb_field_find_runner(field, 24);
    g_assert_cmpfloat(graphene_point_distance(&plate.origin, &last.origin, NULL, NULL), <,
                      plate.size.width);
}

static void assert_reads(const WindowFixture *fixture, const char *part)
{
    press(fixture, "Down");
    assert_spoken(fixture, part);
}

/* The first comes home at once, the second after a wasted throw, and the third never. */
static WindowFixture *open_race(void)
{
    WindowFixture *fixture = window_open("--mode room --secret 713,456,789");

    window_fill_room(fixture, 3);
    press(fixture, "F5");
    window_throw_as(fixture, 1, "713");
    window_throw_as(fixture, 2, "123");
    window_throw_as(fixture, 2, "321");
    window_throw_as(fixture, 2, "456");
    WAIT_UNTIL(!nb_room_is_reviewing(window_room(fixture)));
    window_await_room(fixture);
    return fixture;
}

static void test_a_race_shows_no_digit_and_nobody_last(void)
{
    g_autoptr(WindowFixture) fixture = open_race();
    g_autofree char *all = window_read_everything(fixture);

    g_assert_false(
        g_regex_match_simple("(?<![0-9:] |[0-9:])(7 ?1 ?3|4 ?5 ?6|7 ?8 ?9)(?! ?[0-9])", all, 0, 0));
    assert_shows(fixture, "3명 중 2명 홈인");
    assert_shows(fixture, "홈런!");
    press(fixture, "F8");
    window_click(fixture, "경기 끝내기");
    g_assert_null(find_widget(fixture->window, NB_TYPE_FIELD));
    assert_reads(fixture, "별 3개, 1번");
    assert_reads(fixture, "2번");
    g_assert_cmpuint(NB_CROWD_GET_CLASS(find_widget(fixture->window, NB_TYPE_GUEST_LIST))
                         ->count(NB_CROWD(find_widget(fixture->window, NB_TYPE_GUEST_LIST))),
                     ==, 3);
    window_click(fixture, "함께 배우기");
    g_assert_cmpint(gtk_image_get_storage_type(GTK_IMAGE(find_widget(
                        find_widget(fixture->window, NB_TYPE_COACH_PANEL), GTK_TYPE_IMAGE))),
                    ==, GTK_IMAGE_PAINTABLE);
    g_assert_true(nb_game_manager_get_mode(window_manager(fixture)) == nb_mode_of_lessons());
    window_click(fixture, "방으로 돌아가기");
    assert_shows(fixture, "종합 순위");
}

static void assert_runner_is(const WindowFixture *fixture, guint index, const char *ending)
{
    NbCrowd *field = NB_CROWD(find_widget(fixture->window, NB_TYPE_FIELD));
    g_autofree char *words = NB_CROWD_GET_CLASS(field)->describe(field, index);

    g_assert_true(g_str_has_suffix(words, ending));
}

static void test_the_last_runner_is_not_left_alone(void)
{
    g_autoptr(WindowFixture) fixture = open_race();
    const NbField *field = NB_FIELD(find_widget(fixture->window, NB_TYPE_FIELD));

    wait_for_frame(fixture->window);
    g_assert_cmpfloat(nb_field_find_runner(field, 3).origin.x, <,
                      2 * nb_field_find_runner(field, 3).size.width);
    assert_runner_is(fixture, 0, "더그아웃");
    assert_runner_is(fixture, 2, "더그아웃");
    nb_room_join(window_room(fixture), 4, "late", NULL);
    window_await_room(fixture);
    assert_runner_is(fixture, 0, "홈인");
}

static void test_the_next_round_is_as_chosen(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room --zero");
    NbRoundSetup setup;

    window_act(fixture, "win.digits(4)");
    window_click(fixture, "추리 퀴즈: 쉬움");
    window_click(fixture, "제한 시간 없음");
    press(fixture, "F6");
    setup = nb_room_get_round(window_room(fixture))->setup;
    g_assert_true(nb_rules_equal(setup.rules, (NbRules){4, TRUE}));
    g_assert_cmpint(setup.kind, ==, NB_ROUND_PUZZLE);
    g_assert_cmpint(setup.level, ==, NB_PUZZLE_NORMAL);
    g_assert_cmpuint(setup.seconds, >, 0);
    press(fixture, "F7");
    g_assert_cmpuint(nb_room_get_round(window_room(fixture))->number, ==, 1);
}

static void test_two_friends_duel(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");
    const Client friend = join(fixture, 7);
    g_autofree char *all = NULL;

    window_click(fixture, "나도 참가");
    press(fixture, "F7");
    window_type(fixture, "987");
    all = window_read_everything(fixture);
    g_assert_nonnull(strstr(all, "●●●"));
    g_assert_false(g_regex_match_simple("^9 ?8 ?7$", all, G_REGEX_MULTILINE, 0));
    press(fixture, "Return");
    client_hide(&friend, "246");
    window_await_room(fixture);
    status_of(client_try_throw(&friend, 1, "123")); /* whoever is first, it counts once */
    window_enter(fixture, "246");
    g_assert_cmpuint(status_of(client_try_throw(&friend, 1, "123")), ==, 200);
    WAIT_UNTIL(shows(fixture->window, "축하합니다"));
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(fixture->window), "coach"));
}

static void test_the_host_solves_the_puzzle(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room --secret 713");

    press(fixture, "F6");
    press(fixture, "F3");
    window_enter(fixture, "11");
    assert_shows(fixture, "올바르지 않은 입력값입니다.");
    window_enter(fixture, "456");
    assert_shows(fixture, "단서");
    press(fixture, "F3");
    assert_hides(fixture, "단서");
    press(fixture, "F3");
    window_enter(fixture, "713");
    WAIT_UNTIL(shows(fixture->window, "1명 중 1명 홈인"));
}

static void open_guest(const WindowFixture *fixture)
{
    window_await_room(fixture);
    window_pick_row(fixture, "12번");
}

static void test_guests_are_renamed_freed_and_removed(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");
    const Client guest = join(fixture, 12);

    press(fixture, "<Control>o");
    gtk_check_button_set_active(
        GTK_CHECK_BUTTON(find_widget(window_top(fixture), GTK_TYPE_CHECK_BUTTON)), TRUE);
    g_assert_true(nb_room_get_door(window_room(fixture)).is_locked);
    open_guest(fixture);
    window_enter_name(fixture, "<b>민수&");
    window_await_room(fixture);
    assert_shows(fixture, "<b>민수&");
    open_guest(fixture);
    window_click(fixture, "자리 비우기");
    g_assert_cmpuint(status_of(client_call(&guest, "GET /state", NULL)), ==, 401);
    open_guest(fixture);
    window_click(fixture, "내보내기");
    g_assert_nonnull(nb_room_find_number(window_room(fixture), 12));
    window_click(fixture, "내보내기");
    g_assert_null(nb_room_find_number(window_room(fixture), 12));
}

static void export_and_close(const WindowFixture *fixture, const char *path, int response)
{
    GtkWidget *chooser = NULL;

    window_act(fixture, "app.quit");
    window_click(fixture, "결과 저장하고 닫기");
    WAIT_UNTIL(GTK_IS_FILE_CHOOSER(window_top(fixture)));
    g_set_weak_pointer(&chooser, window_top(fixture));
    wait_for_frame(chooser);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), path);
    gtk_dialog_response(GTK_DIALOG(chooser), response);
    WAIT_UNTIL(chooser == NULL || !gtk_widget_get_visible(chooser));
    g_clear_weak_pointer(&chooser);
}

static void test_quitting_exports_and_a_failure_loses_nothing(void)
{
    g_autoptr(WindowFixture) fixture = open_race();
    g_autofree char *path = dup_scratch_path("결과.csv");
    g_autofree char *wanted = nb_results_dup_csv(window_room(fixture));
    g_autofree char *written = NULL;

    export_and_close(fixture, path, GTK_RESPONSE_CANCEL);
    export_and_close(fixture, "/proc/results.csv", GTK_RESPONSE_ACCEPT);
    WAIT_UNTIL(shows(window_top(fixture), "결과를 저장하지 못했습니다."));
    g_assert_true(window_has_open_room(fixture));
    export_and_close(fixture, path, GTK_RESPONSE_ACCEPT);
    WAIT_UNTIL(fixture->window == NULL);
    g_assert_true(g_file_get_contents(path, &written, NULL, NULL));
    g_assert_cmpstr(written, ==, wanted);
}

static void hit_cb(const WindowFixture *fixture)
{
    window_throw_as(fixture, 3, "789");
}

/* The last game ends as the file is chosen. */
static void test_an_export_waits_for_the_stars(void)
{
    g_autoptr(WindowFixture) fixture = open_race();
    g_autofree char *path = dup_scratch_path("late.csv");
    g_autofree char *written = NULL;
    GtkWidget *chooser = NULL;

    window_click(fixture, "결과 저장");
    chooser = window_top(fixture);
    wait_for_frame(chooser);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), path);
    g_signal_connect_data(chooser, "response", G_CALLBACK(hit_cb), fixture, NULL,
                          G_CONNECT_SWAPPED);
    gtk_dialog_response(GTK_DIALOG(chooser), GTK_RESPONSE_ACCEPT);
    WAIT_UNTIL(shows(window_top(fixture), "결과를 저장했습니다."));
    g_assert_true(g_file_get_contents(path, &written, NULL, NULL));
    g_assert_true(g_regex_match_simple(",1,3,1,\"?7 8 9", written, 0, 0));
}

static void test_it_is_offered_again_until_it_is_closed(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");
    const Client guest = join(fixture, 12);

    press(fixture, "F5");
    press(fixture, "F3");
    client_throw(&guest, "123");
    window_relaunch(fixture, "");
    g_assert_false(window_has_open_room(fixture));
    window_click(fixture, "방 다시 열기");
    g_assert_cmpstr(get_url(fixture), ==, guest.url);
    g_assert_cmpuint(status_of(client_call(&guest, "GET /state", NULL)), ==, 200);
    assert_shows(fixture, "1경기");
    assert_shows(fixture, "중계 화면 보기");
    window_click(fixture, "방 닫기");
    window_click(fixture, "저장하지 않고 닫기");
    window_relaunch(fixture, "");
    assert_hides(fixture, "닫지 않은 방이 있습니다.");
}

static GSocket *take_port(guint16 port)
{
    g_autoptr(GSocketAddress) place = g_inet_socket_address_new_from_string("127.0.0.1", port);
    GSocket *taker = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

    g_assert_true(g_socket_bind(taker, place, TRUE, NULL) && g_socket_listen(taker, NULL));
    return taker;
}

static void test_it_says_why_it_cannot_reopen_and_moves(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode room");
    GSocket *taker = NULL;

    window_fill_room(fixture, 2);
    press(fixture, "F5");
    window_relaunch(fixture, "--mode room");
    taker = take_port(nb_room_get_door(window_room(fixture)).port);
    window_click(fixture, "방 다시 열기");
    assert_shows(fixture, "다른 프로그램이");
    g_assert_true(gtk_widget_is_sensitive(find_button(fixture->window, "결과 저장")));
    window_click(fixture, "다른 포트로 옮기기");
    window_click(fixture, "방 옮기기");
    assert_shows(fixture, "2명 중 0명 홈인");
    g_object_unref(taker);
}

static void test_a_bad_place_is_refused_before_any_window(void)
{
    g_autoptr(GSubprocess) program =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "env", "-u", "DISPLAY",
                         WINDOW_PATH, "--port", "70000", NULL);

    g_assert_true(g_subprocess_wait(program, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_exit_status(program), ==, NB_EXIT_USAGE);
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/room/code", test_the_code_scans_in_the_dark_and_in_a_round);
    g_test_add_func("/room/bad-place", test_a_bad_place_is_refused_before_any_window);
    g_test_add_func("/room/choosing", test_only_choosing_opens_it);
    g_test_add_func("/room/nobody", test_what_to_try_when_nobody_comes);
    g_test_add_func("/room/runners", test_all_runners_are_found);
    g_test_add_func("/room/closing-up", test_a_runner_closes_up_when_others_leave);
    g_test_add_func("/room/race", test_a_race_shows_no_digit_and_nobody_last);
    g_test_add_func("/room/last-runner", test_the_last_runner_is_not_left_alone);
    g_test_add_func("/room/setup", test_the_next_round_is_as_chosen);
    g_test_add_func("/room/duel", test_two_friends_duel);
    g_test_add_func("/room/puzzle", test_the_host_solves_the_puzzle);
    g_test_add_func("/room/guests", test_guests_are_renamed_freed_and_removed);
    g_test_add_func("/room/reopening", test_it_is_offered_again_until_it_is_closed);
    g_test_add_func("/room/moving", test_it_says_why_it_cannot_reopen_and_moves);
    g_test_add_func("/export/late-stars", test_an_export_waits_for_the_stars);
    g_test_add_func("/export/quitting", test_quitting_exports_and_a_failure_loses_nothing);
    return window_run();
}
