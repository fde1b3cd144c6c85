#include "gui/worksheet/nb-score-sheet.h"

#include "gui/worksheet/nb-page-frame.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

enum { GAMES = 2, GAP = 12, ROW = 18, BOX = 22, INNING_WIDTH = 40, COUNT_WIDTH = 52 };
enum { TABLE_WIDTH = (NB_BODY_WIDTH - GAP) / 2, RIGHT_TABLE = NB_PAPER_MARGIN + TABLE_WIDTH + GAP };

static const double thin = 0.4;
static const double thick = 1.0;

static const NbLettering bold = {11, TRUE, PANGO_ALIGN_LEFT};
static const NbLettering plain = {9, FALSE, PANGO_ALIGN_CENTER};
static const NbLettering caption = {9, FALSE, PANGO_ALIGN_RIGHT};
static const NbLettering digit = {11, TRUE, PANGO_ALIGN_CENTER};

static void draw_column(NbPen pen, const char *name, NbArea column)
{
    nb_pen_write(pen, name, plain, (NbArea){column.x, column.y, column.width, ROW});
    nb_pen_frame(pen, column, thin);
}

static void draw_innings(NbPen pen, guint length, NbArea rows)
{
    const double height = rows.height / NB_INNINGS;
    const double width = (rows.width - INNING_WIDTH - 2 * COUNT_WIDTH) / length;

    for (guint i = 0; i < NB_INNINGS; i++) {
        g_autofree char *number = g_strdup_printf("%u", i + 1);
        const double y = rows.y + height * i;

        nb_pen_write(pen, number, plain, (NbArea){rows.x, y, INNING_WIDTH, height});
        nb_pen_frame(pen, (NbArea){rows.x, y, rows.width, 0}, thin);
    }
    for (guint place = 1; place < length; place++) {
        nb_pen_frame(pen, (NbArea){rows.x + INNING_WIDTH + width * place, rows.y, 0, rows.height},
                     thin / 2);
    }
}

static void draw_table(NbPen pen, const char *thrower, guint length, NbArea table)
{
    const double counts = table.x + table.width - 2 * COUNT_WIDTH;
    const double throws = table.x + INNING_WIDTH;

    nb_pen_shade(pen, (NbArea){table.x, table.y, table.width, ROW});
    draw_column(pen, C_("score sheet", "Inning"),
                (NbArea){table.x, table.y, INNING_WIDTH, table.height});
    draw_column(pen, thrower, (NbArea){throws, table.y, counts - throws, table.height});
    draw_column(pen, _("Ball"), (NbArea){counts, table.y, COUNT_WIDTH, table.height});
    draw_column(pen, _("Strike"),
                (NbArea){counts + COUNT_WIDTH, table.y, COUNT_WIDTH, table.height});
    draw_innings(pen, length, (NbArea){table.x, table.y + ROW, table.width, table.height - ROW});
    nb_pen_frame(pen, table, thick);
}

/* At the right edge, over the throws that are judged by it, where a hand can cover it. */
static void draw_secret(NbPen pen, guint length, double top)
{
    const double left = NB_PAPER_MARGIN + NB_BODY_WIDTH - BOX * length;

    nb_pen_write(pen, _("My secret (keep it covered)"), caption,
                 (NbArea){RIGHT_TABLE, top, left - RIGHT_TABLE - 4, BOX});
    for (guint place = 0; place < length; place++) {
        nb_pen_frame(pen, (NbArea){left + BOX * place, top, BOX, BOX}, thick);
    }
}

static void draw_notes(NbPen pen, NbRules rules, double top)
{
    const double width = (double)(TABLE_WIDTH - INNING_WIDTH) / nb_rules_count_digits(rules);
    NbArea cell = {NB_PAPER_MARGIN + INNING_WIDTH, top, width, BOX};

    nb_pen_write(pen, _("Notes"), plain, (NbArea){NB_PAPER_MARGIN, top, INNING_WIDTH, BOX});
    for (guint each = nb_rules_lowest_digit(rules); each < NB_DIGIT_COUNT; each++) {
        nb_pen_write(pen, (const char[]){(char)('0' + each), '\0'}, digit, cell);
        cell.x += width;
    }
}

static void draw_game(NbPen pen, NbRules rules, guint number, NbArea area)
{
    g_autofree char *title = g_strdup_printf(C_("score sheet", "Game %u"), number);
    const double foot = area.y + area.height - BOX;
    NbArea table = {area.x, area.y + BOX + 4, TABLE_WIDTH, area.height - 2 * (BOX + 4)};

    nb_pen_write(pen, title, bold, (NbArea){area.x, area.y, TABLE_WIDTH, BOX});
    draw_secret(pen, rules.length, area.y);
    draw_table(pen, _("My throws"), rules.length, table);
    table.x = RIGHT_TABLE;
    draw_table(pen, _("Partner’s throws"), rules.length, table);
    draw_notes(pen, rules, foot);
    nb_page_frame_draw_blank(pen, C_("score sheet", "Winner"), RIGHT_TABLE, foot + BOX);
}

static const char *get_title(void)
{
    return _("Number Baseball Score Sheet");
}

static void draw_page(gconstpointer data, G_GNUC_UNUSED guint page, cairo_t *cr)
{
    const NbRules rules = *(const NbRules *)data;
    const NbPen pen = {nb_pen_new_fonts(), cr};
    g_autofree char *kind = nb_rules_describe(rules);
    g_autofree char *goal = g_strdup_printf(
        _("Each of you hides %1$u different digits from %2$u to 9. Throw in turn, and answer with "
          "balls and strikes. Whoever hits in an earlier inning wins."),
        rules.length, nb_rules_lowest_digit(rules));
    NbArea game = {NB_PAPER_MARGIN, NB_BODY_TOP + GAP, NB_BODY_WIDTH, 0};

    nb_page_frame_draw_head(pen, get_title(), kind, TRUE);
    game.y += nb_page_frame_draw_terms(pen, rules, goal, NB_BODY_TOP);
    game.height = (NB_BODY_BOTTOM - game.y) / GAMES;
    for (guint number = 1; number <= GAMES; number++) {
        draw_game(pen, rules, number, game);
        game.y += game.height + GAP;
    }
    g_object_unref(pen.fonts);
}

NbPrintout *nb_score_sheet_new(NbRules rules)
{
    return nb_printout_new((NbPrintout){
        .title = get_title(),
        .saved = _("The score sheet was saved."),
        .not_saved = _("The score sheet could not be saved."),
        .not_printed = _("The score sheet could not be printed."),
        .pages = 1,
        .draw_page = draw_page,
        .data = g_memdup2(&rules, sizeof rules),
        .free_data = g_free,
    });
}
