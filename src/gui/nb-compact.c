#include "gui/nb-compact.h"

#include "gui/nb-window-size.h"
#include "gui/widgets/nb-template.h"

enum { NARROW_WIDTH = 460, LOW_HEIGHT = 540 };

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

static void fit_header(AdwHeaderBar *header, gboolean is_narrow)
{
    g_autofree char *layout = NULL;

    if (is_narrow) {
        layout = dup_narrow_layout(GTK_WIDGET(header));
    }
    if (g_strcmp0(layout, adw_header_bar_get_decoration_layout(header)) != 0) {
        adw_header_bar_set_decoration_layout(header, layout);
    }
}

static void fit_to_window(AdwHeaderBar *header)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(header)));
    const double scale = nb_widget_get_text_scale(window);
    const gboolean is_floating = !gtk_window_is_maximized(GTK_WINDOW(window));
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
    nb_widget_set_css_class(window, "narrow", is_floating && width < NARROW_WIDTH * scale);
    nb_widget_set_css_class(window, "low", is_floating && height < LOW_HEIGHT * scale);
    fit_header(header, gtk_widget_has_css_class(window, "narrow"));
}

/* A resize is reported in the middle of a layout, where widgets must not come or go. */
static gboolean apply_cb(AdwHeaderBar *header)
{
    if (gtk_widget_get_root(GTK_WIDGET(header)) != NULL) {
        fit_to_window(header);
    }
    return G_SOURCE_REMOVE;
}

static void schedule_cb(AdwHeaderBar *header)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, G_SOURCE_FUNC(apply_cb), g_object_ref(header),
                    g_object_unref);
}

void nb_compact_watch(AdwHeaderBar *header, GtkWindow *window)
{
    g_signal_connect_object(window, "notify::default-width", G_CALLBACK(schedule_cb), header,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "notify::default-height", G_CALLBACK(schedule_cb), header,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "notify::maximized", G_CALLBACK(schedule_cb), header,
                            G_CONNECT_SWAPPED);
    fit_to_window(header);
}
