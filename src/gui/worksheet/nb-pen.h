/* Black text and lines on paper. All measures are in points, from the top left. */
#pragma once

#include <pango/pangocairo.h>

enum {
    NB_PAPER_WIDTH = 595, /* A4 */
    NB_PAPER_HEIGHT = 842,
    NB_PAPER_MARGIN = 45,
    NB_BODY_WIDTH = NB_PAPER_WIDTH - 2 * NB_PAPER_MARGIN,
};

typedef struct {
    PangoContext *fonts;
    cairo_t *cr; /* NULL: only measure */
} NbPen;

typedef struct {
    double x;
    double y;
    double width;
    double height; /* for text: it is centred in this height; 0 sets it from the top down */
} NbArea;

typedef struct {
    double size;
    gboolean is_bold;
    PangoAlignment alignment;
} NbLettering;

/* With metrics that depend on no screen, so that the pages break alike on every printer. */
PangoContext *nb_pen_new_fonts(void);

/* Wraps @text to the area's width, and returns its height. */
double nb_pen_write(NbPen pen, const char *text, NbLettering lettering, NbArea area);

/* On one line. */
double nb_pen_measure_width(NbPen pen, const char *text, NbLettering lettering);

/* An area with no width or no height is a line. */
void nb_pen_frame(NbPen pen, NbArea area, double thickness);

/* A grey so light that text on it survives a photocopier. */
void nb_pen_shade(NbPen pen, NbArea area);
