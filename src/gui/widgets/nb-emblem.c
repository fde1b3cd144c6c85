#include "gui/widgets/nb-emblem.h"

#include "core/nb-properties.h"
#include "gui/widgets/nb-ballpark.h"

enum {
    INK = 0x1f2622,
    WHITE = 0xffffff,
    CREAM = 0xfff3dc,
    PINK = 0xf9a8b8,
    ORANGE = 0xf58a2e,
    RED = 0xd6333a,
    BLUE = 0x1b6acb,
    GREEN = 0x11683c,
    GREY = 0xc9cec6,
    BROWN = 0x9a6238,
};

typedef enum { END, OVAL, DOME, PEAK, BLOCK, CURVE } Form;
typedef enum { PLAIN, EDGED } Finish;

/* In hundredths of the side, from the middle. A part off the middle has a twin on the other side.
 */
typedef struct {
    Form form;
    Finish finish;
    guint colour;
    gint8 x;
    gint8 y;
    gint8 half_width;
    gint8 half_height;
    gint8 tilt; /* in degrees */
} Part;

enum { MOST_PARTS = 12 };

/* clang-format off */
#define FIELD(colour) {OVAL, EDGED, colour, 0, 0, 46, 46, 0}
#define HEAD(colour) {OVAL, EDGED, colour, 0, 10, 31, 27, 0}
#define EYES {OVAL, PLAIN, INK, 13, 7, 4, 4, 0}
#define NOSE {OVAL, PLAIN, INK, 0, 17, 5, 3, 0}, {CURVE, PLAIN, INK, 4, 21, 4, 4, 0}
#define CAP(colour) {DOME, EDGED, colour, 0, -9, 19, 17, 0}, {OVAL, EDGED, colour, 0, -8, 23, 4, 0}, \
    {OVAL, PLAIN, WHITE, 0, -18, 3, 3, 0}
#define CUP(colour) {OVAL, EDGED, colour, 22, -15, 11, 12, 0}, {OVAL, EDGED, CREAM, 22, -15, 5, 6, 0}, \
    {BLOCK, EDGED, colour, 0, 14, 4, 10, 0}, {DOME, EDGED, colour, 0, -29, 22, -39, 0}, \
    {BLOCK, EDGED, BROWN, 0, 28, 17, 6, 0}

static const Part figures[][MOST_PARTS] = {
    [NB_LEVEL_CHICK] = {FIELD(0x9fdcf7), {OVAL, EDGED, NB_GOLD, 31, 20, 6, 11, 40}, HEAD(0xffe14d), EYES,
        {OVAL, PLAIN, PINK, 20, 17, 5, 4, 0}, {PEAK, EDGED, ORANGE, 0, 18, 7, -5, 0}, CAP(RED)},
    [NB_LEVEL_ROOKIE] = {FIELD(0xc9b5f2), {OVAL, EDGED, WHITE, 19, -23, 9, 24, 14},
        {OVAL, PLAIN, PINK, 20, -26, 4, 15, 14}, HEAD(WHITE), EYES, {BLOCK, EDGED, WHITE, 0, 28, 3, 3, 0},
        NOSE, CAP(BLUE)},
    [NB_LEVEL_PIG] = {FIELD(0xa8e6c1), {PEAK, EDGED, 0xf288a0, 27, -14, 12, 12, 42}, HEAD(0xfbc0cb), EYES,
        {OVAL, EDGED, 0xf288a0, 0, 21, 12, 8, 0}, {OVAL, PLAIN, INK, 4, 21, 2, 3, 0}, CAP(GREEN)},
    [NB_LEVEL_FROG] = {FIELD(0xffe9a3), {OVAL, EDGED, 0x6cc551, 0, 13, 35, 24, 0}, CAP(ORANGE),
        {OVAL, EDGED, 0x6cc551, 22, -5, 13, 13, 0}, {OVAL, PLAIN, WHITE, 22, -5, 8, 8, 0},
        {OVAL, PLAIN, INK, 21, -4, 4, 4, 0}, {CURVE, PLAIN, INK, 0, 17, 18, 9, 0}},
    [NB_LEVEL_FOX] = {FIELD(0xbfe3ff), {PEAK, EDGED, ORANGE, 25, -19, 13, 17, 24},
        {PEAK, PLAIN, INK, 26, -21, 6, 9, 24}, HEAD(ORANGE), {OVAL, PLAIN, WHITE, 12, 22, 16, 10, -32}, EYES,
        NOSE, CAP(GREEN)},
    [NB_LEVEL_PANDA] = {FIELD(0xc5ec9a), {OVAL, EDGED, INK, 26, -13, 10, 10, 0}, HEAD(WHITE),
        {OVAL, PLAIN, INK, 14, 9, 8, 10, -30}, {CURVE, PLAIN, WHITE, 14, 7, 4, 3, 0}, NOSE, CAP(RED)},
    [NB_LEVEL_BEAR] = {FIELD(0xffd2a8), {OVAL, EDGED, BROWN, 26, -13, 11, 11, 0},
        {OVAL, PLAIN, CREAM, 27, -14, 5, 5, 0}, HEAD(0xb07445), {OVAL, PLAIN, CREAM, 0, 22, 13, 11, 0}, EYES,
        NOSE, CAP(BLUE)},
    [NB_LEVEL_REGULAR] = {FIELD(0xffc4c0), HEAD(CREAM), {OVAL, EDGED, BROWN, 31, 7, 9, 19, -16}, EYES,
        {OVAL, EDGED, PINK, 0, 28, 4, 5, 0}, NOSE, CAP(0x0e7c7b)},
    [NB_LEVEL_ACE] = {FIELD(0x33478f), {PEAK, EDGED, 0xa58bd0, 26, -15, 10, 14, 34}, HEAD(0xa58bd0),
        {OVAL, EDGED, WHITE, 13, 10, 12, 12, 0}, {OVAL, PLAIN, NB_GOLD, 13, 10, 8, 8, 0},
        {OVAL, PLAIN, INK, 13, 10, 5, 5, 0}, {PEAK, EDGED, ORANGE, 0, 24, 5, -6, 0}, CAP(NB_GOLD)},
    [NB_FIGURE_TROPHY] = {FIELD(CREAM), CUP(NB_GOLD), {OVAL, EDGED, WHITE, 0, -13, 9, 9, 0},
        {CURVE, PLAIN, RED, 8, -13, 6, 4, 90}},
    [NB_FIGURE_TROPHY_TO_WIN] = {FIELD(CREAM), CUP(GREY)},
    [NB_FIGURE_BASE] = {{BLOCK, EDGED, WHITE, 0, 0, 32, 32, 45}},
    [NB_FIGURE_DISC] = {FIELD(CREAM)},
    [NB_FIGURE_MARKER] = {{PEAK, EDGED, RED, 0, 20, 27, -25, 0}, {OVAL, EDGED, RED, 0, -14, 31, 31, 0},
        {OVAL, PLAIN, WHITE, 0, -14, 20, 20, 0}, {CURVE, PLAIN, RED, 17, -14, 13, 9, 90}},
};
/* clang-format on */

static const double edge_width = 2.6;

struct _NbEmblem {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(NbEmblem, nb_emblem, GTK_TYPE_WIDGET)

/* In a square from -1 to 1. */
static void trace_form(cairo_t *cr, Form form)
{
    if (form == BLOCK) {
        cairo_rectangle(cr, -1, -1, 2, 2);
    } else if (form == PEAK) {
        cairo_move_to(cr, -1, 1);
        cairo_line_to(cr, 0, -1);
        cairo_line_to(cr, 1, 1);
    } else if (form == CURVE) {
        cairo_arc(cr, 0, 0, 1, 0, G_PI);
    } else if (form == DOME) {
        cairo_arc(cr, 0, 0, 1, G_PI, 2 * G_PI);
    } else {
        cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    }
}

static void trace_part(cairo_t *cr, const Part *part, int side)
{
    cairo_save(cr);
    cairo_scale(cr, side, 1);
    cairo_translate(cr, part->x, part->y);
    cairo_rotate(cr, part->tilt * G_PI / 180);
    cairo_scale(cr, part->half_width, part->half_height);
    cairo_new_sub_path(cr);
    trace_form(cr, part->form);
    if (part->form != CURVE) {
        cairo_close_path(cr);
    }
    cairo_restore(cr);
}

static void trace_twins(cairo_t *cr, const Part *part)
{
    trace_part(cr, part, 1);
    if (part->x != 0) {
        trace_part(cr, part, -1);
    }
}

/* Twins wind opposite ways, so each is filled by itself. */
static void paint_part(cairo_t *cr, const Part *part, int side)
{
    trace_part(cr, part, side);
    nb_ballpark_set_colour(cr, part->colour, 1);
    if (part->form != CURVE) {
        cairo_fill_preserve(cr);
    }
    if (part->finish == EDGED) {
        nb_ballpark_set_colour(cr, INK, 1);
    }
    if (part->finish == EDGED || part->form == CURVE) {
        cairo_stroke(cr);
    }
    cairo_new_path(cr);
}

static void draw_halo(cairo_t *cr, const Part *parts)
{
    for (guint i = 0; i < MOST_PARTS && parts[i].form != END; i++) {
        trace_twins(cr, &parts[i]);
    }
    nb_ballpark_set_colour(cr, WHITE, 1);
    cairo_set_line_width(cr, 3 * edge_width);
    cairo_stroke(cr);
}

void nb_emblem_draw(cairo_t *cr, guint figure, double x, double y, double side)
{
    const Part *parts = figures[figure];

    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, side / 100, side / 100);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    draw_halo(cr, parts);
    cairo_set_line_width(cr, edge_width);
    for (guint i = 0; i < MOST_PARTS && parts[i].form != END; i++) {
        paint_part(cr, &parts[i], 1);
        if (parts[i].x != 0) {
            paint_part(cr, &parts[i], -1);
        }
    }
    cairo_restore(cr);
}

static void snapshot_icon(GtkWidget *self, GtkSnapshot *picture, const char *name, int side)
{
    const GdkRGBA board = {0.08F, 0.21F, 0.16F, 1};
    const int x = (gtk_widget_get_width(self) - side) / 2;
    const int y = (gtk_widget_get_height(self) - side) / 2;
    g_autoptr(GtkIconPaintable) icon = gtk_icon_theme_lookup_icon(
        gtk_icon_theme_get_for_display(gtk_widget_get_display(self)), name, NULL, side,
        gtk_widget_get_scale_factor(self), GTK_TEXT_DIR_LTR, 0);

    gtk_snapshot_translate(picture, &GRAPHENE_POINT_INIT((float)x, (float)y));
    gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), picture, side, side,
                                             (const GdkRGBA[]){board, board, board, board}, 4);
}

static void snapshot(GtkWidget *self, GtkSnapshot *picture)
{
    const int width = gtk_widget_get_width(self);
    const int height = gtk_widget_get_height(self);
    const int side = MIN(width, height);
    cairo_t *cr =
        gtk_snapshot_append_cairo(picture, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));

    if (side > 0) {
        nb_emblem_draw(cr, nb_property_get_number(self, "figure"), width / 2.0, height / 2.0, side);
    }
    cairo_destroy(cr);
    if (side > 0 && nb_property_get_text(self, "icon") != NULL) {
        snapshot_icon(self, picture, nb_property_get_text(self, "icon"), side * 2 / 5 + 1);
    }
}

static void nb_emblem_class_init(NbEmblemClass *klass)
{
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    NB_INSTALL_PROPERTIES(klass, {"figure", G_TYPE_UINT}, {"icon", G_TYPE_STRING});
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "emblem");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void nb_emblem_init(NbEmblem *self)
{
    g_signal_connect(self, "notify::figure", G_CALLBACK(gtk_widget_queue_draw), NULL);
    g_signal_connect(self, "notify::icon", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
