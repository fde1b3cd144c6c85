#include "gui/widgets/nb-star-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-ballpark.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-stars.h"

struct _NbStarRow {
    GtkBox parent_instance;
    GtkWidget *stars[NB_STAR_COUNT];
};

G_DEFINE_FINAL_TYPE(NbStarRow, nb_star_row, GTK_TYPE_BOX)

static NbStar find_index(const NbStarRow *self, const GtkDrawingArea *area)
{
    NbStar star = 0;

    while (self->stars[star] != GTK_WIDGET(area)) {
        star++;
    }
    return star;
}

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    const double side = MIN(width, height);
    GdkRGBA edge;

    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &edge);
    nb_ballpark_draw_star(cr, side, find_index(self, area) < nb_property_get_number(self, "count"));
    gdk_cairo_set_source_rgba(cr, &edge);
    cairo_stroke(cr);
}

static void count_cb(NbStarRow *self)
{
    const guint count = nb_property_get_number(self, "count");
    g_autofree char *name = nb_stars_describe(count);

    for (NbStar star = 0; star < NB_STAR_COUNT; star++) {
        nb_widget_set_css_class(gtk_widget_get_parent(self->stars[star]), "earned", star < count);
        gtk_widget_queue_draw(self->stars[star]);
    }
    nb_set_accessible_name(GTK_WIDGET(self), name);
}

static void nb_star_row_class_init(NbStarRowClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"count", G_TYPE_UINT});
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void add_star(NbStarRow *self, NbStar star)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->stars[star] =
        g_object_new(GTK_TYPE_DRAWING_AREA, "css-name", "star", "halign", GTK_ALIGN_CENTER,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->stars[star]), draw_cb, self, NULL);
    gtk_box_append(GTK_BOX(column), self->stars[star]);
    gtk_box_append(GTK_BOX(column), gtk_label_new(nb_star_get_title(star)));
    gtk_box_append(GTK_BOX(self), column);
}

static void nb_star_row_init(NbStarRow *self)
{
    g_object_set(self, "homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "stars");
    for (NbStar star = 0; star < NB_STAR_COUNT; star++) {
        add_star(self, star);
    }
    g_signal_connect(self, "notify::count", G_CALLBACK(count_cb), NULL);
    count_cb(self);
}
