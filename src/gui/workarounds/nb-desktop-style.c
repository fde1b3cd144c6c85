#include "gui/workarounds/nb-desktop-style.h"

#include "gui/widgets/nb-template.h"

/* The only way to tell libadwaita. It reads it once, and takes an empty one for none. */
#define CONTRAST_VARIABLE "ADW_DEBUG_HIGH_CONTRAST"

/* Generated from ui/blank-theme. */
void nb_blank_theme_register_resource(void);
void nb_blank_theme_unregister_resource(void);

static gboolean variable_is_dark;
static gboolean file_is_dark; /* GTK's settings.ini */

/* Such as Adwaita:dark, Greybird-dark, Mint-Y-Dark-Aqua or HighContrastInverse. */
static gboolean is_dark_theme(const char *name)
{
    return name != NULL &&
           g_regex_match_simple("[-_: ]dark\\b|inverse$", name, G_REGEX_CASELESS, 0);
}

static void take_contrast(const char *theme)
{
    const char *wish = g_getenv(CONTRAST_VARIABLE);

    if (theme != NULL &&
        (g_str_has_prefix(theme, "HighContrast") || strstr(theme, "-hc") != NULL) &&
        (wish == NULL || *wish == '\0')) {
        g_setenv(CONTRAST_VARIABLE, "1", TRUE);
    }
}

/* A variable can be given another value beside threads, but cannot be added. */
void nb_desktop_style_take_theme_variable(void)
{
    g_setenv(CONTRAST_VARIABLE, "", FALSE);
    variable_is_dark = is_dark_theme(g_getenv("GTK_THEME"));
    take_contrast(g_getenv("GTK_THEME"));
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

/* libadwaita overwrites these settings. */
static void read_toolkit_settings(void)
{
    g_autofree char *desktop_theme = dup_desktop_theme();
    g_autofree char *theme = NULL;

    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &theme,
                 "gtk-application-prefer-dark-theme", &file_is_dark, NULL);
    if (file_is_dark) {
        /* Or libadwaita warns of it. */
        g_object_set(gtk_settings_get_default(), "gtk-application-prefer-dark-theme", FALSE, NULL);
    }
    file_is_dark |= desktop_theme == NULL && is_dark_theme(theme);
    take_contrast(theme);
}

/* Asking also has GTK's resources registered, so that one registered later hides them. */
static gboolean has_own_theme(void)
{
    return g_resources_get_info("/org/gtk/libgtk/theme/Default/gtk.css",
                                G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
}

/* GTK would spend a tenth of the launch parsing its own theme, which libadwaita then replaces. It
 * does so at the first use of GtkSettings, so none may come before this. */
void nb_desktop_style_start(void (*prepare)(gpointer data), gpointer data)
{
    gboolean is_theme_replaced = FALSE;

    if (adw_is_initialized()) {
        return;
    }
    is_theme_replaced = has_own_theme();
    if (is_theme_replaced) {
        nb_blank_theme_register_resource();
    }
    read_toolkit_settings();
    prepare(data);
    adw_init();
    if (is_theme_replaced) {
        nb_blank_theme_unregister_resource();
    }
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

/* The setting is an enumeration, whose 0 is "no preference". Only our own change is taken back. */
static void apply_motion_cb(GtkSettings *toolkit)
{
    static gboolean was_reduced;
    int reduced = 0;

    g_object_get(toolkit, "gtk-interface-reduced-motion", &reduced, NULL);
    if (reduced != 0) {
        g_object_set(toolkit, "gtk-enable-animations", FALSE, NULL);
    } else if (was_reduced) {
        gtk_settings_reset_property(toolkit, "gtk-enable-animations");
    }
    was_reduced = reduced != 0;
}

/* A variant is named after the property of the style manager that calls for it. */
static void load_if_wanted(GtkCssProvider *sheet, const char *property)
{
    g_autofree char *path = g_strdup_printf(NB_RESOURCE_PATH "/%s.css", property);
    gboolean is_wanted = FALSE;

    g_object_get(adw_style_manager_get_default(), property, &is_wanted, NULL);
    if (is_wanted) {
        gtk_css_provider_load_from_resource(sheet, path);
    } else {
        gtk_css_provider_load_from_data(sheet, "", -1);
    }
}

static void style_changed_cb(GtkCssProvider *sheet, const GParamSpec *property)
{
    load_if_wanted(sheet, property->name);
}

static void remove_sheet(GtkStyleProvider *sheet)
{
    gtk_style_context_remove_provider_for_display(gdk_display_get_default(), sheet);
    g_object_unref(sheet);
}

static GtkCssProvider *add_sheet(AdwApplication *application, const char *key, guint priority)
{
    GtkCssProvider *sheet = gtk_css_provider_new();

    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(sheet),
                                               priority);
    g_object_set_data_full(G_OBJECT(application), key, sheet, (GDestroyNotify)remove_sheet);
    return sheet;
}

static void add_variant(AdwApplication *application, const char *property)
{
    g_autofree char *signal = g_strconcat("notify::", property, NULL);
    GtkCssProvider *sheet =
        add_sheet(application, signal, GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);

    load_if_wanted(sheet, property);
    g_signal_connect_object(adw_style_manager_get_default(), signal, G_CALLBACK(style_changed_cb),
                            sheet, G_CONNECT_SWAPPED);
}

static void add_sheets(AdwApplication *application)
{
    gtk_css_provider_load_from_resource(
        add_sheet(application, "main-sheet", GTK_STYLE_PROVIDER_PRIORITY_APPLICATION),
        NB_RESOURCE_PATH "/main.css");
    add_variant(application, "dark");
    add_variant(application, "high-contrast");
}

void nb_desktop_style_follow(AdwApplication *application, GSettings *settings)
{
    GtkSettings *toolkit = gtk_settings_get_default();

    g_signal_connect(settings, "changed::color-scheme", G_CALLBACK(apply_scheme_cb), NULL);
    g_signal_connect_object(gdk_display_get_default(), "setting-changed",
                            G_CALLBACK(apply_scheme_cb), settings, G_CONNECT_SWAPPED);
    apply_scheme_cb(settings);
    add_sheets(application);
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(toolkit), "gtk-interface-reduced-motion") !=
        NULL) {
        g_signal_connect_object(toolkit, "notify::gtk-interface-reduced-motion",
                                G_CALLBACK(apply_motion_cb), settings, G_CONNECT_DEFAULT);
        apply_motion_cb(toolkit);
    }
}
