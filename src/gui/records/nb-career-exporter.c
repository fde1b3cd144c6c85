#include "gui/records/nb-career-exporter.h"

#include "gui/dialogs/nb-question.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-record-words.h"
#include "store/nb-export.h"

#include <glib/gi18n.h>

static void report(GtkWidget *window, GAsyncResult *result)
{
    g_autoptr(GError) error = NULL;
    const gssize count = nb_export_finish(result, &error);
    g_autofree char *heading = NULL;

    if (count < 0) {
        nb_question_tell(window, _("The career could not be exported."), error->message);
        return;
    }
    heading = g_strdup_printf(
        ngettext("%u game was exported.", "%u games were exported.", (gulong)count), (guint)count);
    nb_question_tell(window, heading, NULL);
}

static void exported_cb(G_GNUC_UNUSED GObject *store, GAsyncResult *result, gpointer application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window != NULL) {
        report(GTK_WIDGET(window), result);
    }
    g_application_release(application);
}

/* The program is held, so that quitting meanwhile leaves no half of a file. */
static void response_cb(NbStore *store, int response, GtkFileChooser *chooser)
{
    GApplication *application = g_application_get_default();
    g_autoptr(GFile) file = NULL;

    if (response == GTK_RESPONSE_ACCEPT) {
        file = gtk_file_chooser_get_file(chooser);
    }
    if (file != NULL) {
        g_application_hold(application);
        nb_export_async(store, file, nb_record_words_label, exported_cb, application);
    }
    gtk_window_destroy(GTK_WINDOW(chooser));
}

/* Not GtkFileChooserNative, which crashes if a quit closes its dialog before it is answered. */
void nb_career_ask_to_export(GtkWidget *parent, NbStore *store)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(NB_TEMPLATE("records/nb-career-exporter"));
    GObject *chooser = gtk_builder_get_object(builder, "chooser");
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());

    gtk_window_set_transient_for(GTK_WINDOW(chooser),
                                 nb_dialog_find_topmost(GTK_WINDOW(gtk_widget_get_root(parent))));
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), home, NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), _("number-baseball-career.csv"));
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(response_cb), store);
    gtk_window_present(GTK_WINDOW(chooser));
}
