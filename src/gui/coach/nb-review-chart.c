#include "gui/coach/nb-review-chart.h"

#include "gui/nb-announcer.h"
#include "gui/nb-template.h"

#include <glib/gi18n.h>
#include <math.h>

enum { LOWEST_BAR = 4, WIDEST_BAR = 40, CORNER = 5, TEXT_GAP = 3 };

static const double bar_share = 0.7;

struct _NbReviewChart {
    AdwBin parent_instance;
    GtkLabel *caption;
    GtkDrawingArea *area;
    GArray *counts; /* guint: at the start, then after each inning */
};

G_DEFINE_FINAL_TYPE(NbReviewChart, nb_review_chart, ADW_TYPE_BIN)

/* A bar stands on the floor, in the middle of its slot, with its count above and its name below. */
typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const GArray *counts;
    double width;
    double slot;
    double line; /* the height of a line of text */
    double floor;
} Canvas;

static guint count_at(const Canvas *canvas, guint index)
{
    return g_array_index(canvas->counts, guint, index);
}

static double middle_of(const Canvas *canvas, guint index)
{
    return canvas->slot * (index + 0.5);
}

/* A log scale: a good guess divides the candidates, so good guesses make even steps. */
static double top_of(const Canvas *canvas, guint index)
{
    const double share = log(count_at(canvas, index)) / log(MAX(count_at(canvas, 0), 2));

    return canvas->floor - LOWEST_BAR - share * (canvas->floor - LOWEST_BAR - canvas->line);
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

/* Left out if it would begin before @free_from, which otherwise moves past it. */
static void draw_text(const Canvas *canvas, const char *text, graphene_point_t top_middle,
                      double *free_from)
{
    int width = 0;
    double left = 0;

    pango_layout_set_text(canvas->layout, text, -1);
    pango_layout_get_pixel_size(canvas->layout, &width, NULL);
    left = CLAMP(top_middle.x - width / 2.0, 0, canvas->width - width);
    if (left >= *free_from) {
        cairo_move_to(canvas->cr, round(left), round(top_middle.y));
        pango_cairo_show_layout(canvas->cr, canvas->layout);
        *free_from = left + width + TEXT_GAP;
    }
}

static char *name_bar(guint index)
{
    if (index == 0) {
        return g_strdup(C_("chart", "Start"));
    }
    return g_strdup_printf(C_("inning", "%u"), index);
}

static void draw_texts(const Canvas *canvas)
{
    double counts_end = 0;
    double names_end = 0;

    for (guint i = 0; i < canvas->counts->len; i++) {
        g_autofree char *count = g_strdup_printf("%u", count_at(canvas, i));
        g_autofree char *name = name_bar(i);
        const float middle = (float)middle_of(canvas, i);

        draw_text(canvas, count,
                  (graphene_point_t){middle, (float)(top_of(canvas, i) - canvas->line)},
                  &counts_end);
        draw_text(canvas, name, (graphene_point_t){middle, (float)canvas->floor + TEXT_GAP},
                  &names_end);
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

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer chart)
{
    const NbReviewChart *self = chart;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), "0");
    const Canvas canvas = {.cr = cr,
                           .layout = layout,
                           .counts = self->counts,
                           .width = width,
                           .slot = (double)width / self->counts->len,
                           .line = measure_line(layout),
                           .floor = height - measure_line(layout)};

    paint_like(cr, GTK_WIDGET(area));
    for (guint i = 0; i < self->counts->len; i++) {
        draw_bar(&canvas, i);
    }
    paint_like(cr, GTK_WIDGET(self));
    draw_texts(&canvas);
}

static void finalize(GObject *object)
{
    g_array_unref(NB_REVIEW_CHART(object)->counts);
    G_OBJECT_CLASS(nb_review_chart_parent_class)->finalize(object);
}

static void nb_review_chart_class_init(NbReviewChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-review-chart"));
    gtk_widget_class_bind_template_child(widget_class, NbReviewChart, caption);
    gtk_widget_class_bind_template_child(widget_class, NbReviewChart, area);
}

static void nb_review_chart_init(NbReviewChart *self)
{
    self->counts = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_review_chart_show(NbReviewChart *self, const NbReview *review)
{
    g_autoptr(GString) name = g_string_new(gtk_label_get_text(self->caption));

    g_array_set_size(self->counts, 0);
    g_array_append_val(self->counts, nb_review_get_inning(review, 0)->candidates);
    g_string_append_printf(name, ": %u", nb_review_get_inning(review, 0)->candidates);
    for (guint i = 0; i < review->innings->len; i++) {
        g_array_append_val(self->counts, nb_review_get_inning(review, i)->candidates_after);
        g_string_append_printf(name, ", %u", nb_review_get_inning(review, i)->candidates_after);
    }
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
    gtk_drawing_area_set_draw_func(self->area, draw_cb, self, NULL);
}
