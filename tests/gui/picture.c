#include "gui/picture.h"

#include "gui/window-fixture.h"

#include <math.h>

enum { SCALE = 3, RGB_MASK = 0xffffff, ERROR_PINK = 0xff69b4 };

static GskRenderNode *snapshot_window(GtkWidget *window)
{
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(window);
    GtkSnapshot *snapshot = gtk_snapshot_new();

    gdk_paintable_snapshot(paintable, snapshot, gdk_paintable_get_intrinsic_width(paintable),
                           gdk_paintable_get_intrinsic_height(paintable));
    return gtk_snapshot_free_to_node(snapshot);
}

/* A window that waits to be drawn again, as when the coach has just reported, gives none. */
static GskRenderNode *await_snapshot(GtkWidget *window)
{
    GskRenderNode *node = NULL;

    WAIT_UNTIL((node = snapshot_window(window)) != NULL);
    return node;
}

static graphene_rect_t find_bounds(GtkWidget *widget, GtkWidget *window)
{
    graphene_rect_t bounds;

    g_assert_true(gtk_widget_compute_bounds(widget, window, &bounds));
    return bounds;
}

Picture picture_take(GtkWidget *window)
{
    const graphene_size_t size = find_bounds(window, window).size;
    g_autoptr(GskRenderNode) node = await_snapshot(window);
    const Picture picture = {window,
                             cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.width * SCALE,
                                                        (int)size.height * SCALE)};
    cairo_t *cr = cairo_create(picture.surface);

    cairo_scale(cr, SCALE, SCALE);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_flush(picture.surface);
    return picture;
}

void picture_clear(Picture *picture)
{
    g_clear_pointer(&picture->surface, cairo_surface_destroy);
}

static const guint32 *find_row(const Picture *picture, int y)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture->surface);

    return pixels + (ptrdiff_t)y * cairo_image_surface_get_width(picture->surface);
}

static double linearize(guint32 channel)
{
    const double value = (channel & 0xff) / 255.0;

    if (value <= 0.04045) {
        return value / 12.92;
    }
    return pow((value + 0.055) / 1.055, 2.4);
}

static double find_luminance(guint32 rgb)
{
    return 0.2126 * linearize(rgb >> 16) + 0.7152 * linearize(rgb >> 8) + 0.0722 * linearize(rgb);
}

static double find_ratio(guint32 one, guint32 other)
{
    const double a = find_luminance(one) + 0.05;
    const double b = find_luminance(other) + 0.05;

    return MAX(a / b, b / a);
}

/* Where the text is, and not the label's padding or border. */
static GdkRectangle find_text(const Picture *picture, GtkWidget *label)
{
    const graphene_point_t origin = find_bounds(picture->window, picture->window).origin;
    PangoRectangle text;
    graphene_point_t corner;
    int x = 0;
    int y = 0;

    pango_layout_get_pixel_extents(gtk_label_get_layout(GTK_LABEL(label)), NULL, &text);
    gtk_label_get_layout_offsets(GTK_LABEL(label), &x, &y);
    g_assert_true(gtk_widget_compute_point(
        label, picture->window, &GRAPHENE_POINT_INIT((float)(x + text.x), (float)(y + text.y)),
        &corner));
    return (GdkRectangle){(int)(corner.x - origin.x) * SCALE, (int)(corner.y - origin.y) * SCALE,
                          text.width * SCALE, text.height * SCALE};
}

/* By runs of one colour, which are long. */
static void count_row(GHashTable *counts, const guint32 *pixels, int width)
{
    int start = 0;

    for (int x = 1; x <= width; x++) {
        if (x == width || pixels[x] != pixels[start]) {
            gpointer colour = GUINT_TO_POINTER(pixels[start] & RGB_MASK);
            const int before = GPOINTER_TO_INT(g_hash_table_lookup(counts, colour));

            g_hash_table_insert(counts, colour, GINT_TO_POINTER(before + x - start));
            start = x;
        }
    }
}

/* How many pixels of each colour there are. */
static GHashTable *count_colours(const Picture *picture, GdkRectangle area)
{
    GHashTable *counts = g_hash_table_new(NULL, NULL);

    for (int y = area.y; y < area.y + area.height; y++) {
        count_row(counts, find_row(picture, y) + area.x, area.width);
    }
    return counts;
}

static guint32 find_commonest(GHashTable *counts)
{
    g_autoptr(GList) colours = g_hash_table_get_keys(counts);
    gconstpointer best = colours->data;

    for (const GList *link = colours; link != NULL; link = link->next) {
        if (g_hash_table_lookup(counts, link->data) > g_hash_table_lookup(counts, best)) {
            best = link->data;
        }
    }
    return GPOINTER_TO_UINT(best);
}

double picture_measure_contrast(const Picture *picture, GtkWidget *label)
{
    g_autoptr(GHashTable) counts = count_colours(picture, find_text(picture, label));
    g_autoptr(GList) colours = g_hash_table_get_keys(counts);
    const guint32 background = find_commonest(counts);
    double ratio = 1;

    for (const GList *link = colours; link != NULL; link = link->next) {
        ratio = fmax(ratio, find_ratio(background, GPOINTER_TO_UINT(link->data)));
    }
    return ratio;
}

gboolean picture_has_error_pink(const Picture *picture)
{
    const guint32 *pixels = find_row(picture, 0);
    const guint32 *end = find_row(picture, cairo_image_surface_get_height(picture->surface));

    for (ptrdiff_t i = 0; i < end - pixels; i += SCALE) {
        if ((pixels[i] & RGB_MASK) == ERROR_PINK) {
            return TRUE;
        }
    }
    return FALSE;
}
