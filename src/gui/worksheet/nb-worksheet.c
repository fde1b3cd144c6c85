#include "gui/worksheet/nb-worksheet.h"

#include "gui/worksheet/nb-page-frame.h"
#include "gui/worksheet/nb-puzzle-card.h"
#include "gui/worksheet/nb-score-sheet.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-step-words.h"

#include <glib/gi18n.h>

enum { LIST_COLUMNS = 5, ROW = 21, PADDING = 6, NUMBER_WIDTH = 18, INDENT = 14, STEP_GAP = 2 };

static const double thin = 0.4;
static const double thick = 1.0;

static const NbLettering plain = {9.5, FALSE, PANGO_ALIGN_LEFT};
static const NbLettering step_number = {9.5, FALSE, PANGO_ALIGN_RIGHT};
static const NbLettering bold = {11, TRUE, PANGO_ALIGN_LEFT};
static const NbLettering secret = {11, TRUE, PANGO_ALIGN_RIGHT};

enum { CARD_GAP = 8, SOLUTION_GAP = 12, MOST_ROOM_FOR_STEPS = 200 };

typedef enum { BLOCK_RULES, BLOCK_CARD, BLOCK_LIST, BLOCK_HEADING, BLOCK_STEP } BlockKind;

/* What no page break may cut. */
typedef struct {
    BlockKind kind;
    guint puzzle;
    guint step;
    guint page;
    double top;
} Block;

typedef struct {
    NbSheet sheet;
    NbSheetPart part;
    NbSheetDraft *draft;
    GPtrArray *solutions; /* a GArray of NbStep for each puzzle of the key so far */
    PangoContext *fonts;
    GArray *blocks;
    guint pages;
    guint puzzle_pages;
    double bottom; /* of the last block */
} NbWorksheet;

static void draw_secret(NbPen pen, NbCode code, guint number, NbArea cell)
{
    g_autofree char *name = g_strdup_printf(C_("worksheet", "Puzzle %u"), number);
    const NbArea inside = {cell.x + PADDING, cell.y, cell.width - 2 * PADDING, cell.height};

    nb_pen_write(pen, name, plain, inside);
    nb_pen_write(pen, nb_code_text(code).str, secret, inside);
    nb_pen_frame(pen, cell, thin);
}

/* Every secret, to mark a class's papers by. Like each part, it returns its height. */
static double draw_secrets(NbPen pen, const GArray *puzzles, double top)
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

static double draw_heading(NbPen pen, const NbGradedPuzzle *puzzle, guint number, double top)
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
static double draw_step(NbPen pen, const NbEvidence *puzzle, const NbStep *step, guint number,
                        double top)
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

static NbEvidence get_evidence(const NbWorksheet *self, guint puzzle)
{
    const NbClues clues = nb_clues_of_array(nb_sheet_draft_reach(self->draft, puzzle + 1)->clues);

    return (NbEvidence){self->sheet.rules, clues, clues.count};
}

static const GArray *get_steps(const NbWorksheet *self, guint puzzle)
{
    return g_ptr_array_index(self->solutions, puzzle);
}

static NbCardHeading get_heading(NbSheet sheet, guint number)
{
    if (sheet.level == NB_SHEET_MIXED) {
        return (NbCardHeading){number,
                               nb_puzzle_level_get_title(nb_sheet_get_level(sheet, number))};
    }
    return (NbCardHeading){number, ""};
}

/* Returns its height. */
static double draw_block(const NbWorksheet *self, NbPen pen, const Block *block)
{
    const NbEvidence evidence = get_evidence(self, block->puzzle);
    const guint number = block->puzzle + 1;

    switch (block->kind) {
    case BLOCK_RULES:
        return nb_page_frame_draw_rules(pen, self->sheet.rules, block->top);
    case BLOCK_CARD:
        return nb_puzzle_card_draw(pen, &evidence, get_heading(self->sheet, number), block->top);
    case BLOCK_LIST:
        return draw_secrets(pen, self->draft->puzzles, block->top);
    case BLOCK_HEADING:
        return draw_heading(pen, nb_sheet_draft_reach(self->draft, number), number, block->top);
    case BLOCK_STEP:
    default:
        return draw_step(pen, &evidence,
                         &g_array_index(get_steps(self, block->puzzle), NbStep, block->step),
                         block->step + 1, block->top);
    }
}

static void begin_page(NbWorksheet *self)
{
    self->pages++;
    self->bottom = NB_BODY_TOP;
}

/* A heading keeps its steps on its page, unless they are very many. */
static double measure_room_below(const NbWorksheet *self, Block block)
{
    Block step = {.kind = BLOCK_STEP, .puzzle = block.puzzle};
    double height = 0;

    for (; block.kind == BLOCK_HEADING && step.step < get_steps(self, block.puzzle)->len;
         step.step++) {
        height += draw_block(self, (NbPen){self->fonts, NULL}, &step);
    }
    return MIN(height, MOST_ROOM_FOR_STEPS);
}

static void add_block(NbWorksheet *self, Block block, double gap_above)
{
    const double height = draw_block(self, (NbPen){self->fonts, NULL}, &block);
    const double room_below = measure_room_below(self, block);

    self->bottom += gap_above;
    if (self->bottom + height + room_below > NB_BODY_BOTTOM) {
        begin_page(self);
    }
    block.page = self->pages - 1;
    block.top = self->bottom;
    self->bottom += height;
    g_array_append_val(self->blocks, block);
}

static void add_puzzle(NbWorksheet *self, guint index)
{
    nb_sheet_draft_reach(self->draft, index + 1);
    if (self->part == NB_PART_KEY) {
        return;
    }
    if (index == 0) {
        begin_page(self);
        add_block(self, (Block){.kind = BLOCK_RULES}, 0);
    }
    add_block(self, (Block){.kind = BLOCK_CARD, .puzzle = index}, CARD_GAP);
    self->puzzle_pages = self->pages;
}

static void add_solution(NbWorksheet *self, guint index)
{
    const NbEvidence evidence = get_evidence(self, index);

    g_ptr_array_add(self->solutions, nb_explain_all(&evidence, NB_NO_FACTS));
    if (index == 0) {
        begin_page(self);
        add_block(self, (Block){.kind = BLOCK_LIST}, 0);
    }
    add_block(self, (Block){.kind = BLOCK_HEADING, .puzzle = index}, SOLUTION_GAP);
    for (guint step = 0; step < get_steps(self, index)->len; step++) {
        add_block(self, (Block){.kind = BLOCK_STEP, .puzzle = index, .step = step}, 0);
    }
}

/* First each puzzle, then each solution. */
static double lay_out_more(gpointer data, guint *pages)
{
    NbWorksheet *self = data;
    const guint count = self->sheet.count;
    guint solutions = count;

    if (self->part == NB_PART_PUZZLES) {
        solutions = 0;
    }
    if (self->draft->puzzles->len < count) {
        add_puzzle(self, self->draft->puzzles->len);
    } else if (self->solutions->len < solutions) {
        add_solution(self, self->solutions->len);
    }
    *pages = self->pages;
    return (double)(self->draft->puzzles->len + self->solutions->len) / (count + solutions);
}

static NbWorksheet *new_worksheet(NbSheet sheet, NbSheetPart part)
{
    NbWorksheet *self = g_new0(NbWorksheet, 1);

    self->sheet = sheet;
    self->part = part;
    self->draft = nb_sheet_draft_new(sheet, 1);
    self->solutions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    self->fonts = nb_pen_new_fonts();
    self->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    return self;
}

static void free_worksheet(gpointer data)
{
    NbWorksheet *self = data;

    nb_sheet_draft_free(self->draft);
    g_ptr_array_unref(self->solutions);
    g_object_unref(self->fonts);
    g_array_unref(self->blocks);
    g_free(self);
}

static NbPagePlace find_place(const NbWorksheet *self, guint page)
{
    if (page < self->puzzle_pages) {
        return (NbPagePlace){FALSE, page + 1, self->puzzle_pages};
    }
    return (NbPagePlace){TRUE, page - self->puzzle_pages + 1, self->pages - self->puzzle_pages};
}

static void draw_page(gconstpointer data, guint page, cairo_t *cr)
{
    const NbWorksheet *self = data;
    const NbPen pen = {self->fonts, cr};

    nb_page_frame_draw(pen, self->sheet, find_place(self, page));
    for (guint i = 0; i < self->blocks->len; i++) {
        const Block *block = &g_array_index(self->blocks, Block, i);

        if (block->page == page) {
            draw_block(self, pen, block);
        }
    }
}

static NbPrintout name_part(NbSheetPart part)
{
    if (part == NB_PART_KEY) {
        return (NbPrintout){.title = nb_page_frame_get_title(TRUE),
                            .saved = _("The answer key was saved."),
                            .not_saved = _("The answer key could not be saved."),
                            .not_printed = _("The answer key could not be printed.")};
    }
    return (NbPrintout){.title = nb_page_frame_get_title(FALSE),
                        .saved = _("The worksheet was saved."),
                        .not_saved = _("The worksheet could not be saved."),
                        .not_printed = _("The worksheet could not be printed.")};
}

NbPrintout *nb_worksheet_new(NbSheet sheet, NbSheetPart part)
{
    NbPrintout fields = name_part(part);

    if (part == NB_PART_SCORE) {
        return nb_score_sheet_new(sheet.rules);
    }
    fields.lay_out_more = lay_out_more;
    fields.draw_page = draw_page;
    fields.data = new_worksheet(sheet, part);
    fields.free_data = free_worksheet;
    return nb_printout_new(fields);
}
