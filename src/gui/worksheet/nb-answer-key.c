#include "gui/worksheet/nb-answer-key.h"

#include "reasoning/nb-step-words.h"

#include <glib/gi18n.h>

enum { LIST_COLUMNS = 5, ROW = 21, PADDING = 6, NUMBER_WIDTH = 18, INDENT = 14, STEP_GAP = 2 };

static const double thin = 0.4;
static const double thick = 1.0;

static const NbLettering plain = {9.5, FALSE, PANGO_ALIGN_LEFT};
static const NbLettering step_number = {9.5, FALSE, PANGO_ALIGN_RIGHT};
static const NbLettering bold = {11, TRUE, PANGO_ALIGN_LEFT};
static const NbLettering secret = {11, TRUE, PANGO_ALIGN_RIGHT};

static void draw_secret(NbPen pen, NbCode code, guint number, NbArea cell)
{
    g_autofree char *name = g_strdup_printf(C_("worksheet", "Puzzle %u"), number);
    const NbArea inside = {cell.x + PADDING, cell.y, cell.width - 2 * PADDING, cell.height};

    nb_pen_write(pen, name, plain, inside);
    nb_pen_write(pen, nb_code_text(code).str, secret, inside);
    nb_pen_frame(pen, cell, thin);
}

double nb_answer_key_draw_list(NbPen pen, const GArray *puzzles, double top)
{
    const double width = (double)NB_BODY_WIDTH / LIST_COLUMNS;
    const guint rows = (puzzles->len + LIST_COLUMNS - 1) / LIST_COLUMNS;

    for (guint i = 0; i < puzzles->len; i++) {
        const guint row = i / LIST_COLUMNS;

        draw_secret(
            pen, g_array_index(puzzles, NbGradedPuzzle, i).secret, i + 1,
            (NbArea){NB_PAPER_MARGIN + width * (i % LIST_COLUMNS), top + ROW * row, width, ROW});
    }
    return ROW * rows;
}

/* With spaces that do not break, so that a line ends only between two clues. */
static void append_clue(GString *text, NbClue clue, guint number)
{
    g_autoptr(GString) words = g_string_new(NULL);
    g_autofree char *result = nb_result_describe(clue.result);

    g_string_printf(words, _("Clue %u: "), number);
    g_string_append_printf(words, "%s %s", nb_code_text(clue.guess).str, result);
    g_string_replace(words, " ", "\u00A0", 0);
    g_string_append_printf(text, "%s    ", words->str);
}

double nb_answer_key_draw_heading(NbPen pen, const NbGradedPuzzle *puzzle, guint number, double top)
{
    g_autofree char *name = g_strdup_printf(_("Puzzle %1$u: the secret is %2$s"), number,
                                            nb_code_text(puzzle->secret).str);
    g_autoptr(GString) clues = g_string_new(NULL);
    NbArea area = {NB_PAPER_MARGIN + PADDING, top, NB_BODY_WIDTH - 2 * PADDING, ROW};

    for (guint i = 0; i < puzzle->clues->len; i++) {
        append_clue(clues, g_array_index(puzzle->clues, NbClue, i), i + 1);
    }
    nb_pen_shade(pen, (NbArea){NB_PAPER_MARGIN, top, NB_BODY_WIDTH, ROW});
    nb_pen_write(pen, name, bold, area);
    area.y += ROW + STEP_GAP;
    area.height = 0;
    area.y += nb_pen_write(pen, g_strchomp(clues->str), plain, area) + STEP_GAP;
    nb_pen_frame(pen, (NbArea){NB_PAPER_MARGIN, top, NB_BODY_WIDTH, area.y - top}, thin);
    return area.y - top + PADDING;
}

/* A bar runs beside the steps within a supposition. */
double nb_answer_key_draw_step(NbPen pen, const NbEvidence *puzzle, const NbStep *step,
                               guint number, double top)
{
    g_autofree char *label = g_strdup_printf("%u.", number);
    g_autofree char *sentence = nb_step_describe(step, puzzle);
    const double left = NB_PAPER_MARGIN + NUMBER_WIDTH + PADDING;
    const double x = left + INDENT * step->depth;
    double height = 0;

    nb_pen_write(pen, label, step_number, (NbArea){NB_PAPER_MARGIN, top, NUMBER_WIDTH, 0});
    height = nb_pen_write(pen, sentence, plain,
                          (NbArea){x, top, NB_PAPER_MARGIN + NB_BODY_WIDTH - x, 0}) +
             STEP_GAP;
    for (guint depth = 0; depth < step->depth; depth++) {
        nb_pen_frame(pen, (NbArea){left + PADDING + INDENT * depth, top, 0, height}, thick);
    }
    return height;
}
