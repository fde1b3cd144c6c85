#include "gui/pages/room/nb-guest-list.h"

#include "gui/widgets/nb-template.h"
#include "modes/nb-stars.h"
#include "modes/room/nb-room-words.h"

#include <glib/gi18n.h>

/* The widths of a row, in its heights; and the bounds of that, in pixels at the usual text size. */
enum { NAME_WIDTH = 4, RANKED_WIDTH = 9, LEAST_HEIGHT = 21, MOST_HEIGHT = 40 };
enum { PODIUM = 3 };

typedef struct {
    guint number;
    guint place; /* 0: it has no figures */
    guint stars;
    guint attempts;
    gboolean is_pending;
    char *name;
    char *title;
} Line;

typedef struct {
    int height; /* of a row */
    guint rows;
    guint columns;
    gboolean has_rest;
} Grid;

struct _NbGuestList {
    NbCrowd parent_instance;
    GArray *lines;
    guint rows; /* how many of the lines would like one */
    int row_width;
    gboolean shows_rest;
    char *summary; /* of all that is drawn */
};

G_DEFINE_FINAL_TYPE(NbGuestList, nb_guest_list, NB_TYPE_CROWD)

static guint divide_up(guint count, guint by)
{
    return (count + by - 1) / by;
}

static guint count_across(NbGuestList *self, int width)
{
    return (guint)MAX(gtk_widget_get_width(GTK_WIDGET(self)) / width, 1);
}

static gboolean fits(NbGuestList *self, Grid grid)
{
    guint lines = divide_up(grid.rows, grid.columns);

    if (grid.has_rest) {
        lines += divide_up(self->lines->len - grid.rows, count_across(self, grid.height));
    }
    return (int)lines * grid.height <= gtk_widget_get_height(GTK_WIDGET(self));
}

/* In steps, so that few sizes are ever drawn. */
static Grid shrink(NbGuestList *self)
{
    const double scale = nb_widget_get_text_scale(GTK_WIDGET(self));
    const int widest = gtk_widget_get_width(GTK_WIDGET(self)) / self->row_width;
    Grid grid = {MAX(MIN((int)(MOST_HEIGHT * scale), widest), 1), self->rows, 1, self->shows_rest};

    grid.columns = count_across(self, grid.height * self->row_width);
    while (!fits(self, grid) && grid.height * 0.85 >= LEAST_HEIGHT * scale) {
        grid.height = (int)(grid.height * 0.85);
        grid.columns = count_across(self, grid.height * self->row_width);
    }
    return grid;
}

/* The first places come before the numbers of all the others. */
static Grid find_grid(NbGuestList *self)
{
    Grid grid = shrink(self);
    Grid least = grid;

    least.rows = MIN(grid.rows, PODIUM);
    grid.has_rest &= fits(self, least);
    while (grid.rows > 0 && !fits(self, grid)) {
        grid.rows--;
    }
    return grid;
}

typedef struct {
    NbGuestList *list;
    GtkSnapshot *picture;
    float height;
} Pen;

typedef struct {
    float left; /* in heights of the row */
    float width;
    PangoAlignment alignment;
    const char *colour;
} Cell;

static void write_cell(Pen pen, Cell cell, const char *text)
{
    g_autoptr(PangoLayout) layout = nb_crowd_new_text(pen.list, text, 0.56 * pen.height);
    const GdkRGBA colour = nb_crowd_find_colour(pen.list, cell.colour);
    graphene_point_t corner = {(float)(int)(cell.left * pen.height), 0};

    pango_layout_set_width(layout, (int)(cell.width * pen.height) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, cell.alignment);
    corner.y =
        (float)(int)(0.68 * pen.height - pango_units_to_double(pango_layout_get_baseline(layout)));
    gtk_snapshot_save(pen.picture);
    gtk_snapshot_translate(pen.picture, &corner);
    gtk_snapshot_append_layout(pen.picture, layout, &colour);
    gtk_snapshot_restore(pen.picture);
}

static char *dup_stars(const Line *line)
{
    static const char *const few[NB_STAR_COUNT + 1] = {"", "★", "★★", "★★★"};
    static const char *const ends[] = {[FALSE] = "", [TRUE] = "…"};

    if (line->stars + (guint)line->is_pending <= NB_STAR_COUNT) {
        return g_strconcat(few[line->stars], ends[line->is_pending], NULL);
    }
    return g_strdup_printf("★%u%s", line->stars, ends[line->is_pending]);
}

static char *dup_attempts(const Line *line)
{
    return g_strdup_printf(ngettext("%u try", "%u tries", line->attempts), line->attempts);
}

static void write_figures(Pen pen, const Line *line, float width)
{
    g_autofree char *place = g_strdup_printf("%u", line->place);
    g_autofree char *stars = dup_stars(line);
    g_autofree char *attempts = dup_attempts(line);

    write_cell(pen, (Cell){0, 0.9F, PANGO_ALIGN_CENTER, "lamp"}, place);
    write_cell(pen, (Cell){2, width - 6.1F, PANGO_ALIGN_LEFT, "board_fg"}, line->name);
    write_cell(pen, (Cell){width - 4.6F, 2.4F, PANGO_ALIGN_RIGHT, "board_fg"}, attempts);
    write_cell(pen, (Cell){width - 2, 2, PANGO_ALIGN_LEFT, "lamp"}, stars);
}

static GskRenderNode *draw_row(NbGuestList *self, const Line *line, Grid grid)
{
    const Pen pen = {self, gtk_snapshot_new(), (float)grid.height};
    const float width =
        (float)gtk_widget_get_width(GTK_WIDGET(self)) / (float)grid.columns / pen.height;
    graphene_point_t disc = {0};

    if (line->place == 0) {
        write_cell(pen, (Cell){1.05F, width - 1.1F, PANGO_ALIGN_LEFT, "board_fg"}, line->name);
    } else {
        write_figures(pen, line, width);
        disc.x = 0.95F * pen.height;
    }
    nb_crowd_put(pen.picture, nb_crowd_get_disc(self, line->number, grid.height * 15 / 16, FALSE),
                 disc);
    return gtk_snapshot_free_to_node(pen.picture);
}

static char *dup_key(const Line *line)
{
    return g_strdup_printf("%u %u %u %u %d %s\n", line->number, line->place, line->stars,
                           line->attempts, line->is_pending, line->name);
}

static GskRenderNode *get_row(NbGuestList *self, const Line *line, Grid grid)
{
    g_autofree char *what = dup_key(line);
    g_autofree char *key = g_strdup_printf("%d %u %s", grid.height, grid.columns, what);

    if (nb_crowd_recall(self, key) == NULL) {
        nb_crowd_keep(self, key, draw_row(self, line, grid));
    }
    return nb_crowd_recall(self, key);
}

static void put_rest(NbGuestList *self, GtkSnapshot *picture, Grid grid)
{
    const guint across = count_across(self, grid.height);
    const guint top = divide_up(grid.rows, grid.columns);

    for (guint i = 0; grid.rows + i < self->lines->len; i++) {
        const guint number = g_array_index(self->lines, Line, grid.rows + i).number;
        const guint row = top + i / across;

        nb_crowd_put(picture, nb_crowd_get_disc(self, number, grid.height * 15 / 16, FALSE),
                     (graphene_point_t){(float)(i % across) * (float)grid.height,
                                        (float)row * (float)grid.height});
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *picture)
{
    NbGuestList *self = NB_GUEST_LIST(widget);
    const Grid grid = find_grid(self);
    const guint down = divide_up(grid.rows, grid.columns);
    const float width = (float)gtk_widget_get_width(widget) / (float)grid.columns;

    for (guint i = 0; i < grid.rows; i++) {
        const guint column = i / down;

        nb_crowd_put(
            picture, get_row(self, &g_array_index(self->lines, Line, i), grid),
            (graphene_point_t){(float)column * width, (float)(i % down) * (float)grid.height});
    }
    if (grid.has_rest) {
        put_rest(self, picture, grid);
    }
}

static guint count(NbCrowd *crowd)
{
    return NB_GUEST_LIST(crowd)->lines->len;
}

static char *describe(NbCrowd *crowd, guint index)
{
    const Line *line = &g_array_index(NB_GUEST_LIST(crowd)->lines, Line, index);
    const char *const waits[] = {[FALSE] = NULL, [TRUE] = _("The coach is thinking…")};
    g_autofree char *place = nb_place_describe(line->place);
    g_autofree char *stars =
        g_strdup_printf(ngettext("%u star", "%u stars", line->stars), line->stars);
    g_autofree char *attempts = dup_attempts(line);

    if (line->place == 0) {
        return g_strdup(line->title);
    }
    return NB_JOIN(", ", place, line->title, stars, attempts, waits[line->is_pending]);
}

static void clear_line(gpointer line)
{
    g_free(((Line *)line)->name);
    g_free(((Line *)line)->title);
}

static void finalize(GObject *object)
{
    g_array_unref(NB_GUEST_LIST(object)->lines);
    g_free(NB_GUEST_LIST(object)->summary);
    G_OBJECT_CLASS(nb_guest_list_parent_class)->finalize(object);
}

static void nb_guest_list_class_init(NbGuestListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    NB_CROWD_CLASS(klass)->count = count;
    NB_CROWD_CLASS(klass)->describe = describe;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "guests");
}

static void nb_guest_list_init(NbGuestList *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    self->row_width = NAME_WIDTH;
    g_array_set_clear_func(self->lines, clear_line);
}

static void add_line(NbGuestList *self, const NbGuest *guest, Line line)
{
    line.number = guest->number;
    line.name = g_strdup(nb_guest_get_name(guest));
    line.title = nb_guest_dup_title(guest);
    g_array_append_val(self->lines, line);
}

static void draw_if_changed(NbGuestList *self)
{
    GString *summary = g_string_new(NULL);

    g_string_printf(summary, "%d\n", self->shows_rest);
    for (guint i = 0; i < self->lines->len; i++) {
        g_autofree char *key = dup_key(&g_array_index(self->lines, Line, i));

        g_string_append(summary, key);
    }
    if (g_strcmp0(summary->str, self->summary) != 0) {
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    g_free(self->summary);
    self->summary = g_string_free(summary, FALSE);
}

void nb_guest_list_show_room(NbGuestList *self, const NbRoom *room)
{
    g_array_set_size(self->lines, 0);
    for (guint number = 0; number <= NB_MOST_GUESTS; number++) {
        if (nb_room_find_number(room, number) != NULL) {
            add_line(self, nb_room_find_number(room, number), (Line){0});
        }
    }
    self->rows = self->lines->len;
    self->shows_rest = TRUE;
    draw_if_changed(self);
}

void nb_guest_list_show_ranking(NbGuestList *self, const GArray *ranking, gboolean is_final)
{
    g_array_set_size(self->lines, 0);
    self->rows = 0;
    for (guint i = 0; i < ranking->len; i++) {
        const NbStanding *one = &g_array_index(ranking, NbStanding, i);

        if (one->is_shown) {
            add_line(self, one->guest,
                     (Line){.place = one->place,
                            .stars = one->stars,
                            .attempts = one->attempts,
                            .is_pending = one->is_pending});
            self->rows++;
        } else if (is_final) {
            add_line(self, one->guest, (Line){0});
        }
    }
    self->row_width = RANKED_WIDTH;
    self->shows_rest = is_final;
    draw_if_changed(self);
}
