/* The keypad with NumLock on and off, AZERTY, Persian, and an input method in Hangul mode. */
#include "desktop/deadline.h"
#include "desktop/play.h"

static const char *const number_row[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
static const char *const keypad[] = {"KP_0", "KP_1", "KP_2", "KP_3", "KP_4",
                                     "KP_5", "KP_6", "KP_7", "KP_8", "KP_9"};

typedef struct {
    const char *const *digits;
    const char *enter;
} Keys;

static void press_digits(Keys keys, const char *modifier, const char *digits)
{
    for (const char *digit = digits; *digit != '\0'; digit++) {
        g_autofree char *chord = g_strconcat(modifier, keys.digits[*digit - '0'], NULL);

        keys_press(chord);
    }
}

static void enter(Keys keys, const char *digits)
{
    press_digits(keys, "", digits);
    keys_press(keys.enter);
}

static void type_and_correct(App *app, Keys keys)
{
    press_digits(keys, "", "0123456789");
    app_wait_entry(app, "0123456789");
    keys_press("BackSpace");
    app_wait_entry(app, "012345678");
    keys_press("Escape Tab");
    app_wait_focus(app, "던지기");
}

static void use_the_notepad(App *app, Keys keys)
{
    keys_press("F2");
    app_wait_focus(app, "첫째 자리, 1");
    keys_press("Down");
    press_digits(keys, "", "7");
    app_wait_text(app, "둘째 자리, 7, 아님");
    keys_press("ctrl+z");
    app_wait_no_text(app, "둘째 자리, 7, 아님");
    keys_press("F2");
    app_wait_entry(app, "");
}

/* Everything that takes a digit, in a game whose secret is 713. */
static void use_every_digit_key(App *app, Keys keys)
{
    type_and_correct(app, keys);
    enter(keys, "248");
    app_wait_said(app, "1회, 2 4 8, 낫싱");
    press_digits(keys, "ctrl+", "8");
    app_wait_said(app, "8, 없는 숫자로 표시");
    use_the_notepad(app, keys);
    enter(keys, "713");
    app_wait_said(app, "시도 횟수 - 2");
    press_digits(keys, "alt+", "4");
    app_wait_said(app, "2번째 게임을 시작합니다. 4자리");
    play_open(app, "ctrl+r", "기록");
    play_close(app, "ctrl+w");
}

static void test_keypad_without_num_lock(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    use_every_digit_key(app, (Keys){keypad, "KP_Enter"});
}

static void test_keypad_with_num_lock(void)
{
    g_autoptr(App) app = app_launch("--secret 713");

    keys_press("Num_Lock");
    g_assert_true(keys_has_num_lock());
    use_every_digit_key(app, (Keys){keypad, "KP_Enter"});
    keys_press("Num_Lock");
}

/* Its number row types & é " and so on, and a digit only with Shift. */
static void test_azerty(void)
{
    g_autoptr(App) app = NULL;

    keys_set_layout("fr");
    app = app_launch("--secret 713,2468");
    use_every_digit_key(app, (Keys){number_row, "Return"});
    play_guesses(app, "2468");
    g_clear_pointer(&app, app_free);
    keys_set_layout("us");
}

/* Its number row types ۱ ۲ ۳, and has no ASCII digit at any level that Shift reaches. */
static void test_persian(void)
{
    g_autoptr(App) app = NULL;
    const Keys keys = {number_row, "Return"};

    keys_set_layout("ir");
    app = app_launch("--secret 713");
    enter(keys, "248");
    app_wait_said(app, "1회, 2 4 8, 낫싱");
    press_digits(keys, "ctrl+", "8");
    app_wait_said(app, "8, 없는 숫자로 표시");
    enter(keys, "713");
    press_digits(keys, "alt+", "4");
    app_wait_said(app, "2번째 게임을 시작합니다. 4자리");
    keys_set_layout("us");
}

static GSubprocess *start_hangul_mode(void)
{
    GSubprocess *ibus = NULL;

    desktop_write_settings("[desktop/ibus/general]\n"
                           "preload-engines=['hangul']\n"
                           "use-system-keyboard-layout=true\n"
                           "[org/freedesktop/ibus/engine/hangul]\n"
                           "initial-input-mode='hangul'\n");
    ibus =
        desktop_start(WORDS("ibus-daemon", "--panel=disable", "--emoji-extension=disable"), NULL);
    for (Deadline deadline = deadline_new(); !desktop_call(WORDS("ibus", "engine"));) {
        desktop_call(WORDS("ibus", "engine", "hangul"));
        g_assert_true(deadline_wait(&deadline));
    }
    return ibus;
}

static void test_hangul_mode(void)
{
    g_autoptr(GSubprocess) ibus = start_hangul_mode();
    g_autoptr(App) app = app_launch_with("--secret 713", WORDS("GTK_IM_MODULE=ibus"));

    use_every_digit_key(app, (Keys){number_row, "Return"});
    g_clear_pointer(&app, app_free);
    desktop_stop(ibus);
}

static void test_secrets_and_codes_in_hangul_mode(void)
{
    g_autoptr(GSubprocess) ibus = start_hangul_mode();
    g_autoptr(App) app = app_launch_with("--mode duel", WORDS("GTK_IM_MODULE=ibus"));

    keys_press("4 2 9 BackSpace 5 Return");
    app_wait_text(app, "맞힐 숫자 4 2 5");
    keys_type("nb-014qk-bawtn\n");
    app_wait_text(app, "NB-014QK-BAWTN");
    play_open(app, "ctrl+o", "도전장");
    app_wait_focus(app, "코드를 입력하거나"); /* the main window's title has that word too */
    keys_type("nb-zzq9j-pe40r\n");
    app_wait_text(app, "NB-ZZQ9J-PE40R");
    app_wait_window(app, APP_TITLE);
    app_wait_focus(app, GUESS_PROMPT);
    play_open(app, "ctrl+l", "학습지");
    app_wait_text(app, "정답지 인쇄");
    keys_type("5rd1q-a8eqa\n3\n");
    app_wait_text(app, "문제 3 · 학습지 코드 5RD1Q-A8EQA");
    g_clear_pointer(&app, app_free);
    desktop_stop(ibus);
}

/* On the two-set layout, "alstn" is 민수 and "wldk" 지아. The last syllable is still being composed
 * when the next key comes. */
static void test_names_in_hangul_mode(void)
{
    g_autoptr(GSubprocess) ibus = start_hangul_mode();
    g_autoptr(App) app = app_launch_with("", WORDS("GTK_IM_MODULE=ibus"));

    play_open(app, "ctrl+u", "선수");
    play_open(app, "Return", "선수 등록");
    keys_press("a l s t n s BackSpace space 7 0 BackSpace");
    app_wait_text(app, "민수 7"); /* Debian 13's ibus falls behind keys that come with no pause */
    keys_press("w l BackSpace BackSpace Tab");
    app_wait_focus(app, "등번호");
    app_wait_text(app, "민수 7");
    keys_press("2 9 BackSpace 3");
    play_close(app, "Return");
    app_wait_text(app, "선수, 민수 7, 등번호 23번");
    play_open(app, "ctrl+u", "선수");
    play_open(app, "Return", "선수 정보 수정");
    play_close(app, "End BackSpace BackSpace w l d k Return");
    app_wait_text(app, "선수, 민수지아, 등번호 23번");
    keys_press("1 2 9 BackSpace");
    app_wait_entry(app, "12");
    g_clear_pointer(&app, app_free);
    desktop_stop(ibus);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keyboards/keypad", test_keypad_without_num_lock);
    g_test_add_func("/keyboards/keypad-num-lock", test_keypad_with_num_lock);
    g_test_add_func("/keyboards/azerty", test_azerty);
    g_test_add_func("/keyboards/persian", test_persian);
    g_test_add_func("/keyboards/hangul-mode", test_hangul_mode);
    g_test_add_func("/keyboards/hangul-mode-secrets", test_secrets_and_codes_in_hangul_mode);
    g_test_add_func("/keyboards/hangul-mode-names", test_names_in_hangul_mode);
    return desktop_run(g_test_run);
}
