#include "gui/worksheet/nb-puzzle-card.h"

#include "gui/widgets/nb-note-view.h"

#include <glib/gi18n.h>

enum {
    PADDING = 9,
    LEFT = NB_PAPER_MARGIN + PADDING,
    RIGHT = NB_PAPER_MARGIN + NB_BODY_WIDTH - PADDING,
    ROW = 18,
    TITLE_HEIGHT = 30,
    LEVEL_HEIGHT = 12,
    LEAST_HEIGHT = 120, /* inside; four such cards fill the page below the rules */
    ANSWER_BOX = 22,
    ANSWER_LEFT = LEFT + 108,
    CLUE_NAME_WIDTH = 38,
    DIGIT_WIDTH = 14,
    CELL_WIDTH = 20,
    ROW_NAME_WIDTH = 58,
};

static const double thin = 0.4;
static const double thick = 1.0;

static const NbLettering title = {13, TRUE, PANGO_ALIGN_LEFT};
static const NbLettering small = {9, FALSE, PANGO_ALIGN_LEFT};
static const NbLettering answer_name = {9, FALSE, PANGO_ALIGN_RIGHT};
static const NbLettering row_name = {9, FALSE, PANGO_ALIGN_CENTER};
static const NbLettering level = {9, TRUE, PANGO_ALIGN_LEFT};
static const NbLettering words = {11, FALSE, PANGO_ALIGN_LEFT};
static const NbLettering clue_digit = {14, TRUE, PANGO_ALIGN_CENTER};
static const NbLettering grid_digit = {11, TRUE, PANGO_ALIGN_CENTER};

static void draw_clue(NbPen pen, NbClue clue, guint number, double top)
{
    g_autofree char *name = g_strdup_printf(_("Clue %u"), number);
    g_autofree char *result = nb_result_describe(clue.result);
    double x = LEFT + CLUE_NAME_WIDTH;

    nb_pen_write(pen, name, small, (NbArea){LEFT, top, CLUE_NAME_WIDTH, ROW});
    for (guint place = 0; place < clue.guess.length; place++) {
        const char digit[] = {nb_code_text(clue.guess).str[place], '\0'};

        nb_pen_write(pen, digit, clue_digit, (NbArea){x, top - 1, DIGIT_WIDTH, ROW});
        x += DIGIT_WIDTH;
    }
    nb_pen_write(pen, result, words, (NbArea){x + PADDING, top, RIGHT - x, ROW});
}

static void draw_answer_boxes(NbPen pen, guint length, double top)
{
    nb_pen_write(pen, C_("worksheet", "Answer"), answer_name,
                 (NbArea){LEFT, top, ANSWER_LEFT - LEFT - 4, ANSWER_BOX});
    for (guint place = 0; place < length; place++) {
        nb_pen_frame(pen, (NbArea){ANSWER_LEFT + place * ANSWER_BOX, top, ANSWER_BOX, ANSWER_BOX},
                     thick);
    }
}

static void draw_columns(NbPen pen, NbRules rules, NbArea grid)
{
    double x = grid.x + ROW_NAME_WIDTH;

    for (guint digit = nb_rules_lowest_digit(rules); digit < NB_DIGIT_COUNT; digit++) {
        const char text[] = {(char)('0' + digit), '\0'};

        nb_pen_write(pen, text, grid_digit, (NbArea){x, grid.y, CELL_WIDTH, ROW});
        nb_pen_frame(pen, (NbArea){x, grid.y, 0, grid.height}, thin);
        x += CELL_WIDTH;
    }
}

static void draw_row(NbPen pen, const char *name, NbArea row)
{
    nb_pen_write(pen, name, row_name, (NbArea){row.x, row.y, ROW_NAME_WIDTH, row.height});
    nb_pen_frame(pen, row, thin);
}

/* Under the digits, a row for whether each is in the secret, and one for each place. */
static void draw_grid(NbPen pen, NbRules rules, double top, double height)
{
    const double width = ROW_NAME_WIDTH + CELL_WIDTH * nb_rules_count_digits(rules);
    const NbArea grid = {RIGHT - width, top, width, height};
    NbArea row = {grid.x, top + ROW, width, (height - ROW) / (rules.length + 1)};

    nb_pen_shade(pen, (NbArea){grid.x, top, width, ROW});
    draw_columns(pen, rules, grid);
    draw_row(pen, _("In or out"), row);
    nb_pen_frame(pen, row, thick);
    for (guint place = 0; place < rules.length; place++) {
        row.y += row.height;
        draw_row(pen, nb_place_get_name(place), row);
    }
    nb_pen_frame(pen, grid, thick);
}

/* A level stands under the title, which moves up for it. */
static void draw_heading(NbPen pen, NbCardHeading heading, double top)
{
    g_autofree char *name = g_strdup_printf(C_("worksheet", "Puzzle %u"), heading.number);
    NbArea line = {LEFT, top, RIGHT - LEFT, ANSWER_BOX};

    if (heading.level[0] != '\0') {
        line.y -= LEVEL_HEIGHT / 2.0;
    }
    nb_pen_write(pen, name, title, line);
    nb_pen_write(pen, heading.level, level,
                 (NbArea){LEFT, line.y + ROW + 1, line.width, LEVEL_HEIGHT});
}

double nb_puzzle_card_draw(NbPen pen, const NbEvidence *puzzle, NbCardHeading heading, double top)
{
    const double inside = MAX(TITLE_HEIGHT + ROW * puzzle->clues.count, LEAST_HEIGHT);
    const double y = top + PADDING;

    draw_heading(pen, heading, y);
    for (guint i = 0; i < puzzle->clues.count; i++) {
        draw_clue(pen, puzzle->clues.items[i], i + 1, y + TITLE_HEIGHT + ROW * i);
    }
    draw_answer_boxes(pen, puzzle->rules.length, y);
    draw_grid(pen, puzzle->rules, y, inside);
    nb_pen_frame(pen, (NbArea){NB_PAPER_MARGIN, top, NB_BODY_WIDTH, inside + 2 * PADDING}, thin);
    return inside + 2 * PADDING;
}
