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

static void done_cb(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
    g_autoptr(GError) error = NULL;

    if (result != GTK_PRINT_OPERATION_RESULT_ERROR || !gtk_widget_get_visible(parent)) {
        return;
    }
    gtk_print_operation_get_error(operation, &error);
    if (error != NULL) {
        nb_question_tell(parent, _("The worksheet could not be printed."), error->message);
    }
}

void nb_worksheet_printer_ask(GtkWindow *parent, NbWorksheet *worksheet)
{
    g_autoptr(GtkPrintOperation) operation = nb_worksheet_printer_new(worksheet);

    gtk_print_operation_set_allow_async(operation, TRUE);
    g_signal_connect_object(operation, "done", G_CALLBACK(done_cb), parent, G_CONNECT_DEFAULT);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
