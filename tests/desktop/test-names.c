/* Walks the accessible tree of every page and dialog, and fails on a control without a name. */
#include "desktop/play.h"

typedef struct {
    const char *chords;
    const char *title; /* of the window that is then in front */
    const char *text;  /* that it then shows, or NULL for a stop that is only on the way */
} Stop;

#define BACK                                                                                       \
    {                                                                                              \
        "Escape", APP_TITLE, NULL                                                                  \
    }
#define MODES                                                                                      \
    {                                                                                              \
        "ctrl+m", "게임 모드", NULL                                                                \
    }

static const Stop solo[] = {
    {"", APP_TITLE, "환영합니다!"},
    {"1 2 3 Return ctrl+4 ctrl+h 1 Return", APP_TITLE, "3자리 숫자를 입력해주세요."},
    {"F10", APP_TITLE, "숫자 야구 정보"},
    {"Up Up Return", "숫자 야구 정보", "MIT"},
    BACK,
    {"F1", "게임 방법", "목표"},
    BACK,
    {"ctrl+shift+question", "단축키", "한 글자 지우기"},
    BACK,
    {"ctrl+comma", "설정", "0도 사용하기"},
    BACK,
    {"ctrl+g", "포기하고", "계속하기"},
    BACK,
    {"Escape 7 1 3 Return ctrl+e", "돌아보기", "자세히"},
    BACK,
    {"ctrl+r", "게임 기록", "정답 7 1 3"},
    {"ctrl+r", "게임 기록", "통산 기록"},
    BACK,
    {0},
};

static const Stop modes[] = {
    {"ctrl+m", "게임 모드", "도망가는 숫자"},
    {"Tab Tab Tab Tab Tab Return", "시즌", "경기 시작"},
    MODES,
    {"Tab Tab Tab Return", "대결", "누구와 겨룰까요?"},
    {"4 5 6 Return 1 2 3 Return", "대결", "1 2 3"},
    MODES,
    {"shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return", "내가 문제 내기", "답하기"},
    {0},
};

static const Stop later_modes[] = {
    {"0 0", "내가 문제 내기", "낫싱"},
    MODES,
    {"shift+Tab shift+Tab Return", "오늘의 숫자", "9회까지"},
    {"ctrl+o", "지난 문제", "요일"},
    BACK,
    MODES,
    {"Right Return", "추리 퀴즈", "단서 1"},
    MODES,
    {"Tab Tab Return", "도망가는 숫자", "정해진 정답이 없습니다."},
    MODES,
    {"Tab Tab Tab Tab Tab Return", "도전장", "코드 만들기"},
    {"Escape", "도전장 – ", "NB-"},
    {0},
};

static const Stop career[] = {
    {"ctrl+r", "게임 기록", NULL},
    {"ctrl+r", "게임 기록", "CSV로 내보내기"},
    {0},
};

/* A scroll pane and its bars take no focus while they hold anything that does. */
static gboolean needs_a_name(const Node *node)
{
    switch (node->role) {
    case ATSPI_ROLE_SCROLL_PANE:
    case ATSPI_ROLE_SCROLL_BAR:
        return FALSE;
    case ATSPI_ROLE_CHECK_BOX:
    case ATSPI_ROLE_DIALOG:
    case ATSPI_ROLE_FRAME:
    case ATSPI_ROLE_IMAGE:
    case ATSPI_ROLE_LIST:
    case ATSPI_ROLE_LIST_ITEM:
    case ATSPI_ROLE_MENU:
    case ATSPI_ROLE_MENU_ITEM:
    case ATSPI_ROLE_PAGE_TAB:
    case ATSPI_ROLE_PASSWORD_TEXT:
    case ATSPI_ROLE_PUSH_BUTTON:
    case ATSPI_ROLE_RADIO_BUTTON:
    case ATSPI_ROLE_TEXT:
        return TRUE;
    default:
        return node_is(node, ATSPI_STATE_FOCUSABLE);
    }
}

/* GTK 4.8 calls a widget without a name by its class. */
static gboolean has_a_name(const Node *node)
{
    return !g_regex_match_simple("^\\s*$|^(Gtk|Adw|Nb)[A-Z]", node->name, 0, 0);
}

static void assert_all_named(App *app, const char *text)
{
    g_autoptr(Tree) tree = app_wait_until(app, tree_shows, text);

    for (guint i = 0; i < tree->len; i++) {
        if (needs_a_name(tree->pdata[i]) && !has_a_name(tree->pdata[i])) {
            g_error("Line %u has no name:\n%s", i + 1, tree_describe(tree));
        }
    }
}

static void tour(App *app, const Stop *stops)
{
    for (const Stop *stop = stops; stop->chords != NULL; stop++) {
        play_open(app, stop->chords, stop->title);
        if (stop->text != NULL) {
            assert_all_named(app, stop->text);
        }
    }
}

static void test_solo(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    tour(app, solo);
}

static App *launch_with_career(void)
{
    desktop_write_settings("[org/numberbaseball/NumberBaseball]\nkeep-records=true\n");
    return app_launch("");
}

static void test_modes(void)
{
    g_autoptr(App) app = launch_with_career();

    tour(app, modes);
    app_wait_said(app, "맞나요?");
    tour(app, later_modes);
}

static void test_career(void)
{
    g_autoptr(App) app = launch_with_career();

    play_to_the_end(app, "123");
    tour(app, career);
    play_tab_to(app, "지난 게임 보기");
    keys_press("Return");
    app_wait_focus(app, "1번째 게임");
    assert_all_named(app, "정답");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/names/solo", test_solo);
    g_test_add_func("/names/modes", test_modes);
    g_test_add_func("/names/career", test_career);
    return desktop_run(g_test_run);
}
