#include "gui/players/nb-shirt.h"

#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbShirt {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(NbShirt, nb_shirt, ADW_TYPE_BIN)

/* From the collar's right, clockwise, in hundredths of the size. */
static const graphene_point_t outline[] = {{64, 6},  {82, 11}, {97, 36}, {85, 45},
                                           {81, 40}, {81, 95}, {19, 95}, {19, 40},
                                           {15, 45}, {3, 36},  {18, 11}, {36, 6}};

static void trace(cairo_t *cr)
{
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++) {
        cairo_line_to(cr, outline[i].x, outline[i].y);
    }
    cairo_curve_to(cr, 41, 21, 59, 21, outline[0].x, outline[0].y);
    cairo_close_path(cr);
}

/* The seam is in the text's colour, so that every shirt stands out from every background. */
static void draw(GtkWidget *widget, cairo_t *cr)
{
    GdkRGBA colour;

    cairo_scale(cr, gtk_widget_get_width(widget) / 100.0, gtk_widget_get_height(widget) / 100.0);
    trace(cr);
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_fill_preserve(cr);
    gtk_style_context_get_color(gtk_widget_get_style_context(gtk_widget_get_parent(widget)),
                                &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_width(cr, 3.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                      (float)gtk_widget_get_height(widget));
    cairo_t *cr = gtk_snapshot_append_cairo(picture, &bounds);

    draw(widget, cr);
    cairo_destroy(cr);
    GTK_WIDGET_CLASS(nb_shirt_parent_class)->snapshot(widget, picture);
}

static void nb_shirt_class_init(NbShirtClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "shirt");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void nb_shirt_init(NbShirt *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "child",
                 g_object_new(GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign",
                              GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                              NULL),
                 NULL);
}

void nb_shirt_show(NbShirt *self, NbPlayerCard card)
{
    GtkLabel *label = GTK_LABEL(adw_bin_get_child(ADW_BIN(self)));
    g_autofree char *number = g_strdup_printf("%u", card.number);

    for (guint i = 0; i < NB_COLOUR_COUNT; i++) {
        nb_widget_set_css_class(GTK_WIDGET(self), nb_colour_get_name(i),
                                card.name != NULL && card.colour == i);
    }
    nb_widget_set_css_class(GTK_WIDGET(self), "plain", card.name == NULL);
    if (card.name == NULL) {
        gtk_label_set_text(label, "?");
    } else {
        gtk_label_set_text(label, number);
    }
}

const char *nb_card_get_title(NbPlayerCard card)
{
    if (card.name == NULL) {
        return _("Unnamed player");
    }
    return card.name;
}

char *nb_card_describe(NbPlayerCard card)
{
    if (card.name == NULL) {
        return g_strdup(nb_card_get_title(card));
    }
    return g_strdup_printf(_("%1$s, number %2$u"), card.name, card.number);
}

const char *nb_colour_get_title(guint colour)
{
    static const char *const titles[NB_COLOUR_COUNT] = {
        N_("Red"),  N_("Orange"), N_("Green"), N_("Teal"),
        N_("Blue"), N_("Purple"), N_("Pink"),  N_("Black"),
    };

    return _(titles[colour]);
}
