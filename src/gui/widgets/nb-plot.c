#include "gui/widgets/nb-plot.h"

#include <math.h>

enum { LOWEST_BAR = 3, WIDEST_BAR = 40, CORNER = 5, TEXT_GAP = 3, DOT_RADIUS = 4 };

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
    const double half = MIN(canvas->slot * bar_share, WIDEST_BAR) / 2;
    const double middle = middle_of(canvas, index);
    const double top = top_of(canvas, index);
    const double radius = MIN(MIN(CORNER, half), canvas->floor - top);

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
    cairo_arc(canvas->cr, middle_of(canvas, index), top_of(canvas, index), DOT_RADIUS, 0, 2 * G_PI);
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
        cairo_move_to(canvas->cr, round(left), round(top_middle.y));
        pango_cairo_show_layout(canvas->cr, canvas->layout);
        *free_from = left + width + TEXT_GAP;
    }
}

/* A line's figures stand in a row above it, where it cannot cross them. */
static float figure_top_of(const Canvas *canvas, guint index)
{
    if (canvas->plot->is_line) {
        return 0;
    }
    return (float)(top_of(canvas, index) - canvas->line);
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

    paint_like(cr, area);
    draw_shapes(&canvas, FALSE);
    paint_like(cr, gtk_widget_get_parent(area));
    draw_shapes(&canvas, TRUE);
    draw_texts(&canvas);
    if (plot->reference > 0) {
        draw_reference(&canvas);
    }
}
