#include "gui/pages/season/nb-league-field.h"

#include "gui/widgets/nb-emblem.h"
#include "modes/nb-stars.h"

/* Like the scoreboard, the field is the same in every style. */
enum {
    CHALK = 0xffffff,
    NIGHT = 0x14362a,
    DIRT = 0xd9a066,
    DIRT_EDGE = 0x8a5a2b,
};

enum { STRIPES = 9, CONFETTI = 90 };

/* Mown and unmown; each league plays later in the day. */
static const guint grass[NB_MAX_LENGTH + 1][2] = {
    [3] = {0x3f9f55, 0x4aab60}, [4] = {0x2a8450, 0x33905a}, [5] = {0x1b5e46, 0x226a50}};

static double measure_cell(NbSize size, guint columns)
{
    return MIN(size.width / columns, size.height * columns / NB_STOPS);
}

/* As many as leave the stops largest, in full rows. */
static guint count_columns(NbSize size)
{
    guint best = 2;

    for (guint columns = 3; columns <= NB_STOPS / 2; columns++) {
        if (NB_STOPS % columns == 0 && measure_cell(size, columns) > measure_cell(size, best)) {
            best = columns;
        }
    }
    return best;
}

NbStopPlace nb_league_field_place(NbSize size, guint stop)
{
    const NbSize inner = {0.94 * size.width, 0.95 * size.height};
    const guint columns = count_columns(inner);
    const guint row = stop / columns;
    const double side = 0.68 * measure_cell(inner, columns);
    guint column = stop % columns;

    if (row % 2 == 1) {
        column = columns - 1 - column;
    }
    return (NbStopPlace){
        .x = 0.03 * size.width + inner.width * (column + 0.5) / columns,
        .y = 0.99 * size.height - inner.height * columns / NB_STOPS * (row + 0.5) - 0.1 * side,
        .side = side,
    };
}

static void draw_grass(cairo_t *cr, NbSize size, guint length)
{
    for (guint stripe = 0; stripe < STRIPES; stripe++) {
        nb_ballpark_set_colour(cr, grass[length][stripe % 2], 1);
        cairo_rectangle(cr, 0, size.height * stripe / STRIPES, size.width, size.height);
        cairo_fill(cr);
    }
}

/* To the next stop. It swings out at a row's end, and so passes beside the stars. */
static void trace_leg(cairo_t *cr, NbSize size, guint stop)
{
    const NbStopPlace from = nb_league_field_place(size, stop);
    const NbStopPlace to = nb_league_field_place(size, stop + 1);
    const double third = (to.x - from.x) / 3;
    const double wave = 0.3 * from.side;
    double swing = 0.85 * from.side;

    if (from.x < size.width / 2) {
        swing = -swing;
    }
    cairo_move_to(cr, from.x, from.y);
    if (to.y < from.y) {
        cairo_curve_to(cr, from.x + swing, from.y, to.x + swing, to.y, to.x, to.y);
    } else {
        cairo_curve_to(cr, from.x + third, from.y + wave, to.x - third, to.y - wave, to.x, to.y);
    }
}

static void stroke(cairo_t *cr, guint colour, double width)
{
    nb_ballpark_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void draw_path(cairo_t *cr, NbSize size, guint colour, double width)
{
    for (guint stop = 0; stop < NB_TROPHY_STOP; stop++) {
        trace_leg(cr, size, stop);
    }
    stroke(cr, colour, width * nb_league_field_place(size, 0).side);
}

static void draw_stars(cairo_t *cr, NbStopPlace place, guint count)
{
    const double side = 0.27 * place.side;
    const double y = place.y + 0.66 * place.side;

    cairo_move_to(cr, place.x - side, y);
    cairo_line_to(cr, place.x + side, y);
    stroke(cr, NIGHT, 1.2 * side);
    for (guint star = 0; star < NB_STAR_COUNT; star++) {
        cairo_save(cr);
        cairo_translate(cr, place.x + side * (star - 1.5), y - side / 2);
        nb_ballpark_draw_star(cr, side, star < count);
        stroke(cr, NB_GOLD, 0.06 * side);
        cairo_restore(cr);
    }
}

/* Chalk marks the way on from a stage that is passed. */
static void draw_pass(cairo_t *cr, NbSize size, guint stop, guint stars)
{
    const NbStopPlace place = nb_league_field_place(size, stop);

    trace_leg(cr, size, stop);
    stroke(cr, CHALK, 0.07 * place.side);
    draw_stars(cr, place, stars);
}

static void draw_confetti(cairo_t *cr, NbSize size)
{
    static const guint colours[] = {NB_GOLD, CHALK, 0xff8f85, 0x7fd4f5};
    const double side = 0.1 * nb_league_field_place(size, 0).side;
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint i = 0; i < CONFETTI; i++) {
        cairo_move_to(cr, size.width * g_rand_double(rand), size.height * i / CONFETTI);
        cairo_rel_line_to(cr, g_rand_double_range(rand, -side, side), side);
        stroke(cr, colours[i % G_N_ELEMENTS(colours)], 0.6 * side);
    }
}

static void draw_ring(cairo_t *cr, NbStopPlace place)
{
    cairo_arc(cr, place.x, place.y, 0.6 * place.side, 0, 2 * G_PI);
    nb_ballpark_set_colour(cr, NB_GOLD, 1);
    cairo_fill_preserve(cr);
    stroke(cr, NIGHT, 0.035 * place.side);
}

void nb_league_field_draw(cairo_t *cr, NbSize size, guint length, const NbProgress *progress,
                          guint selected)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    draw_grass(cr, size, length);
    if (nb_league_get_standing(length, progress).marker == NULL) {
        draw_confetti(cr, size);
    }
    draw_path(cr, size, DIRT_EDGE, 0.34);
    draw_path(cr, size, DIRT, 0.27);
    draw_ring(cr, nb_league_field_place(size, selected));
    for (guint stop = 0; stop < NB_LEAGUE_STAGES; stop++) {
        if (nb_stage_is_passed(nb_stage_at(length, stop), progress)) {
            draw_pass(cr, size, stop, nb_stage_count_stars(nb_stage_at(length, stop), progress));
        }
    }
}

void nb_league_field_draw_marker(cairo_t *cr, NbSize size, guint stop)
{
    const NbStopPlace place = nb_league_field_place(size, stop);

    nb_emblem_draw(cr, NB_FIGURE_MARKER, place.x - 0.42 * place.side, place.y - 0.4 * place.side,
                   0.58 * place.side);
}
