#include "gui/records/nb-career-exporter.h"

#include "core/nb-player.h"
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

static char *dup_file_name(NbStore *store)
{
    const char *name = nb_player_get_card(nb_store_get_progress(store)).name;
    g_autofree char *part = NULL;

    if (name == NULL) {
        return g_strdup(_("number-baseball-career.csv"));
    }
    part = nb_name_dup_for_file(name);
    return g_strdup_printf(_("number-baseball-career-%s.csv"), part);
}

void nb_career_ask_to_export(GtkWidget *parent, NbStore *store)
{
    g_autofree char *file_name = dup_file_name(store);
    const NbSaveWords words = {_("Export as CSV"), _("Export"), file_name};

    nb_save_dialog_ask(parent, words, save_cb, G_OBJECT(store));
}
