#include "gui/pages/room/nb-field.h"

#include "gui/pages/room/nb-room-news.h"
#include "gui/widgets/nb-ballpark.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>
#include <math.h>

enum { SEATS = NB_MOST_GUESTS + 1, CROWD_STEP = 34, BASES = 4, REACH = 16, ACROSS = 2 * REACH + 1 };
enum { LAST_FEW = 3 };
enum { GRASS = 0x3a9456, INFIELD = 0x44a362, DIRT = 0xc98f56, CHALK = 0xffffff };

/* In parts of the width and the height: home, first, second, third, and home again. */
static const graphene_point_t bases[BASES + 1] = {
    {0.5F, 0.86F}, {0.84F, 0.52F}, {0.5F, 0.18F}, {0.16F, 0.52F}, {0.5F, 0.86F}};

typedef struct {
    char *title;
    double run;
    gboolean is_placed;
    graphene_point_t centre;
} Runner;

struct _NbField {
    NbCrowd parent_instance;
    Runner runners[SEATS];
    guint numbers[SEATS];
    guint count;
    gboolean is_gathered; /* all look alike, in the dugouts */
    graphene_size_t size;
    int side; /* of a runner */
};

G_DEFINE_FINAL_TYPE(NbField, nb_field, NB_TYPE_CROWD)

/* A honeycomb around a point, in runners' widths, the nearest cell first. */
static graphene_point_t cells[ACROSS * ACROSS];

static int compare_cells(const void *first, const void *second)
{
    const float a = graphene_point_distance(first, graphene_point_zero(), NULL, NULL);
    const float b = graphene_point_distance(second, graphene_point_zero(), NULL, NULL);

    return (int)(100 * a) - (int)(100 * b);
}

static void make_cells(void)
{
    for (int i = 0; i < ACROSS * ACROSS; i++) {
        const int row = i / ACROSS - REACH;

        cells[i].x = (float)(i % ACROSS - REACH) + 0.5F * (float)(row % 2);
        cells[i].y = 0.87F * (float)row;
    }
    qsort(cells, G_N_ELEMENTS(cells), sizeof *cells, compare_cells);
}

/* There is a dugout in each lower corner. */
static graphene_point_t find_goal(const NbField *self, guint number)
{
    const double run = self->runners[number].run;
    const float half = (float)self->side / 2;
    const int leg = (int)(run * BASES);
    graphene_point_t part;

    if (run >= 1 && number % 2 == 0) {
        return (graphene_point_t){self->size.width - half, self->size.height - half};
    }
    if (run >= 1) {
        return (graphene_point_t){half, self->size.height - half};
    }
    graphene_point_interpolate(&bases[leg], &bases[leg + 1], run * BASES - leg, &part);
    return (graphene_point_t){part.x * self->size.width, part.y * self->size.height};
}

static gboolean is_free(const NbField *self, graphene_point_t spot)
{
    const float side = (float)self->side;

    if (MIN(spot.x, self->size.width - spot.x) < side / 2 ||
        MIN(spot.y, self->size.height - spot.y) < side / 2) {
        return FALSE;
    }
    for (guint i = 0; i < self->count; i++) {
        const Runner *other = &self->runners[self->numbers[i]];
        const graphene_point_t gap = {other->centre.x - spot.x, other->centre.y - spot.y};

        if (other->is_placed && gap.x * gap.x + gap.y * gap.y < 0.98F * side * side) {
            return FALSE;
        }
    }
    return TRUE;
}

/* The others keep their cells meanwhile, so a runner who has not run stays, and can be followed, or
 * closes up where a nearer cell has come free. */
static void place(NbField *self, guint number)
{
    const graphene_point_t goal = find_goal(self, number);
    Runner *runner = &self->runners[number];

    runner->is_placed = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(cells) && !runner->is_placed; i++) {
        runner->centre = (graphene_point_t){goal.x + cells[i].x * (float)self->side,
                                            goal.y + cells[i].y * (float)self->side};
        runner->is_placed = is_free(self, runner->centre);
    }
}

/* The runners together take less than a third of the field. Their size changes in steps. */
static void fit(NbField *self)
{
    const graphene_size_t size = {(float)gtk_widget_get_width(GTK_WIDGET(self)),
                                  (float)gtk_widget_get_height(GTK_WIDGET(self))};
    const float least = MIN(size.width, size.height);
    const guint crowd = (self->count / CROWD_STEP + 1) * CROWD_STEP;
    const int side = (int)MIN(least / 8, sqrtf(size.width * size.height / (float)(2 * crowd + 60)));

    if (side != self->side || !graphene_size_equal(&size, &self->size)) {
        self->side = side;
        self->size = size;
        for (guint i = 0; i < SEATS; i++) {
            self->runners[i].is_placed = FALSE;
        }
    }
}

static void trace_bases(cairo_t *cr, graphene_size_t size)
{
    for (guint i = 0; i < BASES; i++) {
        cairo_line_to(cr, bases[i].x * size.width, bases[i].y * size.height);
    }
    cairo_close_path(cr);
}

static void draw_base(cairo_t *cr, double x, double y, double radius)
{
    cairo_move_to(cr, x, y + radius);
    cairo_line_to(cr, x + radius, y);
    cairo_line_to(cr, x, y - radius);
    cairo_line_to(cr, x - radius, y);
    cairo_fill(cr);
}

static void draw_grass(cairo_t *cr, graphene_size_t size)
{
    cairo_save(cr);
    cairo_scale(cr, size.width, size.height);
    cairo_move_to(cr, 0.5, 1);
    cairo_line_to(cr, 0, 0.5);
    cairo_curve_to(cr, 0.1, -0.165, 0.9, -0.165, 1, 0.5);
    nb_ballpark_set_colour(cr, GRASS, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* As shapes: its pixels would take as much memory as the rest of the room. */
static GskRenderNode *draw_ground(NbField *self)
{
    const graphene_size_t size = self->size;
    const double path = MIN(size.width, size.height) / 10;
    GskRenderNode *node = gsk_cairo_node_new(&(graphene_rect_t){.size = size});
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    draw_grass(cr, size);
    trace_bases(cr, size);
    nb_ballpark_set_colour(cr, INFIELD, 1);
    cairo_fill_preserve(cr);
    nb_ballpark_set_colour(cr, DIRT, 1);
    cairo_set_line_width(cr, path);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    cairo_arc(cr, size.width / 2, bases[1].y * size.height, path / 2, 0, 2 * G_PI);
    cairo_fill(cr);
    nb_ballpark_set_colour(cr, CHALK, 1);
    for (guint i = 0; i < BASES; i++) {
        draw_base(cr, bases[i].x * size.width, bases[i].y * size.height, 0.4 * path);
    }
    cairo_destroy(cr);
    return node;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    NbField *self = NB_FIELD(widget);

    fit(self);
    if (nb_crowd_recall(self, "ground") == NULL) {
        nb_crowd_keep(self, "ground", draw_ground(self));
    }
    gtk_snapshot_append_node(picture, nb_crowd_recall(self, "ground"));
    for (guint i = 0; i < self->count; i++) {
        const gboolean is_gold = self->runners[self->numbers[i]].run >= 1 && !self->is_gathered;

        place(self, self->numbers[i]);
        nb_crowd_put(picture, nb_crowd_get_disc(self, self->numbers[i], self->side, is_gold),
                     nb_field_find_runner(self, self->numbers[i]).origin);
    }
}

static guint count(NbCrowd *crowd)
{
    return NB_FIELD(crowd)->count;
}

static char *describe(NbCrowd *crowd, guint index)
{
    static const char *const places[BASES + 1] = {N_("on the way to first base"),
                                                  N_("past first base"), N_("past second base"),
                                                  N_("past third base"), N_("home")};
    const Runner *runner = &NB_FIELD(crowd)->runners[NB_FIELD(crowd)->numbers[index]];

    if (NB_FIELD(crowd)->is_gathered) {
        return NB_JOIN(", ", runner->title, _("in the dugout"));
    }
    return NB_JOIN(", ", runner->title, _(places[(int)(runner->run * BASES)]));
}

static void clear_titles(NbField *self)
{
    for (guint i = 0; i < self->count; i++) {
        g_clear_pointer(&self->runners[self->numbers[i]].title, g_free);
    }
}

static void finalize(GObject *object)
{
    clear_titles(NB_FIELD(object));
    G_OBJECT_CLASS(nb_field_parent_class)->finalize(object);
}

static void nb_field_class_init(NbFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    NB_CROWD_CLASS(klass)->count = count;
    NB_CROWD_CLASS(klass)->describe = describe;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "field");
    make_cells();
}

static void nb_field_init(NbField *self)
{
    nb_crowd_set_title(self, _("Runners"));
}

static double find_run(const NbField *self, const NbEntry *entry)
{
    if (self->is_gathered) {
        return 1;
    }
    return nb_entry_get_run(entry);
}

/* The last few would run on with the whole class watching. Everyone is placed anew, by number, or
 * the order of the seats would tell who they are. */
static void gather_near_the_end(NbField *self, guint home, guint count)
{
    const guint out = count - home;
    const gboolean is_gathered = out <= LAST_FEW && out < home;

    if (is_gathered != self->is_gathered) {
        self->is_gathered = is_gathered;
        self->side = 0;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void show_runner(NbField *self, guint index, const NbEntry *entry)
{
    const guint number = nb_entry_get_guest(entry)->number;
    const double run = find_run(self, entry);
    Runner *runner = &self->runners[number];

    if (index >= self->count || self->numbers[index] != number || fabs(run - runner->run) > 0) {
        runner->is_placed = FALSE;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    self->numbers[index] = number;
    runner->run = run;
    runner->title = nb_guest_dup_title(nb_entry_get_guest(entry));
}

void nb_field_show(NbField *self, const NbRound *round)
{
    g_autoptr(GPtrArray) entries = nb_round_list_entries(round);

    clear_titles(self);
    gather_near_the_end(self, nb_round_count_home(round), entries->len);
    for (guint i = 0; i < entries->len; i++) {
        show_runner(self, i, g_ptr_array_index(entries, i));
    }
    if (self->count != entries->len) {
        self->count = entries->len;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

graphene_rect_t nb_field_find_runner(const NbField *self, guint number)
{
    const graphene_point_t centre = self->runners[number].centre;
    const float side = (float)self->side;

    return GRAPHENE_RECT_INIT(centre.x - side / 2, centre.y - side / 2, side, side);
}
