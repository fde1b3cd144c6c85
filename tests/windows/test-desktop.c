/* src/platform/windows, on windows of the test's own. */
#include "platform/nb-desktop.h"
#include "platform/nb-system.h"
#include "support/programs.h"
#include "windows/user.h"

#include <windows.h>

#define OTHER_CLASS GAME_CLASS "OfAnother"

static void register_class(const char *name)
{
    g_assert_cmpuint(
        RegisterClassA(&(WNDCLASSA){.lpfnWndProc = DefWindowProcA, .lpszClassName = name}), !=, 0);
}

static gboolean has_ime_once_shown(const char *class_name)
{
    HWND window = CreateWindowA(class_name, "", WS_POPUP, 0, 0, 200, 100, NULL, NULL, NULL, NULL);
    gboolean has_ime = FALSE;

    ShowWindow(window, SW_SHOW);
    has_ime = ImmGetContext(window) != NULL;
    DestroyWindow(window);
    return has_ime;
}

static void test_only_gtk_loses_the_ime(void)
{
    g_assert_false(has_ime_once_shown(GAME_CLASS));
    g_assert_true(has_ime_once_shown(OTHER_CLASS));
}

static void test_tall_dialog_is_centred(void)
{
    enum { EXCESS = 100 };
    const int height = nb_desktop_get_work_area().height + EXCESS;
    HWND owner = CreateWindowA("STATIC", "", WS_POPUP, 0, 0, 200, 100, NULL, NULL, NULL, NULL);
    HWND dialog =
        CreateWindowA(GAME_CLASS, "", WS_POPUP, 30, 0, 200, height, owner, NULL, NULL, NULL);
    RECT frame = {0};

    ShowWindow(dialog, SW_SHOW);
    GetWindowRect(dialog, &frame);
    g_assert_cmpint(frame.top, ==, -EXCESS / 2);
    g_assert_cmpint(frame.left, ==, 30);
    DestroyWindow(owner);
}

static void test_font(void)
{
    g_autofree char *font = nb_desktop_dup_font("맑은 고딕 9");

    g_assert_cmpstr(font, ==, "맑은 고딕,Malgun Gothic,Segoe UI Symbol,Sans, 11");
    g_assert_null(nb_desktop_dup_font("Segoe UI"));
}

static void test_libraries_are_named(void)
{
    assert_contains(nb_system_get_libraries(), "GTK (LGPL 2.1+)\n");
    assert_contains(nb_system_get_libraries(), "libintl (LGPL 2.1+)\n");
}

/* check.sh makes the display language Korean. */
static void test_display_language_beats_the_format(void)
{
    const char *language = NULL;

    SetThreadLocale(MAKELCID(MAKELANGID(LANG_FRENCH, SUBLANG_FRENCH), SORT_DEFAULT));
    user_hide_locale();
    language = g_intern_string(nb_system_get_languages()[0]);
    user_show_locale();
    g_assert_cmpstr(language, ==, "ko_KR");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    nb_desktop_prepare();
    register_class(GAME_CLASS);
    register_class(OTHER_CLASS);
    g_test_add_func("/windows/only-gtk-loses-the-ime", test_only_gtk_loses_the_ime);
    g_test_add_func("/windows/tall-dialog", test_tall_dialog_is_centred);
    g_test_add_func("/windows/font", test_font);
    g_test_add_func("/windows/libraries-are-named", test_libraries_are_named);
    g_test_add_func("/windows/display-language", test_display_language_beats_the_format);
    return g_test_run();
}
