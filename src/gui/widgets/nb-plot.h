/* Draws a series as bars or as a line, with a figure by each point and a name below it. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    double height;   /* from 0 to 1 */
    char figure[16]; /* empty for a count of zero, which has no bar */
    char name[32];
    gboolean is_marked;
} NbPoint;

typedef struct {
    GArray *points; /* NbPoint */
    gboolean is_line;
    double reference; /* the height of a dashed line; 0 for none */
} NbPlot;

/* Shapes take the colour of @area, and texts that of its parent. */
void nb_plot_draw(const NbPlot *plot, GtkWidget *area, cairo_t *cr);
