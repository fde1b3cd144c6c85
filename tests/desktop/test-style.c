/* Dark, light and high contrast on a desktop with no portal, as the screen shows them. */
#include "desktop/deadline.h"
#include "desktop/play.h"
#include "desktop/screen.h"

#include <X11/Xutil.h>
#include <glib/gstdio.h>

enum { LIGHT_PAPER = 0xf7f4ec, DARK_PAPER = 0x1a1f1d, CONTRASTING_RULE = 0x787c7a, MARGIN = 24 };

/* The margin beside the hints, up to the rule around them. */
static gboolean margin_has(gulong colour)
{
    const Window window = screen_active_window();
    XImage *image = XGetImage(screen_display(), window, 0, screen_window_area(window).height / 2,
                              MARGIN, 1, AllPlanes, ZPixmap);
    gboolean is_found = FALSE;

    for (int x = 0; x < MARGIN; x++) {
        is_found |= (XGetPixel(image, x, 0) & 0xffffff) == colour;
    }
    XDestroyImage(image);
    return is_found;
}

/* Our own colours show that our style sheet, whose contrast is tested, is the one in use. */
static void assert_margin_has(const char *variable, gulong expected)
{
    g_autoptr(App) app = app_launch_with("--secret 713", WORDS(variable));

    for (Deadline deadline = deadline_new(); !margin_has(expected);) {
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
    assert_margin_has("GTK_THEME=Adwaita:dark", DARK_PAPER);
    assert_margin_has("GTK_THEME=Adwaita", LIGHT_PAPER);
    assert_margin_has("GTK_THEME=HighContrast", CONTRASTING_RULE);
}

static void test_the_toolkit_settings_are_followed(void)
{
    write_toolkit_settings("gtk-application-prefer-dark-theme=1\n");
    assert_margin_has(NULL, DARK_PAPER);
    write_toolkit_settings("gtk-theme-name=Greybird-dark\n");
    assert_margin_has(NULL, DARK_PAPER);
}

static void test_the_preference_outranks_the_desktop(void)
{
    desktop_write_settings("[org/numberbaseball/NumberBaseball]\ncolor-scheme='light'\n");
    assert_margin_has("GTK_THEME=Adwaita:dark", LIGHT_PAPER);
}

static void test_a_contrast_theme_of_the_desktop(void)
{
    g_autofree char *path = desktop_path(".xsettingsd");
    const Atom selection = XInternAtom(screen_display(), "_XSETTINGS_S0", FALSE);
    g_autoptr(GSubprocess) daemon = NULL;

    desktop_write_settings("");
    g_assert_true(g_file_set_contents(path, "Net/ThemeName \"HighContrast\"\n", -1, NULL));
    daemon = desktop_start(WORDS("xsettingsd"), NULL);
    for (Deadline deadline = deadline_new();
         XGetSelectionOwner(screen_display(), selection) == None;) {
        g_assert_true(deadline_wait(&deadline));
    }
    assert_margin_has(NULL, CONTRASTING_RULE);
    desktop_stop(daemon);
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
    g_test_add_func("/style/a-contrast-theme-of-the-desktop", test_a_contrast_theme_of_the_desktop);
    return desktop_run(g_test_run);
}
