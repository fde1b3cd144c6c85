#include "gui/widgets/nb-ballpark.h"

#include <math.h>

/* It is always night there, so these hold in every style. */
enum {
    WHITE = 0xf6f3e7,
    SEAM = 0xd6333a,
    STANDS = 0x0d261d,
    GRASS = 0x2f8f4e,
    MOWN_GRASS = 0x389c59,
};

enum { RAYS = 12, TRAIL_DOTS = 26, STRIPES = 12, CROWD_ROWS = 2 };

/* As parts of the width and the height. */
typedef struct {
    double x;
    double y;
} Point;

typedef struct {
    Point centre;
    double radius; /* a part of the height */
    double start;  /* a part of the whole */
    guint colour;
} Burst;

/* The middle is left to the words and the digits. */
static const Burst bursts[] = {
    {{0.10, 0.27}, 0.17, 0.30, 0x7fd4f5},
    {{0.90, 0.36}, 0.15, 0.42, 0xffd75e},
    {{0.215, 0.14}, 0.09, 0.54, 0xff8f85},
    {{0.80, 0.50}, 0.08, 0.62, 0x8ff0a4},
};

static const double horizon = 0.78;

void nb_ballpark_set_colour(cairo_t *cr, guint colour, double alpha)
{
    cairo_set_source_rgba(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, alpha);
}

static void fill_disc(cairo_t *cr, double x, double y, double radius)
{
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void draw_ball(cairo_t *cr, NbSize size, Point at, double radius, double spin)
{
    cairo_save(cr);
    cairo_translate(cr, at.x * size.width, at.y * size.height);
    cairo_scale(cr, radius, radius);
    cairo_rotate(cr, spin);
    nb_ballpark_set_colour(cr, WHITE, 1);
    fill_disc(cr, 0, 0, 1);
    nb_ballpark_set_colour(cr, SEAM, 1);
    cairo_set_line_width(cr, 0.16);
    cairo_arc(cr, -1.3, 0, 0.95, -0.8, 0.8);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 1.3, 0, 0.95, G_PI - 0.8, G_PI + 0.8);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* It leaves the player's hand, below the board, and shrinks as it goes away. */
void nb_ballpark_draw_pitch(cairo_t *cr, NbSize size, double along)
{
    const Point at = {0.8 - 0.3 * along, 1.1 - 0.6 * along - 0.35 * sin(G_PI * along)};

    draw_ball(cr, size, at, MIN(size.height, size.width / 7) * (0.36 - 0.22 * along), 5 * along);
}

/* The edge of the outfield, @lift above the grass. */
static void trace_hill(cairo_t *cr, NbSize size, double lift)
{
    const double side = (horizon + 0.1 - lift) * size.height;
    const double top = (horizon - 0.04 - lift) * size.height;

    cairo_move_to(cr, -size.height, 2 * size.height);
    cairo_line_to(cr, 0, side);
    cairo_curve_to(cr, size.width / 3, top, 2 * size.width / 3, top, size.width, side);
    cairo_line_to(cr, size.width + size.height, 2 * size.height);
    cairo_close_path(cr);
}

static void draw_crowd_row(cairo_t *cr, NbSize size, guint row)
{
    const guint seats = (guint)(size.width / size.height * 18);

    for (guint seat = 0; seat < seats; seat++) {
        const double x = (seat + 0.5 * row + 0.25) / seats;
        const double y = horizon + 0.05 - 0.42 * x * (1 - x) - 0.055 * row;

        nb_ballpark_set_colour(
            cr, bursts[(seat * 7 + row + seat / 3) % G_N_ELEMENTS(bursts)].colour, 0.5);
        fill_disc(cr, x * size.width, y * size.height, 0.014 * size.height);
    }
}

/* The stripes run towards the batter. */
static void draw_grass(cairo_t *cr, NbSize size)
{
    trace_hill(cr, size, 0);
    nb_ballpark_set_colour(cr, NB_GOLD, 1);
    cairo_set_line_width(cr, 0.03 * size.height);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    nb_ballpark_set_colour(cr, GRASS, 1);
    cairo_paint(cr);
    nb_ballpark_set_colour(cr, MOWN_GRASS, 1);
    for (guint stripe = 0; stripe < STRIPES; stripe += 2) {
        cairo_move_to(cr, size.width / 2, 2.2 * size.height);
        cairo_line_to(cr, size.width * (1.4 * stripe / STRIPES - 0.15), 0.6 * size.height);
        cairo_rel_line_to(cr, size.width * 1.4 / STRIPES, 0);
    }
    cairo_fill(cr);
}

void nb_ballpark_draw_field(cairo_t *cr, NbSize size)
{
    cairo_save(cr);
    trace_hill(cr, size, 0.15);
    nb_ballpark_set_colour(cr, STANDS, 1);
    cairo_fill(cr);
    for (guint row = 0; row < CROWD_ROWS; row++) {
        draw_crowd_row(cr, size, row);
    }
    draw_grass(cr, size);
    cairo_restore(cr);
}

static double ease_out(double along)
{
    return 1 - pow(1 - CLAMP(along, 0, 1), 3);
}

static void draw_burst(cairo_t *cr, NbSize size, const Burst *burst, double along)
{
    const double radius = burst->radius * size.height * ease_out((along - burst->start) / 0.38);

    cairo_save(cr);
    cairo_translate(cr, burst->centre.x * size.width, burst->centre.y * size.height);
    nb_ballpark_set_colour(cr, burst->colour, 1);
    cairo_set_line_width(cr, 0.1 * radius);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (guint ray = 0; ray < RAYS; ray++) {
        cairo_move_to(cr, radius * (0.35 + 0.2 * (ray % 2)), 0);
        cairo_line_to(cr, radius * (0.78 + 0.22 * (ray % 2)), 0);
        cairo_rotate(cr, 2 * G_PI / RAYS);
    }
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* From the plate at the left, over the digits, and out of the park at the right. */
static Point find_flight(double along)
{
    return (Point){0.06 + 0.73 * along * along, 0.98 - 2.55 * along + 1.73 * along * along};
}

void nb_ballpark_draw_home_run(cairo_t *cr, NbSize size, double along)
{
    const double flown = ease_out(along / 0.8);

    for (gsize i = 0; i < G_N_ELEMENTS(bursts); i++) {
        draw_burst(cr, size, &bursts[i], along);
    }
    for (guint dot = 0; dot < flown * (TRAIL_DOTS - 1); dot++) {
        const Point at = find_flight((double)dot / TRAIL_DOTS);

        nb_ballpark_set_colour(cr, WHITE, 0.25 + 0.5 * dot / TRAIL_DOTS);
        fill_disc(cr, at.x * size.width, at.y * size.height, 0.011 * size.height);
    }
    draw_ball(cr, size, find_flight(flown), size.height * (0.11 - 0.04 * flown), 13 * flown);
}

void nb_ballpark_draw_star(cairo_t *cr, double side, gboolean is_earned)
{
    const double radii[] = {0.46 * side, 0.23 * side};

    for (guint corner = 0; corner < 10; corner++) {
        cairo_line_to(cr, side / 2 + radii[corner % 2] * sin(corner * G_PI / 5),
                      0.54 * side - radii[corner % 2] * cos(corner * G_PI / 5));
    }
    cairo_close_path(cr);
    if (is_earned) {
        nb_ballpark_set_colour(cr, NB_GOLD, 1);
        cairo_fill_preserve(cr);
    }
    cairo_set_line_width(cr, MAX(1.5, 0.05 * side));
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}
