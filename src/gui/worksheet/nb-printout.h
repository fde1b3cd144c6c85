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
    void (*draw_page)(gconstpointer data, guint page, cairo_t *cr);
    gpointer data;
    GDestroyNotify free_data;
} NbPrintout;

NbPrintout *nb_printout_new(NbPrintout fields);
NbPrintout *nb_printout_ref(NbPrintout *self);
void nb_printout_unref(NbPrintout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbPrintout, nb_printout_unref)

/* In points, from the paper's corner. @page counts from 0. */
void nb_printout_draw_page(const NbPrintout *self, guint page, cairo_t *cr);

/* Scales @cr so that A4 paper fits into this size. */
void nb_printout_fit_paper(cairo_t *cr, double width, double height);

/* Writes all of it or changes nothing. The error names the file and the cause. */
gboolean nb_printout_save(const NbPrintout *self, GFile *file, GError **error);
