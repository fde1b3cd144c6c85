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

/* GTK spends a tenth of the launch parsing its own theme, which libadwaita then replaces. */
void nb_quick_start(void)
{
    const gboolean is_theme_replaced = has_own_theme();

    if (is_theme_replaced) {
        nb_blank_theme_register_resource();
    }
    adw_init();
    if (is_theme_replaced) {
        nb_blank_theme_unregister_resource();
    }
}
