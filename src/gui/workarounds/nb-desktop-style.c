#include "gui/workarounds/nb-desktop-style.h"

static gboolean variable_is_dark;
static gboolean file_is_dark; /* GTK's settings.ini */

/* Such as Adwaita:dark, Greybird-dark, Mint-Y-Dark-Aqua or HighContrastInverse. */
static gboolean is_dark_theme(const char *name)
{
    return name != NULL &&
           g_regex_match_simple("[-_: ]dark\\b|inverse$", name, G_REGEX_CASELESS, 0);
}

void nb_desktop_style_take_theme_variable(void)
{
    const char *theme = g_getenv("GTK_THEME");

    if (theme == NULL) {
        return;
    }
    variable_is_dark = is_dark_theme(theme);
    if (g_str_has_prefix(theme, "HighContrast") || strstr(theme, "-hc") != NULL) {
        g_setenv("ADW_DEBUG_HIGH_CONTRAST", "1", FALSE);
    }
    g_unsetenv("GTK_THEME");
}

/* The theme that the running desktop names, as XFCE does through xsettings; or NULL. */
static char *dup_desktop_theme(void)
{
    g_auto(GValue) name = G_VALUE_INIT;

    g_value_init(&name, G_TYPE_STRING);
    gdk_display_get_setting(gdk_display_get_default(), "gtk-theme-name", &name);
    return g_value_dup_string(&name);
}

void nb_desktop_style_read(void)
{
    g_autofree char *desktop_theme = dup_desktop_theme();
    g_autofree char *theme = NULL;

    if (adw_is_initialized()) {
        return;
    }
    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &theme,
                 "gtk-application-prefer-dark-theme", &file_is_dark, NULL);
    if (file_is_dark) {
        /* Or libadwaita warns of it. */
        g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", FALSE, NULL);
    }
    file_is_dark |= desktop_theme == NULL && is_dark_theme(theme);
}

/* A desktop that does tell libadwaita "light" or "dark" outranks the names of themes. */
static AdwColorScheme choose_scheme(const char *preference)
{
    g_autofree char *desktop_theme = dup_desktop_theme();

    if (g_str_equal(preference, "light")) {
        return ADW_COLOR_SCHEME_FORCE_LIGHT;
    }
    if (g_str_equal(preference, "dark") || variable_is_dark) {
        return ADW_COLOR_SCHEME_FORCE_DARK;
    }
    if (file_is_dark || is_dark_theme(desktop_theme)) {
        return ADW_COLOR_SCHEME_PREFER_DARK;
    }
    return ADW_COLOR_SCHEME_PREFER_LIGHT;
}

static void apply_scheme_cb(GSettings *settings)
{
    g_autofree char *preference = g_settings_get_string(settings, "color-scheme");

    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), choose_scheme(preference));
}

/* The setting is an enumeration, whose 0 is "no preference". */
static void apply_motion_cb(GtkSettings *toolkit)
{
    int reduced = 0;

    g_object_get(toolkit, "gtk-interface-reduced-motion", &reduced, NULL);
    if (reduced != 0) {
        g_object_set(toolkit, "gtk-enable-animations", FALSE, NULL);
    } else {
        gtk_settings_reset_property(toolkit, "gtk-enable-animations");
    }
}

void nb_desktop_style_follow(GSettings *settings)
{
    GtkSettings *toolkit = gtk_settings_get_default();

    g_signal_connect(settings, "changed::color-scheme", G_CALLBACK(apply_scheme_cb), NULL);
    g_signal_connect_object(gdk_display_get_default(), "setting-changed",
                            G_CALLBACK(apply_scheme_cb), settings, G_CONNECT_SWAPPED);
    apply_scheme_cb(settings);
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(toolkit), "gtk-interface-reduced-motion") !=
        NULL) {
        g_signal_connect_object(toolkit, "notify::gtk-interface-reduced-motion",
                                G_CALLBACK(apply_motion_cb), settings, G_CONNECT_DEFAULT);
        apply_motion_cb(toolkit);
    }
}
