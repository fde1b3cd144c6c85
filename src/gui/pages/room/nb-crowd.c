#include "gui/pages/room/nb-crowd.h"

#include "core/nb-player.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-keys.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { MOST_KEPT = 500 };

typedef struct {
    GHashTable *nodes;
    int width;
    int height;
    int read; /* the last guest that was, from 1 */
} NbCrowdPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NbCrowd, nb_crowd, GTK_TYPE_WIDGET)

static NbCrowdPrivate *private_of(gpointer self)
{
    return nb_crowd_get_instance_private(self);
}

static gboolean key_pressed_cb(NbCrowd *self, guint keyval)
{
    const int count = (int)NB_CROWD_GET_CLASS(self)->count(self);
    const int wanted = private_of(self)->read + nb_key_find_step(keyval);
    g_autofree char *words = NULL;

    if (nb_key_find_step(keyval) == 0 || count == 0) {
        return GDK_EVENT_PROPAGATE;
    }
    private_of(self)->read = MIN(MAX(wanted, 1), count);
    words = NB_CROWD_GET_CLASS(self)->describe(self, (guint)private_of(self)->read - 1);
    nb_announce(GTK_WIDGET(self), words);
    return GDK_EVENT_STOP;
}

static void focus_moved_cb(NbCrowd *self)
{
    private_of(self)->read = 0;
}

static void forget_cb(NbCrowd *self)
{
    g_hash_table_remove_all(private_of(self)->nodes);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    NbCrowdPrivate *own = private_of(widget);

    if (width != own->width || height != own->height) {
        own->width = width;
        own->height = height;
        forget_cb(NB_CROWD(widget));
    }
}

static void finalize(GObject *object)
{
    g_hash_table_unref(private_of(object)->nodes);
    G_OBJECT_CLASS(nb_crowd_parent_class)->finalize(object);
}

static void nb_crowd_class_init(NbCrowdClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void nb_crowd_init(NbCrowd *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    private_of(self)->nodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                    (GDestroyNotify)gsk_render_node_unref);
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "readable");
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed_cb), self);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(focus_moved_cb), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(forget_cb), NULL);
}

void nb_crowd_set_title(gpointer self, const char *title)
{
    g_autofree char *name = NB_JOIN(". ", title, _("Up and Down read each guest."));

    nb_set_accessible_name(self, name);
}

GskRenderNode *nb_crowd_recall(gpointer self, const char *key)
{
    return g_hash_table_lookup(private_of(self)->nodes, key);
}

GskRenderNode *nb_crowd_keep(gpointer self, const char *key, GskRenderNode *node)
{
    if (g_hash_table_size(private_of(self)->nodes) >= MOST_KEPT) {
        forget_cb(self);
    }
    g_hash_table_insert(private_of(self)->nodes, g_strdup(key), node);
    return node;
}

static cairo_t *begin_picture(NbCrowd *self, int side)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    cairo_surface_t *pixels =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side * scale, side * scale);
    cairo_t *cr = NULL;

    cairo_surface_set_device_scale(pixels, scale, scale);
    cr = cairo_create(pixels);
    cairo_surface_destroy(pixels);
    return cr;
}

/* Takes @cr. Not a texture, which GTK's cairo renderer copies whole for every frame. */
static GskRenderNode *end_picture(cairo_t *cr, int side)
{
    GskRenderNode *node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, (float)side, (float)side));
    cairo_t *recorder = gsk_cairo_node_get_draw_context(node);

    cairo_set_source_surface(recorder, cairo_get_target(cr), 0, 0);
    cairo_paint(recorder);
    cairo_destroy(recorder);
    cairo_destroy(cr);
    return node;
}

void nb_crowd_put(GtkSnapshot *picture, GskRenderNode *node, graphene_point_t corner)
{
    gtk_snapshot_save(picture);
    gtk_snapshot_translate(picture,
                           &GRAPHENE_POINT_INIT((float)(int)corner.x, (float)(int)corner.y));
    gtk_snapshot_append_node(picture, node);
    gtk_snapshot_restore(picture);
}

PangoLayout *nb_crowd_new_text(gpointer self, const char *text, double pixels)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(self, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();

    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_font_description_set_absolute_size(font, MAX((int)pixels, 1) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_auto_dir(layout, FALSE);
    return layout;
}

GdkRGBA nb_crowd_find_colour(gpointer self, const char *name)
{
    g_autofree char *full = g_strconcat(name, "_color", NULL);
    GdkRGBA colour = {0};

    gtk_style_context_lookup_color(gtk_widget_get_style_context(self), full, &colour);
    return colour;
}

static void set_colour(NbCrowd *self, cairo_t *cr, const char *name)
{
    const GdkRGBA colour = nb_crowd_find_colour(self, name);

    gdk_cairo_set_source_rgba(cr, &colour);
}

static void draw_number(NbCrowd *self, cairo_t *cr, guint number, int side)
{
    g_autofree char *text = g_strdup_printf("%u", number);
    g_autoptr(PangoLayout) layout = nb_crowd_new_text(self, text, 0.56 * side);
    PangoRectangle ink;

    if (number == NB_HOST_NUMBER) {
        pango_layout_set_text(layout, "♦", -1);
    }
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_move_to(cr, (side - ink.width) / 2.0 - ink.x, (side - ink.height) / 2.0 - ink.y);
    pango_cairo_show_layout(cr, layout);
}

static GskRenderNode *draw_disc(NbCrowd *self, guint number, int side, gboolean is_home)
{
    g_autofree char *shirt = g_strconcat(
        nb_colour_get_name(nb_guest_get_colour(&(NbGuest){.number = number})), "_shirt", NULL);
    const char *const grounds[] = {[FALSE] = shirt, [TRUE] = "lamp"};
    const char *const inks[] = {[FALSE] = "board_fg", [TRUE] = "tile"};
    cairo_t *cr = begin_picture(self, side);

    cairo_arc(cr, side / 2.0, side / 2.0, 0.46 * side, 0, 2 * G_PI);
    set_colour(self, cr, grounds[is_home]);
    cairo_fill_preserve(cr);
    set_colour(self, cr, inks[is_home]);
    cairo_set_line_width(cr, 0.05 * side);
    cairo_stroke(cr);
    draw_number(self, cr, number, side);
    return end_picture(cr, side);
}

GskRenderNode *nb_crowd_get_disc(gpointer self, guint number, int side, gboolean is_home)
{
    g_autofree char *key = g_strdup_printf("disc %u %d %d", number, side, is_home);

    if (nb_crowd_recall(self, key) == NULL) {
        nb_crowd_keep(self, key, draw_disc(self, number, side, is_home));
    }
    return nb_crowd_recall(self, key);
}
