/* Dark, light and high contrast on a desktop with no portal, as the screen shows them. */
#include "desktop/deadline.h"
#include "desktop/play.h"
#include "desktop/screen.h"

#include <X11/Xutil.h>
#include <glib/gstdio.h>

enum { LIGHT_PAPER = 0xf7f4ec, DARK_PAPER = 0x1a1f1d };

/* In the margin beside the hints. */
static gulong read_background(void)
{
    const Window window = screen_active_window();
    XImage *image = XGetImage(screen_display(), window, 9, screen_window_area(window).height / 2, 1,
                              1, AllPlanes, ZPixmap);
    const gulong colour = XGetPixel(image, 0, 0) & 0xffffff;

    XDestroyImage(image);
    return colour;
}

/* Our own colours show that our style sheet, whose contrast is tested, is the one in use. */
static void assert_background(const char *variable, gulong expected)
{
    g_autoptr(App) app = app_launch_with("--secret 713", WORDS(variable));

    for (Deadline deadline = deadline_new(); read_background() != expected;) {
        g_assert_true(deadline_wait(&deadline));
    }
}

static void write_toolkit_settings(const char *line)
{
    g_autofree char *path = desktop_path(".config/gtk-4.0/settings.ini");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = g_strconcat("[Settings]\n", line, NULL);

    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void test_the_theme_variable_only_picks_a_side(void)
{
    assert_background("GTK_THEME=Adwaita:dark", DARK_PAPER);
    assert_background("GTK_THEME=Adwaita", LIGHT_PAPER);
}

static void test_the_toolkit_settings_are_followed(void)
{
    write_toolkit_settings("gtk-application-prefer-dark-theme=1\n");
    assert_background(NULL, DARK_PAPER);
    write_toolkit_settings("gtk-theme-name=Greybird-dark\n");
    assert_background(NULL, DARK_PAPER);
}

static void test_the_preference_outranks_the_desktop(void)
{
    desktop_write_settings("[org/numberbaseball/NumberBaseball]\ncolor-scheme='light'\n");
    assert_background("GTK_THEME=Adwaita:dark", LIGHT_PAPER);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/style/the-theme-variable-only-picks-a-side",
                    test_the_theme_variable_only_picks_a_side);
    g_test_add_func("/style/the-toolkit-settings-are-followed",
                    test_the_toolkit_settings_are_followed);
    g_test_add_func("/style/the-preference-outranks-the-desktop",
                    test_the_preference_outranks_the_desktop);
    return desktop_run(g_test_run);
}
