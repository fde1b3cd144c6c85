#include "gui/worksheet/nb-printout.h"

#include "gui/worksheet/nb-pen.h"
#include "store/nb-export.h"

#include <cairo-pdf.h>

struct NbPdf {
    NbPrintout *printout;
    GByteArray *bytes;
    cairo_t *cr;
    guint drawn;
};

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

double nb_printout_lay_out_more(NbPrintout *self)
{
    if (self->lay_out_more == NULL) {
        return 1;
    }
    return self->lay_out_more(self->data, &self->pages);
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

NbPdf *nb_pdf_new(NbPrintout *printout)
{
    NbPdf *self = g_new(NbPdf, 1);
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_cb, bytes, NB_PAPER_WIDTH, NB_PAPER_HEIGHT);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printout->title);
    *self = (NbPdf){nb_printout_ref(printout), bytes, cairo_create(surface), 0};
    cairo_surface_destroy(surface);
    return self;
}

void nb_pdf_free(NbPdf *self)
{
    cairo_surface_finish(cairo_get_target(self->cr));
    cairo_destroy(self->cr);
    g_byte_array_unref(self->bytes);
    nb_printout_unref(self->printout);
    g_free(self);
}

const NbPrintout *nb_pdf_get_printout(const NbPdf *self)
{
    return self->printout;
}

double nb_pdf_draw_more(NbPdf *self)
{
    nb_printout_draw_page(self->printout, self->drawn++, self->cr);
    cairo_show_page(self->cr);
    return (double)self->drawn / self->printout->pages;
}

gboolean nb_pdf_save(NbPdf *self, GFile *file, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(self->cr);

    while (self->drawn < self->printout->pages) {
        nb_pdf_draw_more(self);
    }
    cairo_surface_finish(surface);
    return check_status(cairo_status(self->cr), error) &&
           check_status(cairo_surface_status(surface), error) &&
           nb_export_bytes(file, self->bytes->data, self->bytes->len, error);
}

gboolean nb_printout_save(NbPrintout *self, GFile *file, GError **error)
{
    g_autoptr(NbPdf) pdf = nb_pdf_new(self);
    double share = 0;

    while (share < 1) {
        share = nb_printout_lay_out_more(self);
    }
    return nb_pdf_save(pdf, file, error);
}
