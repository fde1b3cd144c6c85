#include "gui/worksheet/nb-printer.h"

#include "gui/dialogs/nb-question.h"

#include <glib/gi18n.h>

typedef struct {
    NbPdf *pdf;
    GFile *file;
} Saving;

static const NbPrintout *printout_of(GtkPrintOperation *operation)
{
    return g_object_get_data(G_OBJECT(operation), "printout");
}

static void draw_page_cb(GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);

    nb_printout_fit_paper(cr, gtk_print_context_get_width(context),
                          gtk_print_context_get_height(context));
    nb_printout_draw_page(printout_of(operation), (guint)page, cr);
}

static GtkPageSetup *new_a4_setup(void)
{
    GtkPageSetup *setup = gtk_page_setup_new();
    GtkPaperSize *paper = gtk_paper_size_new(GTK_PAPER_NAME_A4);

    gtk_page_setup_set_paper_size_and_default_margins(setup, paper);
    gtk_paper_size_free(paper);
    return setup;
}

GtkPrintOperation *nb_printer_new_operation(NbPrintout *printout)
{
    GtkPrintOperation *operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) setup = new_a4_setup();

    g_object_set(operation, "job-name", printout->title, "default-page-setup", setup,
                 "embed-page-setup", TRUE, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                 "n-pages", (int)printout->pages, NULL);
    g_object_set_data_full(G_OBJECT(operation), "printout", nb_printout_ref(printout),
                           (GDestroyNotify)nb_printout_unref);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page_cb), NULL);
    return operation;
}

/* Over the main window, if the dialog has been closed meanwhile. */
static void tell_failure(GtkPrintOperation *operation, const char *cause)
{
    GtkWindow *window = g_object_get_data(G_OBJECT(operation), "parent");

    if (!gtk_widget_get_visible(GTK_WIDGET(window))) {
        window = nb_dialog_get_main_window();
    }
    if (window != NULL) {
        nb_question_tell(GTK_WIDGET(nb_dialog_find_topmost(window)),
                         printout_of(operation)->not_printed, cause);
    }
}

/* An aborted job may have no error, and asking GTK for one then is a fault. */
static void status_changed_cb(GtkPrintOperation *operation)
{
    if (gtk_print_operation_get_status(operation) == GTK_PRINT_STATUS_FINISHED_ABORTED) {
        tell_failure(operation,
                     _("The job did not finish. Check the printer, or the place of the file."));
    }
    if (gtk_print_operation_is_finished(operation)) {
        g_signal_handlers_disconnect_by_func(operation, status_changed_cb, NULL);
        g_idle_add_once(g_object_unref, operation);
    }
}

/* Only the pages are done: the job is yet to be sent, and GTK would drop it before its last status.
 * The portal gives no further status, as the job is the desktop's from then on. */
static void done_cb(GtkPrintOperation *operation, GtkPrintOperationResult result)
{
    g_autoptr(GError) error = NULL;

    if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        gtk_print_operation_get_error(operation, &error);
        tell_failure(operation, error->message);
    } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY &&
               gtk_print_operation_get_status(operation) != GTK_PRINT_STATUS_GENERATING_DATA) {
        g_signal_connect(g_object_ref(operation), "status-changed", G_CALLBACK(status_changed_cb),
                         NULL);
        status_changed_cb(operation);
    }
}

static void sent_cb(GtkPrintOperation *operation, GtkPrintOperationResult result,
                    void (*sent)(GtkWindow *parent))
{
    if (sent != NULL && result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        sent(g_object_get_data(G_OBJECT(operation), "parent"));
    }
}

/* The portal uses @parent until the operation's end, and does not hold it. */
void nb_printer_ask(GtkWindow *parent, NbPrintout *printout, void (*sent)(GtkWindow *parent))
{
    g_autoptr(GtkPrintOperation) operation = nb_printer_new_operation(printout);

    g_object_set_data_full(G_OBJECT(operation), "parent", g_object_ref(parent), g_object_unref);
    g_object_set(operation, "allow-async", TRUE, "track-print-status", TRUE, NULL);
    g_signal_connect(operation, "done", G_CALLBACK(sent_cb), sent);
    g_signal_connect(operation, "done", G_CALLBACK(done_cb), NULL);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

static void tell(const char *heading, const char *body)
{
    GtkWindow *window = nb_dialog_get_main_window();

    if (window != NULL) {
        nb_question_tell(GTK_WIDGET(window), heading, body);
    }
}

gboolean nb_printer_save_pdf(NbPdf *pdf, GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GError) error = NULL;

    if (!nb_pdf_save(pdf, file, &error)) {
        tell(nb_pdf_get_printout(pdf)->not_saved, error->message);
        return FALSE;
    }
    tell(nb_pdf_get_printout(pdf)->saved, name);
    return TRUE;
}

static void save_when_idle_cb(gpointer data)
{
    g_autofree Saving *saving = data;
    g_autoptr(NbPdf) pdf = saving->pdf;
    g_autoptr(GFile) file = saving->file;

    nb_printer_save_pdf(pdf, file);
    g_application_release(g_application_get_default());
}

/* Not at once: a notice would open over the file dialog, and close with it. */
void nb_printer_save(NbPrintout *printout, GFile *file)
{
    Saving *saving = g_new(Saving, 1);

    *saving = (Saving){nb_pdf_new(printout), g_object_ref(file)};
    g_application_hold(g_application_get_default());
    g_idle_add_once(save_when_idle_cb, saving);
}
