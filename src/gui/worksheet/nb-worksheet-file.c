#include "gui/worksheet/nb-worksheet-file.h"

#include "gui/worksheet/nb-page-frame.h"
#include "store/nb-export.h"

#include <cairo-pdf.h>

static cairo_status_t append_cb(void *pdf, const unsigned char *bytes, unsigned int size)
{
    g_byte_array_append(pdf, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static gboolean check_status(cairo_status_t status, GError **error)
{
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
    }
    return status == CAIRO_STATUS_SUCCESS;
}

static gboolean render(const NbWorksheet *worksheet, GByteArray *pdf, GError **error)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_cb, pdf, NB_PAPER_WIDTH, NB_PAPER_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    gboolean drawn = FALSE;

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE,
                                   nb_page_frame_get_title(FALSE));
    for (guint page = 0; page < nb_worksheet_count_pages(worksheet); page++) {
        nb_worksheet_draw_page(worksheet, page, cr);
        cairo_show_page(cr);
    }
    cairo_surface_finish(surface);
    drawn =
        check_status(cairo_status(cr), error) && check_status(cairo_surface_status(surface), error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return drawn;
}

gboolean nb_worksheet_file_save(const NbWorksheet *worksheet, GFile *file, GError **error)
{
    g_autoptr(GByteArray) pdf = g_byte_array_new();

    return render(worksheet, pdf, error) && nb_export_bytes(file, pdf->data, pdf->len, error);
}
