#include "gui/nb-first-fonts.h"

#include "gui/nb-window-size.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>
#include <math.h>

/* As in the style sheets. A font that is missing here is only loaded later. */
static const struct {
    double em;
    PangoWeight weight;
} fonts[] = {
    {1, PANGO_WEIGHT_BOLD},   {0.86, PANGO_WEIGHT_NORMAL}, {1.3, PANGO_WEIGHT_BOLD},
    {1.8, PANGO_WEIGHT_BOLD}, {0.86, PANGO_WEIGHT_BOLD},   {1, PANGO_WEIGHT_NORMAL},
};

typedef struct {
    PangoContext *context; /* as GTK sets up a widget's */
    double pixels;
} Order;

static void load(const Order *order)
{
    g_autoptr(PangoLayout) layout = pango_layout_new(order->context);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_copy(pango_context_get_font_description(order->context));
    g_autofree char *sample = g_strconcat(_("Enter a number"), "\n123", NULL);

    pango_layout_set_text(layout, sample, -1);
    for (gsize i = 0; i < G_N_ELEMENTS(fonts); i++) {
        pango_font_description_set_absolute_size(font,
                                                 round(order->pixels * fonts[i].em * PANGO_SCALE));
        pango_font_description_set_weight(font, fonts[i].weight);
        pango_layout_set_font_description(layout, font);
        pango_layout_get_extents(layout, NULL, NULL);
    }
}

/* Into a font map of its own, since one serves a single thread at a time. */
static gpointer load_cb(gpointer data)
{
    g_autofree Order *order = data;
    PangoFontMap *map = pango_cairo_font_map_new();

    pango_context_set_font_map(order->context, map);
    load(order);
    g_object_unref(order->context);
    return map;
}

GThread *nb_first_fonts_begin(GSettings *settings)
{
    g_autoptr(GtkWidget) label = g_object_ref_sink(gtk_label_new(NULL));
    const GdkRectangle size = nb_window_size_find_first(label, settings);
    Order *order = g_new(Order, 1);

    order->context = gtk_widget_create_pango_context(label);
    order->pixels = nb_zoom_find_em(label, size.width, size.height);
    return g_thread_new("fonts", load_cb, order);
}

void nb_first_fonts_finish(GThread *loader)
{
    g_autoptr(PangoFontMap) map = g_thread_join(loader);

    pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(map));
}
