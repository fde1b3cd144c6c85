#include "gui/widgets/nb-page-layout.h"

#include "gui/widgets/nb-template.h"

/* In pixels; all but the gaps grow with the text. */
enum {
    WIDEST_COLUMN = 576,
    WIDEST_BROAD_COLUMN = 860,
    NARROWEST_COLUMN = 320,
    LOW_WINDOW = 560,
    ROW_GAP = 6,
    COLUMN_GAP = 12
};

struct _NbPageLayout {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(NbPageLayout, nb_page_layout, GTK_TYPE_WIDGET)

static int scale(GtkWidget *layout, int pixels)
{
    return (int)(pixels * nb_widget_get_text_scale(layout));
}

static gboolean is_pair(GtkWidget *layout)
{
    return gtk_widget_get_first_child(layout) != gtk_widget_get_last_child(layout);
}

static int least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int size = 0;

    gtk_widget_measure(child, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

static int least_of_both(GtkWidget *layout, GtkOrientation orientation, int for_size)
{
    const int first = least(gtk_widget_get_first_child(layout), orientation, for_size);
    const int last = least(gtk_widget_get_last_child(layout), orientation, for_size);

    return MAX(first, last);
}

static int fit_column(GtkWidget *layout, int room)
{
    const int narrowest = least_of_both(layout, GTK_ORIENTATION_HORIZONTAL, -1);
    const int widest = scale(layout, WIDEST_COLUMN);

    return MAX(narrowest, MIN(room, widest));
}

static gboolean has_room_for_two(GtkWidget *layout, int width)
{
    const int half = (width - COLUMN_GAP) / 2;

    return half >= scale(layout, NARROWEST_COLUMN) &&
           (!is_pair(layout) || half >= least_of_both(layout, GTK_ORIENTATION_HORIZONTAL, -1));
}

static int stacked_height(GtkWidget *layout, int width)
{
    const int column = fit_column(layout, width);
    const int first = least(gtk_widget_get_first_child(layout), GTK_ORIENTATION_VERTICAL, column);

    if (!is_pair(layout)) {
        return first;
    }
    return first + ROW_GAP +
           least(gtk_widget_get_last_child(layout), GTK_ORIENTATION_VERTICAL, column);
}

static int least_height(GtkWidget *layout, int width)
{
    if (is_pair(layout) && has_room_for_two(layout, width)) {
        return least_of_both(layout, GTK_ORIENTATION_VERTICAL,
                             fit_column(layout, (width - COLUMN_GAP) / 2));
    }
    return stacked_height(layout, width);
}

/* NOLINTNEXTLINE(readability-function-size): GTK sets these parameters */
static void measure(GtkWidget *layout, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = least_of_both(layout, orientation, -1);
    } else if (for_size < 0) {
        *minimum = least_height(layout, G_MAXINT);
    } else {
        *minimum = least_height(layout, for_size);
    }
    *natural = *minimum;
}

static void place(GtkWidget *child, GtkAllocation area)
{
    gtk_widget_size_allocate(child, &area, -1);
}

static GtkAllocation widen_if_broad(GtkWidget *layout, GtkAllocation area, int width)
{
    const int widest = scale(layout, WIDEST_BROAD_COLUMN);

    if (gtk_widget_has_css_class(gtk_widget_get_first_child(layout), "broad")) {
        area.width = MAX(area.width, MIN(width, widest));
        area.x = (width - area.width) / 2;
    }
    return area;
}

/* The first child takes the height that the second leaves. */
static void stack(GtkWidget *layout, int width, int height)
{
    GtkWidget *last = gtk_widget_get_last_child(layout);
    const int column = fit_column(layout, width);
    const int left = (width - column) / 2;
    int rest = height;

    if (is_pair(layout)) {
        rest -= least(last, GTK_ORIENTATION_VERTICAL, column) + ROW_GAP;
    }
    place(gtk_widget_get_first_child(layout),
          widen_if_broad(layout, (GtkAllocation){left, 0, column, rest}, width));
    if (is_pair(layout)) {
        place(last, (GtkAllocation){left, rest + ROW_GAP, column, height - rest - ROW_GAP});
    }
}

static void face(GtkWidget *layout, int width, int height)
{
    const int column = fit_column(layout, (width - COLUMN_GAP) / 2);
    const int whole = MIN(width, 2 * column + COLUMN_GAP);
    const int left = (width - whole) / 2;

    if (!is_pair(layout)) {
        place(gtk_widget_get_first_child(layout), (GtkAllocation){left, 0, whole, height});
        return;
    }
    place(gtk_widget_get_first_child(layout), (GtkAllocation){left, 0, column, height});
    place(gtk_widget_get_last_child(layout),
          (GtkAllocation){left + column + COLUMN_GAP, 0, column, height});
}

static gboolean is_in_low_window(GtkWidget *layout)
{
    return gtk_widget_get_height(GTK_WIDGET(gtk_widget_get_root(layout))) <
           scale(layout, LOW_WINDOW);
}

static void size_allocate(GtkWidget *layout, int width, int height, G_GNUC_UNUSED int baseline)
{
    if (has_room_for_two(layout, width) &&
        (is_in_low_window(layout) || stacked_height(layout, width) > height)) {
        face(layout, width, height);
    } else {
        stack(layout, width, height);
    }
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *layout)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A lone child's own size stays the same when only the window's height changes. */
static void root(GtkWidget *layout)
{
    GTK_WIDGET_CLASS(nb_page_layout_parent_class)->root(layout);
    g_signal_connect_object(gtk_widget_get_root(layout), "notify::default-height",
                            G_CALLBACK(gtk_widget_queue_allocate), layout, G_CONNECT_SWAPPED);
}

static void dispose(GObject *object)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(object)) != NULL) {
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(object)));
    }
    G_OBJECT_CLASS(nb_page_layout_parent_class)->dispose(object);
}

static void nb_page_layout_class_init(NbPageLayoutClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->get_request_mode = get_request_mode;
    widget_class->root = root;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nb_page_layout_init(G_GNUC_UNUSED NbPageLayout *self) {}
