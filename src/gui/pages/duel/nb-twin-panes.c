#include "gui/pages/duel/nb-twin-panes.h"

enum { GAP = 6 };

struct _NbTwinPanes {
    GtkWidget parent_instance;
    const GtkWidget *front;
};

G_DEFINE_FINAL_TYPE(NbTwinPanes, nb_twin_panes, GTK_TYPE_WIDGET)

static int measure_least(GtkWidget *panes, GtkOrientation orientation)
{
    int first = 0;
    int second = 0;

    gtk_widget_measure(gtk_widget_get_first_child(panes), orientation, -1, &first, NULL, NULL,
                       NULL);
    gtk_widget_measure(gtk_widget_get_last_child(panes), orientation, -1, &second, NULL, NULL,
                       NULL);
    return MAX(first, second);
}

/* NOLINTNEXTLINE(readability-function-size): GTK sets these parameters */
static void measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    *minimum = *natural = measure_least(widget, orientation);
}

static void place(GtkWidget *child, gboolean is_shown, GtkAllocation area)
{
    gtk_widget_set_child_visible(child, is_shown);
    if (is_shown) {
        gtk_widget_size_allocate(child, &area, -1);
    }
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    const GtkWidget *front = NB_TWIN_PANES(widget)->front;
    GtkWidget *first = gtk_widget_get_first_child(widget);
    GtkWidget *second = gtk_widget_get_last_child(widget);
    const gboolean is_wide = (width - GAP) / 2 >= measure_least(widget, GTK_ORIENTATION_HORIZONTAL);
    GtkAllocation area = {.width = width, .height = height};

    if (is_wide) {
        area.width = (width - GAP) / 2;
    }
    place(first, is_wide || front != second, area);
    area.x = width - area.width;
    place(second, is_wide || front == second, area);
}

static void dispose(GObject *object)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(object)) != NULL) {
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(object)));
    }
    G_OBJECT_CLASS(nb_twin_panes_parent_class)->dispose(object);
}

static void nb_twin_panes_class_init(NbTwinPanesClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nb_twin_panes_init(G_GNUC_UNUSED NbTwinPanes *self) {}

/* Not only a new allocation: labels resize as they are first shown, and ancestors outside the
 * layout would then be drawn with none. */
void nb_twin_panes_set_front(NbTwinPanes *self, const GtkWidget *child)
{
    self->front = child;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
