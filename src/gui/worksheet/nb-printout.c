#include "gui/worksheet/nb-printout.h"

#include "gui/worksheet/nb-pen.h"
#include "store/nb-export.h"

#include <cairo-pdf.h>

NbPrintout *nb_printout_new(NbPrintout fields)
{
    return g_rc_box_dup(sizeof fields, &fields);
}

NbPrintout *nb_printout_ref(NbPrintout *self)
{
    return g_rc_box_acquire(self);
}

static void clear(NbPrintout *self)
{
    self->free_data(self->data);
}

void nb_printout_unref(NbPrintout *self)
{
    g_rc_box_release_full(self, (GDestroyNotify)clear);
}

void nb_printout_draw_page(const NbPrintout *self, guint page, cairo_t *cr)
{
    self->draw_page(self->data, page, cr);
}

void nb_printout_fit_paper(cairo_t *cr, double width, double height)
{
    const double scale = MIN(width / NB_PAPER_WIDTH, height / NB_PAPER_HEIGHT);

    cairo_translate(cr, (width - scale * NB_PAPER_WIDTH) / 2, 0);
    cairo_scale(cr, scale, scale);
}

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

static gboolean render(const NbPrintout *self, GByteArray *pdf, GError **error)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_cb, pdf, NB_PAPER_WIDTH, NB_PAPER_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    gboolean drawn = FALSE;

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, self->title);
    for (guint page = 0; page < self->pages; page++) {
        nb_printout_draw_page(self, page, cr);
        cairo_show_page(cr);
    }
    cairo_surface_finish(surface);
    drawn =
        check_status(cairo_status(cr), error) && check_status(cairo_surface_status(surface), error);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return drawn;
}

gboolean nb_printout_save(const NbPrintout *self, GFile *file, GError **error)
{
    g_autoptr(GByteArray) pdf = g_byte_array_new();

    return render(self, pdf, error) && nb_export_bytes(file, pdf->data, pdf->len, error);
}
