#include "gui/nb-window-size.h"

#include "gui/widgets/nb-template.h"
#include "platform/nb-desktop.h"

/* Room for a panel or a dock at the edge of a small screen. */
enum { SCREEN_MARGIN = 48 };

static GdkRectangle measure_screen(GdkMonitor *monitor)
{
    const NbWorkArea work_area = nb_desktop_get_work_area();
    const int scale = gdk_monitor_get_scale_factor(monitor);
    GdkRectangle area;

    gdk_monitor_get_geometry(monitor, &area);
    area.width = MIN(area.width, work_area.width / scale);
    area.height = MIN(area.height, work_area.height / scale);
    return area;
}

static GdkRectangle find_largest_screen(GdkDisplay *display)
{
    GListModel *monitors = gdk_display_get_monitors(display);
    GdkRectangle largest = {0};

    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
        const GdkRectangle area = measure_screen(monitor);

        largest.width = MAX(largest.width, area.width);
        largest.height = MAX(largest.height, area.height);
    }
    return largest;
}

static int fit_within(int size, int screen)
{
    if (screen <= SCREEN_MARGIN) {
        return size;
    }
    return MIN(size, screen - SCREEN_MARGIN);
}

static GdkRectangle fit_screen(GtkWidget *widget, int width, int height)
{
    const GdkRectangle screen = find_largest_screen(gtk_widget_get_display(widget));

    return (GdkRectangle){0, 0, fit_within(width, screen.width), fit_within(height, screen.height)};
}

static int scale_size(int size, double scale)
{
    if (size < 0) {
        return size;
    }
    return (int)(size * scale);
}

static GdkRectangle fit_text_and_screen(GtkWidget *widget, int width, int height)
{
    const double scale = nb_widget_get_text_scale(widget);

    return fit_screen(widget, scale_size(width, scale), scale_size(height, scale));
}

void nb_window_size_fit(GtkWindow *window, int width, int height)
{
    const GdkRectangle size = fit_text_and_screen(GTK_WIDGET(window), width, height);

    gtk_window_set_default_size(window, size.width, size.height);
}

/* Takes a floating @value. An untouched window leaves the settings untouched. */
static void store_if_changed(GSettings *settings, const char *key, GVariant *value)
{
    g_autoptr(GVariant) wanted = g_variant_ref_sink(value);
    g_autoptr(GVariant) stored = g_settings_get_value(settings, key);

    if (!g_variant_equal(stored, wanted)) {
        g_settings_set_value(settings, key, wanted);
    }
}

static void unmap_cb(GtkWindow *window, GSettings *settings)
{
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(window, &width, &height);
    store_if_changed(settings, "window-size", g_variant_new("(ii)", width, height));
    store_if_changed(settings, "window-maximized",
                     g_variant_new_boolean(gtk_window_is_maximized(window)));
}

static GdkRectangle find_unmaximized(GtkWidget *widget, GSettings *settings)
{
    g_autoptr(GVariant) chosen = g_settings_get_user_value(settings, "window-size");
    int width = 0;
    int height = 0;

    g_settings_get(settings, "window-size", "(ii)", &width, &height);
    if (chosen == NULL) {
        return fit_text_and_screen(widget, width, height);
    }
    return fit_screen(widget, MAX(width, 1), MAX(height, 1));
}

GdkRectangle nb_window_size_find_first(GtkWidget *widget, GSettings *settings)
{
    if (g_settings_get_boolean(settings, "window-maximized")) {
        return find_largest_screen(gtk_widget_get_display(widget));
    }
    return find_unmaximized(widget, settings);
}

void nb_window_size_remember(GtkWindow *window, NbZoom *zoom, GSettings *settings)
{
    const GdkRectangle unmaximized = find_unmaximized(GTK_WIDGET(window), settings);
    const GdkRectangle size = nb_window_size_find_first(GTK_WIDGET(window), settings);

    gtk_window_set_default_size(window, unmaximized.width, unmaximized.height);
    if (g_settings_get_boolean(settings, "window-maximized")) {
        gtk_window_maximize(window);
    }
    nb_zoom_fit(zoom, size.width, size.height);
    g_signal_connect_object(window, "unmap", G_CALLBACK(unmap_cb), settings, G_CONNECT_DEFAULT);
}

/* The desktop's own layout, so that the close button stays on its usual side. */
static char *dup_narrow_layout(GtkWidget *header)
{
    g_autofree char *usual = NULL;
    GString *layout = NULL;

    g_object_get(gtk_widget_get_settings(header), "gtk-decoration-layout", &usual, NULL);
    layout = g_string_new(usual);
    g_string_replace(layout, "minimize", "", 0);
    g_string_replace(layout, "maximize", "", 0);
    return g_string_free(layout, FALSE);
}

void nb_window_size_fit_header(AdwHeaderBar *header)
{
    g_autofree char *layout = NULL;

    if (nb_zoom_get_shape(header).is_narrow) {
        layout = dup_narrow_layout(GTK_WIDGET(header));
    }
    if (g_strcmp0(layout, adw_header_bar_get_decoration_layout(header)) != 0) {
        adw_header_bar_set_decoration_layout(header, layout);
    }
}
