/* A4 pages that can be drawn, printed or written as a PDF file: a worksheet or a certificate. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

typedef struct {
    const char *title; /* this and the next three are translated, and never freed */
    const char *saved;
    const char *not_saved;
    const char *not_printed;
    guint pages;
    double (*lay_out_more)(gpointer data, guint *pages); /* NULL: all its pages are there */
    void (*draw_page)(gconstpointer data, guint page, cairo_t *cr);
    gpointer data;
    GDestroyNotify free_data;
} NbPrintout;

NbPrintout *nb_printout_new(NbPrintout fields);
NbPrintout *nb_printout_ref(NbPrintout *self);
void nb_printout_unref(NbPrintout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbPrintout, nb_printout_unref)

/* Takes a short step, and returns the share that is done. Its pages are there once that is 1. */
double nb_printout_lay_out_more(NbPrintout *self);

/* In points, from the paper's corner. @page counts from 0. */
void nb_printout_draw_page(const NbPrintout *self, guint page, cairo_t *cr);

/* Scales @cr so that A4 paper fits into this size. */
void nb_printout_fit_paper(cairo_t *cr, double width, double height);

/* The pages of a printout that is laid out, on their way into a file. */
typedef struct NbPdf NbPdf;

NbPdf *nb_pdf_new(NbPrintout *printout);
void nb_pdf_free(NbPdf *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbPdf, nb_pdf_free)

const NbPrintout *nb_pdf_get_printout(const NbPdf *self);

/* Draws the next page, and returns the share that is done. */
double nb_pdf_draw_more(NbPdf *self);

/* Each does what is left to do, then writes all of it or changes nothing. The error names the file
 * and the cause. */
gboolean nb_pdf_save(NbPdf *self, GFile *file, GError **error);
gboolean nb_printout_save(NbPrintout *self, GFile *file, GError **error);
