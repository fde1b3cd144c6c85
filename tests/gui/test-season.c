/* The season in the window. */
#include "core/nb-candidates.h"
#include "gui/keyboard.h"
#include "gui/modes.h"
#include "gui/pages/season/nb-league-map.h"
#include "gui/widgets.h"
#include "modes/lesson/nb-course.h"

static const NbStage *stage_of(const WindowFixture *fixture)
{
    return nb_property_get_pointer(window_manager(fixture), "stage");
}

/* The first number that fits what the board shows. */
static void throw_a_candidate(const WindowFixture *fixture, NbGameModel *board)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(board);
    g_autoptr(GArray) candidates =
        nb_candidates_list(nb_game_get_rules(NB_GAME(board)), nb_clues_of_array(clues));

    window_enter(fixture, nb_code_text(g_array_index(candidates, NbCode, 0)).str);
}

static void answer(const WindowFixture *fixture, NbCourse *course)
{
    NbNotes notes = {0};

    if (nb_course_get_reply(course) == NB_REPLY_GUESS) {
        throw_a_candidate(fixture, nb_course_get_board(course));
    } else if (nb_course_get_reply(course) == NB_REPLY_DIGIT) {
        for (guint digit = 1; digit <= 9 && nb_course_get_reply(course) != NB_REPLY_NONE; digit++) {
            nb_page_type_digit(nb_window_get_page(NB_WINDOW(fixture->window)), digit);
        }
    } else {
        nb_fact_set_write_notes(
            nb_problem_get_last_step(&nb_course_get_exercise(course)->problem)->facts, &notes);
        nb_game_model_add_notes(nb_course_get_board(course), &notes);
        window_click(fixture, "확인");
    }
}

static void take_lesson(const WindowFixture *fixture, NbCourse *course)
{
    while (nb_course_get_stage(course) != NB_COURSE_DONE) {
        if (nb_course_get_stage(course) == NB_COURSE_TELLING) {
            window_click(fixture, "다음");
        } else {
            answer(fixture, course);
        }
    }
}

static void play_game(const WindowFixture *fixture)
{
    NbGameManager *manager = window_manager(fixture);

    if (nb_stage_get_club(stage_of(fixture)) != NULL) {
        window_click(fixture, "아무 숫자나 정하기");
    }
    while (!nb_game_manager_is_over(manager)) {
        throw_a_candidate(fixture,
                          nb_page_get_model(nb_window_get_page(NB_WINDOW(fixture->window))));
    }
    WAIT_UNTIL(!nb_property_get_flag(nb_property_get_pointer(manager, "award"), "is-pending"));
}

static void pass_stage(const WindowFixture *fixture)
{
    if (nb_stage_get_lesson(stage_of(fixture)) != NULL) {
        take_lesson(fixture, nb_property_get_pointer(window_manager(fixture), "activity"));
        return;
    }
    play_game(fixture);
    while (find_button(fixture->window, "다음으로") == NULL) {
        window_click(fixture, "1. 새 게임");
        play_game(fixture);
    }
    assert_shows(fixture, "경기 통과!");
}

/* By the main buttons alone, with a quit after every fourth stage. */
static void test_the_first_league_to_its_trophy(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode season");

    for (guint i = 0; i < NB_LEAGUE_STAGES; i++) {
        window_click(fixture, "경기 시작");
        g_assert_true(stage_of(fixture) == nb_stage_at(3, i));
        pass_stage(fixture);
        window_click(fixture, "다음으로");
        if (i % 4 == 3) {
            window_relaunch(fixture, "--mode season");
        }
    }
    assert_shows(fixture, "동네 리그 우승!");
    assert_shows(fixture, "11경기 중 11경기 통과");
    window_click(fixture, "상장 보기");
    assert_spoken(fixture, "3자리 리그의 11경기를 모두 통과");
    window_close_dialog(fixture);
    window_act(fixture, "win.mode::lesson");
    assert_shows(fixture, "12개 중 5개를 마쳤습니다.");
    window_act(fixture, "win.mode::season");
    assert_shows(fixture, "1경기 · 볼로 자리 찾기");
}

static void test_the_map_by_keys_and_clicks(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--mode season --digits 4");
    NbLeagueMap *map = NB_LEAGUE_MAP(find_widget(fixture->window, NB_TYPE_LEAGUE_MAP));

    wait_for_frame(fixture->window);
    keyboard_press(fixture->window, "Up");
    keyboard_press(fixture->window, "Right");
    assert_spoken(fixture, "3경기 · 갸우뚱 개구리, 통과 전, 스트라이크와 볼을");
    keyboard_press(fixture->window, "Tab");
    assert_shows(fixture, "3경기 · 갸우뚱 개구리");
    pointer_click(nb_league_map_get_stop(map, 5), 1);
    assert_shows(fixture, "6경기 · 깜빡이 여우");
    pointer_click(nb_league_map_get_stop(map, 5), 1);
    assert_spoken(fixture, "최근 힌트 세 개만 기억합니다.");
    assert_hides(fixture, "누구와 겨룰까요?");
    keyboard_press(fixture->window, "<Control>o");
    keyboard_press(fixture->window, "Return");
    g_assert_cmpstr(stage_of(fixture)->name, ==, "4-6");
    window_click(fixture, "아무 숫자나 정하기");
    window_act(fixture, "win.mode::solo");
    window_act(fixture, "win.modes");
    assert_shows(fixture, "시즌\n이어하기");
}

static void test_a_stage_keeps_its_rules(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713,425 --zero");

    window_enter(fixture, "012");
    window_act(fixture, "win.stage::3-4");
    g_settings_set_boolean(fixture->settings, "allow-zero", TRUE);
    window_play(fixture, "012 123");
    keyboard_press(fixture->window, "<Alt>5");
    assert_shows(fixture, "1경기 · 두 힌트 비교하기");
    g_assert_cmpint(g_settings_get_int(fixture->settings, "digits"), ==, 3);
    window_click(fixture, "동네 리그");
    window_click(fixture, "이어하기");
    assert_hides(fixture, "0 1 2");
    window_enter(fixture, "425");
    assert_shows(fixture, "시도 횟수 - 2");
    window_act(fixture, "win.mode::solo");
    assert_shows(fixture, "0 1 2");
    g_assert_nonnull(find_button(fixture->window, "4자리"));
}

static void test_giving_up_leads_nowhere(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.stage::3-10");
    window_act(fixture, "win.play-choice::hard");
    window_click(fixture, "새 게임");
    g_assert_null(find_button(fixture->window, "어려움"));
    window_act(fixture, "win.give-up");
    assert_shows(fixture, "끝까지 해야 통과할 수 있습니다.");
    g_assert_null(find_button(fixture->window, "다음으로"));
    window_enter(fixture, "1");
    g_assert_cmpstr(stage_of(fixture)->name, ==, "3-10");
    g_assert_false(nb_game_manager_is_over(window_manager(fixture)));
}

/* The player hides the very number that the chick will throw first. */
static void test_an_unlucky_loss_leads_on(void)
{
    g_autoptr(WindowFixture) fixture = window_open("--secret 713");
    g_autoptr(NbComputerPlayer) chick = nb_computer_player_new();
    NbComputerSetup setup = {{.length = 3}, NB_LEVEL_CHICK, 0};
    g_autoptr(NbGameState) game = NULL;

    window_act(fixture, "win.stage::3-2");
    game = window_dup_state(fixture);
    nb_opponent_read_text(game->mode_text, &setup.seed);
    nb_computer_player_think(chick, setup, (NbClues){0});
    window_type(fixture, nb_code_text(nb_computer_player_get_guess(chick)).str);
    window_click(fixture, "숨기기");
    window_enter(fixture, "123");
    WAIT_UNTIL(find_button(fixture->window, "다음으로") != NULL);
    assert_shows(fixture, "병아리의 승리입니다!");
    assert_shows(fixture, "운만 없었습니다.");
    assert_spoken(fixture, "경기 통과!");
}

static void test_each_player_has_a_season(void)
{
    g_autoptr(WindowFixture) fixture = window_open("");

    window_act(fixture, "win.add-player::Jia");
    window_act(fixture, "win.stage::3-10");
    pass_stage(fixture);
    window_act(fixture, "win.add-player::Minsu");
    window_act(fixture, "win.player::Minsu");
    assert_shows(fixture, "11경기 중 0경기 통과");
}

int main(int argc, char **argv)
{
    window_init(&argc, &argv);
    g_test_add_func("/season/first-league", test_the_first_league_to_its_trophy);
    g_test_add_func("/season/map", test_the_map_by_keys_and_clicks);
    g_test_add_func("/season/rules", test_a_stage_keeps_its_rules);
    g_test_add_func("/season/giving-up", test_giving_up_leads_nowhere);
    g_test_add_func("/season/unlucky", test_an_unlucky_loss_leads_on);
    g_test_add_func("/season/players", test_each_player_has_a_season);
    return window_run();
}
