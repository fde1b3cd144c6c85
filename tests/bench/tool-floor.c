/* The least that a Korean libadwaita game could be: a Hangul label, an entry and an icon, drawn
 * by the game's renderer in a window of the game's size. */
#include "platform/nb-renderer.h"

#include <adwaita.h>

static void activate_cb(GtkApplication *application)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_file(TEST_SOURCE_ROOT "/tests/bench/floor.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    gtk_window_set_application(window, application);
    gtk_window_present(window);
}

int main(void)
{
    g_autoptr(AdwApplication) application = NULL;

    nb_renderer_prefer_light(gtk_get_minor_version());
    application = adw_application_new("org.numberbaseball.Floor", G_APPLICATION_DEFAULT_FLAGS);
    g_signal_connect(application, "activate", G_CALLBACK(activate_cb), NULL);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
