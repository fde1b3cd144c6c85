#include "gui/widgets/nb-zoom.h"

#include "core/nb-signal.h"
#include "gui/widgets/nb-template.h"

/* In em: the room that one pane and two panes are designed for, and where the shapes begin. */
static const graphene_size_t one_pane = {31.5F, 46};
static const graphene_size_t two_panes = {59, 33.5F};
enum { WIDE_FROM = 50, NARROW_BELOW = 31, LOW_BELOW = 41, LOW_AND_WIDE_BELOW = 33, TALL_FROM = 43 };
enum { WHOLE_DIALOG_HEIGHT = 44 };
static const double least_wide_aspect = 1.15;

typedef struct {
    int width;
    int height;
    double desktop_pixels;
} Room;

struct _NbZoom {
    GtkWidget parent_instance;
    GtkCssProvider *sheet;
    Room room;
    NbShape shape;
    gboolean is_restyling;
    int font_pixels; /* 0 at the desktop's own size */
    int whole_pixels;
};

G_DEFINE_FINAL_TYPE(NbZoom, nb_zoom, GTK_TYPE_WIDGET)

static guint reshaped_signal;

static double read_desktop_pixels(GtkWidget *widget)
{
    const double points_per_inch = 72;
    const int usual_dpi = 96 * PANGO_SCALE;
    g_autofree char *name = NULL;
    g_autoptr(PangoFontDescription) font = NULL;
    double size = 0;
    int dpi = 0;

    g_object_get(gtk_widget_get_settings(widget), "gtk-font-name", &name, "gtk-xft-dpi", &dpi,
                 NULL);
    font = pango_font_description_from_string(name);
    size = pango_units_to_double(pango_font_description_get_size(font));
    if (pango_font_description_get_size_is_absolute(font)) {
        return size;
    }
    if (dpi <= 0) {
        dpi = usual_dpi;
    }
    return size * pango_units_to_double(dpi) / points_per_inch;
}

static int fit_font(graphene_size_t design, int width, int height)
{
    return (int)MIN((float)width / design.width, (float)height / design.height);
}

static void set_font(NbZoom *self, int pixels, int whole_pixels)
{
    g_autoptr(GString) css = g_string_new(NULL);

    if (pixels > 0) {
        g_string_printf(
            css, "window.zoomed { font-size: %dpx; } window.zoomed.whole { font-size: %dpx; }",
            pixels, whole_pixels);
    }
    if (pixels != self->font_pixels || whole_pixels != self->whole_pixels) {
        self->font_pixels = pixels;
        self->whole_pixels = whole_pixels;
        gtk_css_provider_load_from_data(self->sheet, css->str, -1);
        self->is_restyling = gtk_widget_get_mapped(GTK_WIDGET(self));
    }
}

static void set_shape(NbZoom *self, NbShape shape)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));

    if (memcmp(&shape, &self->shape, sizeof shape) != 0) {
        self->shape = shape;
        self->is_restyling = gtk_widget_get_mapped(GTK_WIDGET(self));
        nb_widget_set_css_class(window, "wide", shape.is_wide);
        nb_widget_set_css_class(window, "narrow", shape.is_narrow);
        nb_widget_set_css_class(window, "low", shape.is_low);
        nb_widget_set_css_class(window, "tall", shape.is_tall);
        g_signal_emit(self, reshaped_signal, 0);
    }
}

double nb_zoom_find_em(GtkWidget *widget, int width, int height)
{
    const double desktop = read_desktop_pixels(widget);
    const int pixels = MAX(fit_font(one_pane, width, height), fit_font(two_panes, width, height));

    return MAX(desktop, pixels);
}

void nb_zoom_fit(NbZoom *self, int width, int height)
{
    const double em = nb_zoom_find_em(GTK_WIDGET(self), width, height);
    const double desktop = read_desktop_pixels(GTK_WIDGET(self));
    const gboolean is_wide = width >= WIDE_FROM * em && width >= least_wide_aspect * height;
    const gboolean is_low =
        height < LOW_AND_WIDE_BELOW * em || (!is_wide && height < LOW_BELOW * em);

    if (em > desktop) {
        set_font(self, (int)em, CLAMP(height / WHOLE_DIALOG_HEIGHT, (int)desktop + 1, (int)em));
    } else {
        set_font(self, 0, 0);
    }
    set_shape(self, (NbShape){is_wide, width < NARROW_BELOW * em, is_low,
                              is_wide && height >= TALL_FROM * em});
}

/* A new style takes a frame to reach every size, and the old sizes must not widen the window. */
static gboolean refit_cb(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                         G_GNUC_UNUSED gpointer data)
{
    NbZoom *self = NB_ZOOM(widget);
    const gboolean was_restyling = self->is_restyling;

    self->is_restyling = FALSE;
    nb_zoom_fit(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    if (self->is_restyling != was_restyling) {
        gtk_widget_queue_resize(widget);
    }
    return self->is_restyling;
}

/* At the start of the next frame: GTK brings styles up to date only then, and not for a layout. */
static void refit_if_changed(NbZoom *self, Room room)
{
    if (room.width != self->room.width || room.height != self->room.height ||
        room.desktop_pixels != self->room.desktop_pixels) {
        self->room = room;
        gtk_widget_add_tick_callback(GTK_WIDGET(self), refit_cb, NULL, NULL);
    }
}

static int measure_least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int size = 0;

    gtk_widget_measure(child, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

/* Only the narrow shape has a least size: any other gives way to a smaller one. */
/* NOLINTNEXTLINE(readability-function-size): GTK sets these parameters */
static void measure(GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size,
                    int *minimum, int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    *natural = measure_least(gtk_widget_get_first_child(widget), orientation, -1);
    if (NB_ZOOM(widget)->shape.is_narrow && !NB_ZOOM(widget)->is_restyling) {
        *minimum = *natural;
    }
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    const int least_width = measure_least(child, GTK_ORIENTATION_HORIZONTAL, -1);
    const int least_height =
        measure_least(child, GTK_ORIENTATION_VERTICAL, MAX(width, least_width));

    gtk_widget_allocate(child, MAX(width, least_width), MAX(height, least_height), baseline, NULL);
    refit_if_changed(NB_ZOOM(widget), (Room){width, height, read_desktop_pixels(widget)});
}

static void dispose(GObject *object)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object));

    g_clear_pointer(&child, gtk_widget_unparent);
    G_OBJECT_CLASS(nb_zoom_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    gtk_style_context_remove_provider_for_display(gdk_display_get_default(),
                                                  GTK_STYLE_PROVIDER(NB_ZOOM(object)->sheet));
    g_object_unref(NB_ZOOM(object)->sheet);
    G_OBJECT_CLASS(nb_zoom_parent_class)->finalize(object);
}

static void nb_zoom_class_init(NbZoomClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    reshaped_signal = nb_signal_new(NB_TYPE_ZOOM, "reshaped", G_TYPE_NONE);
}

static void nb_zoom_init(NbZoom *self)
{
    self->sheet = gtk_css_provider_new();
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(self->sheet),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

NbShape nb_zoom_get_shape(gpointer widget)
{
    const NbZoom *self = NB_ZOOM(gtk_widget_get_ancestor(widget, NB_TYPE_ZOOM));

    if (self == NULL) {
        return (NbShape){0};
    }
    return self->shape;
}

static void rooted_cb(GtkWidget *widget, G_GNUC_UNUSED const GParamSpec *property,
                      void (*changed)(GtkWidget *widget))
{
    GtkWidget *zoom = gtk_widget_get_ancestor(widget, NB_TYPE_ZOOM);

    if (zoom != NULL && gtk_widget_get_root(widget) != NULL) {
        g_signal_connect_object(zoom, "reshaped", G_CALLBACK(changed), widget, G_CONNECT_SWAPPED);
        changed(widget);
    }
}

void nb_zoom_watch(gpointer widget, GCallback changed)
{
    g_signal_connect(widget, "notify::root", G_CALLBACK(rooted_cb), changed);
}
