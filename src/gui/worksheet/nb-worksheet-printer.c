#include "gui/worksheet/nb-worksheet-printer.h"

#include "gui/dialogs/nb-question.h"
#include "gui/worksheet/nb-page-frame.h"

#include <glib/gi18n.h>

static void draw_page_cb(G_GNUC_UNUSED GtkPrintOperation *operation, GtkPrintContext *context,
                         int page, const NbWorksheet *worksheet)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    const double width = gtk_print_context_get_width(context);
    const double scale =
        MIN(width / NB_PAPER_WIDTH, gtk_print_context_get_height(context) / NB_PAPER_HEIGHT);

    cairo_translate(cr, (width - scale * NB_PAPER_WIDTH) / 2, 0);
    cairo_scale(cr, scale, scale);
    nb_worksheet_draw_page(worksheet, (guint)page, cr);
}

static void free_worksheet_cb(gpointer worksheet, G_GNUC_UNUSED GClosure *closure)
{
    nb_worksheet_free(worksheet);
}

static GtkPageSetup *new_a4_setup(void)
{
    GtkPageSetup *setup = gtk_page_setup_new();
    GtkPaperSize *paper = gtk_paper_size_new(GTK_PAPER_NAME_A4);

    gtk_page_setup_set_paper_size_and_default_margins(setup, paper);
    gtk_paper_size_free(paper);
    return setup;
}

GtkPrintOperation *nb_worksheet_printer_new(NbWorksheet *worksheet)
{
    GtkPrintOperation *operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) setup = new_a4_setup();

    g_object_set(operation, "job-name", nb_page_frame_get_title(FALSE), "default-page-setup", setup,
                 "embed-page-setup", TRUE, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                 "n-pages", (int)nb_worksheet_count_pages(worksheet), NULL);
    g_signal_connect_data(operation, "draw-page", G_CALLBACK(draw_page_cb), worksheet,
                          free_worksheet_cb, G_CONNECT_DEFAULT);
    return operation;
}

/* Over the main window, if the dialog has been closed meanwhile. */
static void tell_failure(GtkPrintOperation *operation, const char *cause)
{
    GtkWindow *window = g_object_get_data(G_OBJECT(operation), "parent");

    if (!gtk_widget_get_visible(GTK_WIDGET(window))) {
        window = gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    }
    if (window != NULL) {
        nb_question_tell(GTK_WIDGET(nb_dialog_find_topmost(window)),
                         _("The worksheet could not be printed."), cause);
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

/* The portal uses @parent until the operation's end, and does not hold it. */
void nb_worksheet_printer_ask(GtkWindow *parent, NbWorksheet *worksheet)
{
    g_autoptr(GtkPrintOperation) operation = nb_worksheet_printer_new(worksheet);

    g_object_set_data_full(G_OBJECT(operation), "parent", g_object_ref(parent), g_object_unref);
    g_object_set(operation, "allow-async", TRUE, "track-print-status", TRUE, NULL);
    g_signal_connect(operation, "done", G_CALLBACK(done_cb), NULL);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
