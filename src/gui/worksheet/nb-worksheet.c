#include "gui/worksheet/nb-worksheet.h"

#include "gui/worksheet/nb-answer-key.h"
#include "gui/worksheet/nb-page-frame.h"
#include "gui/worksheet/nb-puzzle-card.h"
#include "reasoning/nb-explanation.h"

enum { CARD_GAP = 8, SOLUTION_GAP = 12, MOST_ROOM_FOR_STEPS = 200, SEEDS = 1000000 };

typedef enum { BLOCK_RULES, BLOCK_CARD, BLOCK_LIST, BLOCK_HEADING, BLOCK_STEP } BlockKind;

/* What no page break may cut. */
typedef struct {
    BlockKind kind;
    guint puzzle;
    guint step;
    guint page;
    double top;
} Block;

struct NbWorksheet {
    NbRules rules;
    NbPuzzleOrder order;
    GArray *puzzles;      /* NbGradedPuzzle */
    GPtrArray *solutions; /* a GArray of NbStep for each */
    PangoContext *fonts;
    GArray *blocks;
    guint pages;
    guint puzzle_pages;
    double bottom; /* of the last block */
};

static NbEvidence get_evidence(const NbWorksheet *self, guint puzzle)
{
    const NbClues clues =
        nb_clues_of_array(g_array_index(self->puzzles, NbGradedPuzzle, puzzle).clues);

    return (NbEvidence){self->rules, clues, clues.count};
}

/* Returns its height. */
static double draw_block(const NbWorksheet *self, NbPen pen, const Block *block)
{
    const NbEvidence evidence = get_evidence(self, block->puzzle);
    const GArray *steps = g_ptr_array_index(self->solutions, block->puzzle);

    switch (block->kind) {
    case BLOCK_RULES:
        return nb_page_frame_draw_rules(pen, self->rules, block->top);
    case BLOCK_CARD:
        return nb_puzzle_card_draw(pen, &evidence, block->puzzle + 1, block->top);
    case BLOCK_LIST:
        return nb_answer_key_draw_list(pen, self->puzzles, block->top);
    case BLOCK_HEADING:
        return nb_answer_key_draw_heading(
            pen, &g_array_index(self->puzzles, NbGradedPuzzle, block->puzzle), block->puzzle + 1,
            block->top);
    case BLOCK_STEP:
    default:
        return nb_answer_key_draw_step(pen, &evidence, &g_array_index(steps, NbStep, block->step),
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
    const GArray *steps = g_ptr_array_index(self->solutions, block.puzzle);
    Block step = {.kind = BLOCK_STEP, .puzzle = block.puzzle};
    double height = 0;

    for (; block.kind == BLOCK_HEADING && step.step < steps->len; step.step++) {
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

static void add_puzzles(NbWorksheet *self)
{
    begin_page(self);
    add_block(self, (Block){.kind = BLOCK_RULES}, 0);
    for (guint i = 0; i < self->puzzles->len; i++) {
        add_block(self, (Block){.kind = BLOCK_CARD, .puzzle = i}, CARD_GAP);
    }
    self->puzzle_pages = self->pages;
}

static void add_key(NbWorksheet *self)
{
    begin_page(self);
    add_block(self, (Block){.kind = BLOCK_LIST}, 0);
    for (guint i = 0; i < self->puzzles->len; i++) {
        const GArray *steps = g_ptr_array_index(self->solutions, i);

        add_block(self, (Block){.kind = BLOCK_HEADING, .puzzle = i}, SOLUTION_GAP);
        for (guint step = 0; step < steps->len; step++) {
            add_block(self, (Block){.kind = BLOCK_STEP, .puzzle = i, .step = step}, 0);
        }
    }
}

guint32 nb_worksheet_draw_seed(void)
{
    return (guint32)g_random_int_range(1, SEEDS);
}

NbWorksheet *nb_worksheet_new(NbRules rules, NbPuzzleOrder order)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(order.seed);
    NbWorksheet *self = g_new0(NbWorksheet, 1);

    self->rules = rules;
    self->order = order;
    self->puzzles = nb_puzzles_draw(rules, order.level, order.count, rand);
    self->solutions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < self->puzzles->len; i++) {
        const NbEvidence evidence = get_evidence(self, i);

        g_ptr_array_add(self->solutions, nb_explain_all(&evidence, NB_NO_FACTS));
    }
    self->fonts = nb_pen_new_fonts();
    self->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    add_puzzles(self);
    add_key(self);
    return self;
}

void nb_worksheet_free(NbWorksheet *self)
{
    g_array_unref(self->puzzles);
    g_ptr_array_unref(self->solutions);
    g_object_unref(self->fonts);
    g_array_unref(self->blocks);
    g_free(self);
}

guint nb_worksheet_count_pages(const NbWorksheet *self)
{
    return self->pages;
}

static NbPagePlace find_place(const NbWorksheet *self, guint page)
{
    if (page < self->puzzle_pages) {
        return (NbPagePlace){FALSE, page + 1, self->puzzle_pages};
    }
    return (NbPagePlace){TRUE, page - self->puzzle_pages + 1, self->pages - self->puzzle_pages};
}

void nb_worksheet_draw_page(const NbWorksheet *self, guint page, cairo_t *cr)
{
    const NbPen pen = {self->fonts, cr};

    nb_page_frame_draw(pen, self->rules, self->order, find_place(self, page));
    for (guint i = 0; i < self->blocks->len; i++) {
        const Block *block = &g_array_index(self->blocks, Block, i);

        if (block->page == page) {
            draw_block(self, pen, block);
        }
    }
}
