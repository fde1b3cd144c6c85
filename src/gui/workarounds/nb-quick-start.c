#include "gui/workarounds/nb-quick-start.h"

/* Generated from ui/blank-theme. */
void nb_blank_theme_register_resource(void);
void nb_blank_theme_unregister_resource(void);

/* Asking also has GTK's resources registered, so that one registered later hides them. */
static gboolean has_own_theme(void)
{
    return g_resources_get_info("/org/gtk/libgtk/theme/Default/gtk.css",
                                G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
}

/* GTK spends a tenth of the launch parsing its own theme, which libadwaita then replaces unless
 * the player asks for a theme by name. */
static void start_libadwaita(void)
{
    const gboolean is_theme_replaced = g_getenv("GTK_THEME") == NULL && has_own_theme();

    if (is_theme_replaced) {
        nb_blank_theme_register_resource();
    }
    adw_init();
    if (is_theme_replaced) {
        nb_blank_theme_unregister_resource();
    }
}

static void index_icons_cb(GTask *task, gpointer theme, G_GNUC_UNUSED gpointer data,
                           G_GNUC_UNUSED GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, "open-menu-symbolic"));
}

/* Adding a folder of icons waits for GTK's index of them and then drops it. With libadwaita first
 * the wait falls within the parsing of its styles, and the index is made again while the window
 * is built. */
void nb_quick_start(GApplication *application, void (*parent_startup)(GApplication *application))
{
    g_autoptr(GTask) task = NULL;

    start_libadwaita();
    parent_startup(application);
    task = g_task_new(gtk_icon_theme_get_for_display(gdk_display_get_default()), NULL, NULL, NULL);
    g_task_run_in_thread(task, index_icons_cb);
}
