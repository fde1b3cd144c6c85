/* A whole solo game with no look at the screen: each key waits for what the real Orca says. */
#include "desktop/app.h"
#include "desktop/orca.h"

typedef struct {
    const char *chords; /* with none, the player hears Orca out */
    const char *speech;
} Step;

static const Step steps[] = {
    /* Learning the rules. */
    {"", "1부터 9까지 서로 다른 숫자 3개를 맞혀보세요."},
    {"", "게임 방법은 F1 키로 볼 수 있습니다."},
    {"F1", "목표, 컴퓨터가 서로 다른 숫자"},
    {"Down", "스트라이크, 숫자도 맞고 자리도 맞습니다."},
    {"Escape", GUESS_PROMPT},
    /* Playing. */
    {"1 2 3 Return", "1회, 1 2 3, 1볼 1스트라이크, 1아웃"},
    {"4 4 5 Return", "같은 숫자는 한 번만 쓸 수 있습니다. (중복: 4)"},
    {"Return", "같은 숫자는 한 번만 쓸 수 있습니다. (중복: 4)"},
    {"4 5 6 Return", "2회, 4 5 6, 낫싱"},
    {"ctrl+4", "4, 없는 숫자로 표시"},
    {"F2", "첫째 자리, 1"},
    {"1", "첫째 자리, 1, 아님"},
    {"ctrl+z", "메모를 되돌렸습니다."},
    {"F2", GUESS_PROMPT},
    {"Up", "2회, 4 5 6, 낫싱"},
    {"Up", "1회, 1 2 3, 1볼 1스트라이크, 1아웃"},
    {"ctrl+h", "후보가 18개 남았어요."},
    {"ctrl+h", "코치의 선택: "},
    {"ctrl+g", "포기하고 정답을 볼까요?"},
    {"", "계속하기 button"},
    {"Return", GUESS_PROMPT},
    {"Escape", "입력을 지웠습니다."},
    {"7 1 3 Return", "3회, 7 1 3, 3스트라이크. 홈런! 축하합니다!"},
    {"", END_PROMPT},
    /* Looking back. */
    {"ctrl+e", "3번 만에 맞혔어요. 코치는 평균 4.6번 만에 맞혀요."},
    {"Down", "504, 36, 18, 1"},
    {"Down", "1회, 1 2 3, 1볼 1스트라이크, 1아웃, 최고의 선택"},
    {"Escape", END_PROMPT},
    {"ctrl+r", "게임 기록"},
    {"", "3자리, 1게임"},
    {"Down", "1번째 게임 : 시도 횟수 - 3, 3자리 · 정답 7 1 3"},
    {"Escape", END_PROMPT},
    /* Going on. */
    {"1 Return", "2번째 게임을 시작합니다. 3자리"},
    {"", GUESS_PROMPT},
    {"alt+4", "2번째 게임을 시작합니다. 4자리"},
    {"F10", "게임 모드"},
    {"Escape", "주 메뉴"},
    {"Tab", "not selected radio button"},
    {"Tab", "4자리 selected radio button"},
};

static gboolean opens_a_dialog(const char *chords)
{
    return g_strv_contains(WORDS("F1", "ctrl+g", "ctrl+e", "ctrl+r"), chords);
}

/* Orca notes a control's name only after it has spoken it. A rename that is faster than any player
 * would get in between, and then pass for no change. */
static void let_orca_note_a_prompt(Orca *orca, const char *speech)
{
    if (g_strv_contains(WORDS(GUESS_PROMPT, END_PROMPT, "첫째 자리, 1"), speech)) {
        orca_wait_until_idle(orca);
    }
}

static guint count(const char *speech, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(speech, part, -1);

    return g_strv_length(pieces) - 1;
}

static void assert_no_noise(const char *speech)
{
    g_test_message("%s", speech);
    g_assert_cmpuint(count(speech, "환영합니다!"), ==, 1);
    g_assert_cmpuint(count(speech, "축하합니다!"), ==, 1);
    g_assert_cmpuint(count(speech, "not selected."), ==, 0);
    g_assert_false(g_regex_match_simple("\\b(Gtk|Adw|Nb)[A-Z]", speech, 0, 0));
}

static void test_solo_game(void)
{
    g_autoptr(Orca) orca = orca_start();
    g_autoptr(App) app = orca_spawn_game("--secret 713");
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (steps[i].chords[0] == '\0') {
            orca_wait_until_idle(orca);
        }
        keys_press(steps[i].chords);
        if (opens_a_dialog(steps[i].chords)) {
            orca_wait_until_idle(orca);
        }
        orca_wait(orca, steps[i].speech);
        let_orca_note_a_prompt(orca, steps[i].speech);
    }
    assert_no_noise(orca_get_speech(orca));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/orca/solo-game", test_solo_game);
    return desktop_run(g_test_run);
}
