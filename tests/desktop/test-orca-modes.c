/* Every mode to its end, by a player who knows only what the real Orca says. The modes
 * whose speech is much like another's are played only with "-m thorough". */
#include "desktop/clues.h"
#include "desktop/orca.h"

typedef struct {
    Orca *orca;
    App *app;
} Player;

static void press(const Player *player, const char *chords, const char *speech)
{
    keys_press(chords);
    orca_wait(player->orca, speech);
}

/* Orca notes a focused control's name only after speaking it, and would miss a quicker rename. */
static void hear_out(const Player *player, const char *speech)
{
    orca_wait(player->orca, speech);
    orca_wait_until_idle(player->orca);
}

static void throw_guess(const Player *player, const char *guess)
{
    g_autofree char *spaced = g_strdup_printf("회, %c %c %c, ", guess[0], guess[1], guess[2]);

    keys_type(guess);
    press(player, "Return", spaced);
}

static gboolean has_heard(const Player *player, const char *part)
{
    return strstr(orca_get_speech(player->orca), part) != NULL;
}

static void throw_fitting(const Player *player, const char *before)
{
    g_autoptr(GArray) clues = clues_read(orca_get_speech(player->orca), before);

    throw_guess(player, nb_code_text(clues_find_fitting(clues)).str);
}

static void play_to_win(const Player *player)
{
    while (!has_heard(player, ", 3스트라이크")) {
        throw_fitting(player, "");
    }
    orca_wait(player->orca, "축하합니다!");
    orca_wait(player->orca, END_PROMPT);
}

static void play_daily(const Player *player)
{
    hear_out(player, "첫 도전만 기록됩니다");
    play_to_win(player);
    press(player, "ctrl+c", "복사했습니다.");
}

static void play_puzzle(const Player *player)
{
    hear_out(player, "단서 1, ");
    keys_type("425");
    press(player, "Return", "에 어긋납니다.");
    play_to_win(player);
}

static void take_notes(const Player *player)
{
    press(player, "F2", "첫째 자리, 1");
    press(player, "Right", "첫째 자리, 2");
    orca_wait_until_idle(player->orca);
    press(player, "space", "첫째 자리, 2, 아님");
    press(player, "space", "첫째 자리, 2, 확정");
    press(player, "Down", "둘째 자리, 2");
    press(player, "7", "둘째 자리, 7, 아님");
    press(player, "ctrl+z", "메모를 되돌렸습니다.");
    press(player, "F2", GUESS_PROMPT);
}

static void play_with_notes_and_reasons(const Player *player)
{
    hear_out(player, "게임 방법은 F1 키로 볼 수 있습니다.");
    throw_guess(player, "123");
    throw_guess(player, "456");
    press(player, "ctrl+d", "7, 8, 9는 정답에 있을까요, 없을까요?");
    press(player, "ctrl+d", "그래서 7, 8, 9는 정답에 없어요.");
    take_notes(player);
    play_to_win(player);
}

/* The digits that the coach last asked about. */
static void cross_out_asked(const Player *player)
{
    const char *speech = orca_get_speech(player->orca);
    const char *at = g_strrstr_len(speech, g_strrstr(speech, "없을까요?") - speech, ".");
    g_autofree char *asked = g_strndup(at, strcspn(at, "?"));

    for (at = strpbrk(asked, "123456789"); at != NULL; at = strpbrk(at + 1, "123456789")) {
        press(player, (const char[]){*at, '\0'}, "없는 숫자로 표시");
    }
    press(player, "Return", "맞아요!");
}

static void play_lesson(const Player *player)
{
    hear_out(player, "코치와 한 판");
    keys_press("Down Down");
    orca_wait_until_idle(player->orca);
    keys_press("Return");
    hear_out(player, "더한 개수만큼");
    press(player, "Return", "먼저 한 번 보여 줄게요.");
    press(player, "Return", "그래서");
    for (guint number = 1; number <= 4; number++) {
        press(player, "Return", "없을까요?");
        cross_out_asked(player);
    }
    press(player, "Return ctrl+o", "1개를 마쳤습니다.");
}

static void play_evasive(const Player *player)
{
    hear_out(player, "정해진 정답이 없습니다.");
    play_to_win(player);
}

static void play_challenge(const Player *player)
{
    hear_out(player, "도전장");
    press(player, "ctrl+o", "코드를 입력하거나");
    keys_type("nb-014qk-bawtm");
    press(player, "Return", "틀린 글자가 있습니다.");
    keys_press("BackSpace n Return");
    hear_out(player, "NB-014QK-BAWTN");
    play_to_win(player);
}

static gboolean answer(const Player *player, guint inning)
{
    g_autofree char *question = g_strdup_printf("%u회, ", inning);
    const char *asked = g_strrstr(orca_get_speech(player->orca), question);
    const NbResult result = nb_code_judge((NbCode){3, {4, 2, 5}}, clues_read_guess(asked));

    press(player, (const char[]){(char)('0' + result.strikes), '\0'}, "몇 볼인가요?");
    press(player, (const char[]){(char)('0' + result.balls), '\0'}, question);
    return result.strikes == 3;
}

static void play_reverse(const Player *player)
{
    hear_out(player, "맞나요?");
    press(player, "2", "몇 볼인가요?");
    press(player, "1", "나올 수 없는 답입니다.");
    press(player, "Escape", "맞나요?");
    for (guint inning = 1; !answer(player, inning); inning++) {
        orca_wait(player->orca, "맞나요?");
    }
    orca_wait(player->orca, "425! 컴퓨터가");
    g_assert_true(has_heard(player, END_PROMPT));
}

static void play_duel(const Player *player)
{
    hear_out(player, "비밀 숫자 3자리");
    keys_type("425");
    press(player, "Return", "플레이 볼!");
    while (!has_heard(player, END_PROMPT)) {
        throw_fitting(player, "나, ");
        hear_out(player, "토끼, ");
    }
    g_assert_true(
        g_regex_match_simple("이겼|승리|졌|패배|비겼|무승부", orca_get_speech(player->orca), 0, 0));
}

static void play_friends(const Player *player)
{
    hear_out(player, "Shift+Tab을 누르면 상대를 고를 수 있습니다.");
    press(player, "shift+Tab", "친구");
    keys_press("Return");
    hear_out(player, "1번 선수, 상대가 보지 않을 때");
    keys_type("425\n");
    hear_out(player, "2번 선수, 상대가 보지 않을 때");
    keys_type("713\n");
    hear_out(player, "플레이 볼!");
    throw_guess(player, "123");
    hear_out(player, "2번 선수");
    throw_guess(player, "456");
    hear_out(player, "1번 선수");
    throw_guess(player, "713");
    hear_out(player, "이번에 맞히면 비깁니다.");
    throw_guess(player, "452");
    orca_wait(player->orca, "1번 선수의 승리입니다!");
    orca_wait(player->orca, END_PROMPT);
}

static void open_dialog(const Player *player, const char *chords, const char *speech)
{
    keys_press(chords);
    hear_out(player, speech);
}

static void play_as_two_players(const Player *player)
{
    hear_out(player, GUESS_PROMPT);
    open_dialog(player, "ctrl+u", "이름 없는 선수, 별 0개, 선수 등록");
    open_dialog(player, "Return", "이름 ");
    press(player, "Return", "이름을 입력해주세요.");
    press(player, "j i a Tab", "등번호");
    press(player, "Tab", "빨강");
    press(player, "Right", "주황");
    open_dialog(player, "Tab Return", "jia, 등번호 1번");
    open_dialog(player, "ctrl+u", "jia, 등번호 1번, 별 0개, 수정");
    open_dialog(player, "Tab Return", "이름 ");
    keys_press("m i n");
    orca_wait_until_idle(player->orca);
    open_dialog(player, "Return", "min 차례입니다.");
    open_dialog(player, "ctrl+u", "jia, 등번호 1번, 별 0개");
    open_dialog(player, "Return", "jia 차례입니다.");
}

/* Each position is given up to the coach, whose throw must then be heard. */
static void play_sitting(const Player *player)
{
    hear_out(player, "다시 던질 문제: 0");
    for (guint i = 1; i <= 5; i++) {
        g_autofree char *caption = g_strdup_printf("5문제 중 %u번째", i);

        press(player, "Return", caption);
        hear_out(player, "다음엔 무엇을 던질까요?");
        open_dialog(player, "ctrl+h", "코치의 숫자는 ");
    }
    open_dialog(player, "shift+Tab", "힌트마다 남는 후보. 코치, ");
    press(player, "Return", "다섯 문제 끝!");
}

static void play_a_stage(const Player *player)
{
    hear_out(player, "1경기 · 코치와 한 판, 통과 전");
    open_dialog(player, "Up", "2경기 · 삐약이 병아리, 통과 전, 마지막 힌트 하나만");
    open_dialog(player, "Return", "비밀 숫자 3자리");
    keys_type("425");
    press(player, "Return", "플레이 볼!");
    throw_guess(player, "135");
    hear_out(player, "Ctrl+O를 누르면 시즌 지도로 갑니다.");
    g_assert_true(has_heard(player, "경기 통과!"));
    open_dialog(player, "ctrl+o", "3경기 · 힌트 읽기, 통과 전");
    g_assert_true(has_heard(player, "11경기 중 1경기 통과"));
    open_dialog(player, "Down", "삐약이 병아리, 통과, 별");
}

static void play_as_teams(const Player *player)
{
    hear_out(player, "모둠 수를 고르세요");
    open_dialog(player, "2", "모둠 2개");
    open_dialog(player, "shift+Tab", "선생님이 정답 정하기");
    keys_press("space");
    open_dialog(player, "Tab Return", "정답 3자리를 입력하세요.");
    keys_type("978");
    open_dialog(player, "Return", "1모둠 차례");
    throw_guess(player, "123");
    hear_out(player, "2모둠 차례");
    keys_type("456");
    open_dialog(player, "Return", "2모둠, 안타, 1점");
    g_assert_false(g_regex_match_simple("[789]", orca_get_speech(player->orca), 0, 0));
    open_dialog(player, "ctrl+o", "1번째 모둠 이름");
    open_dialog(player, "Tab space", "주황");
    open_dialog(player, "Escape", "숫자를 입력해주세요");
    keys_type("978");
    open_dialog(player, "Return", "1위: 1모둠, 3점");
}

static void host_a_room(const Player *player)
{
    hear_out(player, "주소 1 2 7 점 0 점 0 점 1 콜론");
    g_assert_true(
        g_regex_match_simple("입장 번호( [0-9]){6}", orca_get_speech(player->orca), 0, 0));
    open_dialog(player, "F3", "1명 입장");
    open_dialog(player, "F5", "1경기");
    throw_guess(player, "123");
    open_dialog(player, "F3", "주자");
    open_dialog(player, "Down", "방장, ");
    open_dialog(player, "F3", "숫자를 입력해주세요");
    keys_type("713");
    open_dialog(player, "Return", "1명 중 1명 홈인");
    open_dialog(player, "F3", "이번 경기 순위");
    open_dialog(player, "Down", "1등, 방장, 별");
    open_dialog(player, "ctrl+w", "결과를 저장할까요?");
    open_dialog(player, "Tab Tab Return", "방 열기");
}

typedef struct {
    const char *path;
    const char *options;
    void (*play)(const Player *player);
} Game;

static const Game games[] = {
    {"/orca/notes-and-reasons", "--secret 251", play_with_notes_and_reasons},
    {"/orca/lesson", "--mode lesson", play_lesson},
    {"/orca/puzzle", "--mode puzzle --secret 713", play_puzzle},
    {"/orca/reverse", "--mode reverse", play_reverse},
    {"/orca/friends", "--mode duel", play_friends},
};

static const Game more_games[] = {
    {"/orca/players", "", play_as_two_players},
    {"/orca/daily", "--mode daily", play_daily},
    {"/orca/practice", "--mode practice", play_sitting},
    {"/orca/evasive", "--mode evasive", play_evasive},
    {"/orca/challenge", "--mode challenge", play_challenge},
    {"/orca/season", "--mode season --secret 135", play_a_stage},
    {"/orca/teams", "--mode teams", play_as_teams},
    {"/orca/room", "--mode room --secret 713", host_a_room},
    {"/orca/duel", "--mode duel --secret 135", play_duel},
};

static void test_game(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(Orca) orca = orca_start();
    g_autoptr(App) app = orca_spawn_game(game->options);

    game->play(&(Player){orca, app});
    g_test_message("%s", orca_get_speech(orca));
    g_assert_false(g_regex_match_simple("\\b(Gtk|Adw|Nb)[A-Z]", orca_get_speech(orca), 0, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_test_add_data_func(games[i].path, &games[i], test_game);
    }
    for (gsize i = 0; g_test_thorough() && i < G_N_ELEMENTS(more_games); i++) {
        g_test_add_data_func(more_games[i].path, &more_games[i], test_game);
    }
    return desktop_run(g_test_run);
}
