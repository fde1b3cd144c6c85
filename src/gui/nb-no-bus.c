#include "gui/nb-no-bus.h"

#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

static gboolean has_bus(GApplication *application)
{
    return g_application_get_dbus_connection(application) != NULL;
}

/* GTK 4.8 names its accessible objects after the application's path on the bus, and with none it
 * crashes later. With no application in sight, it names them after the program. */
void nb_no_bus_prepare(GApplication *application)
{
    if (!has_bus(application)) {
        g_application_set_default(NULL);
    }
}

/* dconf reads its file directly, but writes only through the bus. */
static gboolean writes_through_bus(GSettings *settings)
{
    g_autoptr(GObject) backend = NULL;

    g_object_get(settings, "backend", &backend, NULL);
    return g_str_equal(G_OBJECT_TYPE_NAME(backend), "DConfSettingsBackend");
}

/* The size and the difficulty are remembered unasked, and not worth a dialog. */
static void changed_cb(GtkWidget *window, const char *key, GSettings *settings)
{
    if (!g_str_has_prefix(key, "window-") && !g_str_equal(key, "digits")) {
        g_signal_handlers_disconnect_by_func(settings, changed_cb, window);
        nb_question_tell(
            window, _("Preferences cannot be saved, and last only until you quit."),
            _("There is no session bus. Start the game from your own desktop, without sudo."));
    }
}

void nb_no_bus_finish(GtkWindow *window, GSettings *settings)
{
    GApplication *application = G_APPLICATION(gtk_window_get_application(window));

    g_application_set_default(application);
    if (!has_bus(application) && writes_through_bus(settings)) {
        g_settings_delay(settings);
        g_signal_connect_object(settings, "changed", G_CALLBACK(changed_cb), window,
                                G_CONNECT_SWAPPED);
    }
}
