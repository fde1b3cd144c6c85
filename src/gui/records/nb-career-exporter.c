#include "gui/records/nb-career-exporter.h"

#include "gui/dialogs/nb-question.h"
#include "gui/dialogs/nb-save-dialog.h"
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
static void save_cb(GObject *store, GFile *file)
{
    GApplication *application = g_application_get_default();

    g_application_hold(application);
    nb_export_async(NB_STORE(store), file, nb_record_words_label, exported_cb, application);
}

void nb_career_ask_to_export(GtkWidget *parent, NbStore *store)
{
    const NbSaveWords words = {_("Export as CSV"), _("Export"), _("number-baseball-career.csv")};

    nb_save_dialog_ask(parent, words, save_cb, G_OBJECT(store));
}
