#include "gui/widgets/nb-plot.h"

#include <math.h>

enum { LOWEST_BAR = 3, TEXT_GAP = 3 };

/* In lines of text, so that a chart grows with its window. */
static const double widest_bar = 1.9;
static const double corner = 0.24;
static const double dot_radius = 0.19;

static const double bar_share = 0.7;

/* A point stands over the floor, in the middle of its slot. */
typedef struct {
    const NbPlot *plot;
    cairo_t *cr;
    PangoLayout *layout;
    double width;
    double slot;
    double line; /* the height of a line of text */
    double floor;
} Canvas;

static const NbPoint *point_at(const Canvas *canvas, guint index)
{
    return &g_array_index(canvas->plot->points, NbPoint, index);
}

static double middle_of(const Canvas *canvas, guint index)
{
    return canvas->slot * (index + 0.5);
}

static double level_of(const Canvas *canvas, double height)
{
    return canvas->floor - LOWEST_BAR - height * (canvas->floor - LOWEST_BAR - canvas->line);
}

static double top_of(const Canvas *canvas, guint index)
{
    return level_of(canvas, point_at(canvas, index)->height);
}

static void draw_bar(const Canvas *canvas, guint index)
{
    const double half = MIN(canvas->slot * bar_share, widest_bar * canvas->line) / 2;
    const double middle = middle_of(canvas, index);
    const double top = top_of(canvas, index);
    const double radius = MIN(MIN(corner * canvas->line, half), canvas->floor - top);

    if (point_at(canvas, index)->figure[0] == '\0') {
        return;
    }
    cairo_move_to(canvas->cr, middle - half, canvas->floor);
    cairo_arc(canvas->cr, middle - half + radius, top + radius, radius, G_PI, -G_PI_2);
    cairo_arc(canvas->cr, middle + half - radius, top + radius, radius, -G_PI_2, 0);
    cairo_line_to(canvas->cr, middle + half, canvas->floor);
    cairo_fill(canvas->cr);
}

/* The point, and the line that leads to it. */
static void draw_dot(const Canvas *canvas, guint index)
{
    if (index > 0) {
        cairo_move_to(canvas->cr, middle_of(canvas, index - 1), top_of(canvas, index - 1));
        cairo_line_to(canvas->cr, middle_of(canvas, index), top_of(canvas, index));
        cairo_stroke(canvas->cr);
    }
    cairo_arc(canvas->cr, middle_of(canvas, index), top_of(canvas, index),
              dot_radius * canvas->line, 0, 2 * G_PI);
    cairo_fill(canvas->cr);
}

static void draw_shapes(const Canvas *canvas, gboolean marked)
{
    void (*draw)(const Canvas *, guint) = draw_bar;

    if (canvas->plot->is_line) {
        draw = draw_dot;
    }
    for (guint i = 0; i < canvas->plot->points->len; i++) {
        if (point_at(canvas, i)->is_marked == marked) {
            draw(canvas, i);
        }
    }
}

static void draw_reference(const Canvas *canvas)
{
    const double level = round(level_of(canvas, canvas->plot->reference)) + 0.5;

    cairo_set_line_width(canvas->cr, 1);
    cairo_set_dash(canvas->cr, (double[]){4}, 1, 0);
    cairo_move_to(canvas->cr, 0, level);
    cairo_line_to(canvas->cr, canvas->width, level);
    cairo_stroke(canvas->cr);
}

/* No line runs through a figure. */
static void clear_behind_text(const Canvas *canvas, double left, double top)
{
    PangoRectangle ink = {0};

    pango_layout_get_pixel_extents(canvas->layout, &ink, NULL);
    cairo_set_operator(canvas->cr, CAIRO_OPERATOR_CLEAR);
    cairo_rectangle(canvas->cr, left + ink.x - 2, top + ink.y - 1, ink.width + 4, ink.height + 2);
    cairo_fill(canvas->cr);
    cairo_set_operator(canvas->cr, CAIRO_OPERATOR_OVER);
}

/* Left out if it would begin before @free_from, which otherwise moves past it. */
static void draw_text(const Canvas *canvas, const char *text, graphene_point_t top_middle,
                      double *free_from)
{
    int width = 0;
    double left = 0;

    pango_layout_set_text(canvas->layout, text, -1);
    pango_layout_get_pixel_size(canvas->layout, &width, NULL);
    left = CLAMP(top_middle.x - width / 2.0, 0, canvas->width - width);
    if (width > 0 && left >= *free_from) {
        clear_behind_text(canvas, round(left), round(top_middle.y));
        cairo_move_to(canvas->cr, round(left), round(top_middle.y));
        pango_cairo_show_layout(canvas->cr, canvas->layout);
        *free_from = left + width + TEXT_GAP;
    }
}

/* Whether the line comes down to the point and rises from it, on the whole. */
static gboolean is_in_a_dip(const Canvas *canvas, guint index)
{
    const double before = point_at(canvas, MAX(index, 1) - 1)->height;
    const double after = point_at(canvas, MIN(index + 1, canvas->plot->points->len - 1))->height;

    return before + after > 2 * point_at(canvas, index)->height;
}

/* A figure stands by its point, on the side that the line leaves free. */
static float figure_top_of(const Canvas *canvas, guint index)
{
    const double top = top_of(canvas, index);
    const double gap = dot_radius * canvas->line;

    if (!canvas->plot->is_line) {
        return (float)(top - canvas->line);
    }
    if (is_in_a_dip(canvas, index) && top + canvas->line <= canvas->floor + gap) {
        return (float)(top + gap);
    }
    return (float)(top - canvas->line);
}

static void draw_texts(const Canvas *canvas)
{
    double figures_end = 0;
    double names_end = 0;

    for (guint i = 0; i < canvas->plot->points->len; i++) {
        const float middle = (float)middle_of(canvas, i);

        draw_text(canvas, point_at(canvas, i)->figure,
                  (graphene_point_t){middle, figure_top_of(canvas, i)}, &figures_end);
        draw_text(canvas, point_at(canvas, i)->name,
                  (graphene_point_t){middle, (float)canvas->floor + TEXT_GAP}, &names_end);
    }
}

static void paint_like(cairo_t *cr, GtkWidget *widget)
{
    GdkRGBA color = {0};

    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
    gdk_cairo_set_source_rgba(cr, &color);
}

static double measure_line(PangoLayout *layout)
{
    int height = 0;

    pango_layout_get_pixel_size(layout, NULL, &height);
    return height + TEXT_GAP;
}

void nb_plot_draw(const NbPlot *plot, GtkWidget *area, cairo_t *cr)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(area, "0");
    const Canvas canvas = {.plot = plot,
                           .cr = cr,
                           .layout = layout,
                           .width = gtk_widget_get_width(area),
                           .slot = (double)gtk_widget_get_width(area) / plot->points->len,
                           .line = measure_line(layout),
                           .floor = gtk_widget_get_height(area) - measure_line(layout)};

    cairo_push_group(cr);
    cairo_set_line_width(cr, dot_radius * canvas.line / 2);
    paint_like(cr, area);
    draw_shapes(&canvas, FALSE);
    paint_like(cr, gtk_widget_get_parent(area));
    draw_shapes(&canvas, TRUE);
    if (plot->reference > 0) {
        draw_reference(&canvas);
    }
    draw_texts(&canvas);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}
