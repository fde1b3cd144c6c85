#include "reasoning/nb-tally.h"

/* A clue as cells. */
typedef struct {
    guint index;
    NbCells digits;
    NbCells places;
    NbCells others; /* the digits that the guess lacks */
    int strikes;
    int balls;
    int matches;
    int outs;
} Hint;

static NbCells select_digits(NbCells cells)
{
    return nb_cells_in_place(NB_ANYWHERE, nb_cells_get_digits(cells, NB_ANYWHERE));
}

static Hint read_hint(const NbEvidence *evidence, guint index)
{
    const NbClue clue = evidence->clues.items[index];
    const NbCells cells = nb_cells_of_code(clue.guess);

    return (Hint){
        .index = index,
        .digits = select_digits(cells),
        .places = cells & ~select_digits(cells),
        .others = select_digits(nb_cells_of_rules(evidence->rules) & ~cells),
        .strikes = clue.result.strikes,
        .balls = clue.result.balls,
        .matches = clue.result.strikes + clue.result.balls,
        .outs = (int)evidence->rules.length - clue.result.strikes - clue.result.balls,
    };
}

static void add(GArray *tallies, NbTally tally)
{
    g_array_append_val(tallies, tally);
}

static void add_rules(GArray *tallies, NbRules rules)
{
    const NbCells all = nb_cells_of_rules(rules);
    const guint digits = nb_cells_list_digits(all);

    for (guint digit = nb_rules_lowest_digit(rules); digit < NB_DIGIT_COUNT; digit++) {
        add(tallies, (NbTally){NB_TECHNIQUE_LAST_PLACE,
                               .added = nb_cells_in_every_place(rules.length, 1U << digit),
                               .subtracted = nb_cells_in_place(NB_ANYWHERE, 1U << digit)});
    }
    for (guint place = 0; place < rules.length; place++) {
        add(tallies, (NbTally){NB_TECHNIQUE_LAST_DIGIT, .added = nb_cells_in_place(place, digits),
                               .total = 1});
    }
    add(tallies, (NbTally){NB_TECHNIQUE_ENOUGH_DIGITS, .added = select_digits(all),
                           .total = (int)rules.length});
}

static void add_hint(GArray *tallies, Hint hint)
{
    const guint index = hint.index;

    add(tallies, (NbTally){NB_TECHNIQUE_MATCHES_USED_UP, 1, {index}, hint.digits, 0, hint.matches});
    add(tallies, (NbTally){NB_TECHNIQUE_STRIKES_USED_UP, 1, {index}, hint.places, 0, hint.strikes});
    add(tallies, (NbTally){NB_TECHNIQUE_BALLS_USED_UP, 1, {index}, hint.places, 0, hint.balls});
    if (hint.matches > 0) {
        add(tallies, (NbTally){NB_TECHNIQUE_THE_REST, 1, {index}, hint.others, 0, hint.outs});
    }
}

static NbTally count_pair(NbTechnique technique, Hint a, Hint b)
{
    return (NbTally){technique, 2, .hints = {a.index, b.index}};
}

static void add_count(GArray *tallies, NbTally tally, NbCells added, NbCells subtracted, int total)
{
    tally.added = added;
    tally.subtracted = subtracted;
    tally.total = total;
    add(tallies, tally);
}

/* Where a count is 0, or nothing is shared, the hints say as much one by one. */
static void add_pair(GArray *tallies, Hint a, Hint b)
{
    const gboolean both_match = a.matches > 0 && b.matches > 0;

    if (both_match && (a.digits & b.digits) != 0) {
        add_count(tallies, count_pair(NB_TECHNIQUE_COMPARE, a, b), b.digits & ~a.digits,
                  a.digits & ~b.digits, b.matches - a.matches);
    }
    if (a.strikes > 0 && b.strikes > 0 && (a.places & b.places) != 0) {
        add_count(tallies, count_pair(NB_TECHNIQUE_COMPARE_STRIKES, a, b), b.places & ~a.places,
                  a.places & ~b.places, b.strikes - a.strikes);
    }
    if (both_match && a.digits != b.digits) {
        add_count(tallies, count_pair(NB_TECHNIQUE_ADD_UP, a, b), a.digits & b.digits,
                  a.others & b.others, a.matches - b.outs);
    }
}

static int compare_ease(gconstpointer a, gconstpointer b)
{
    return (int)((const NbTally *)a)->technique - (int)((const NbTally *)b)->technique;
}

GArray *nb_tallies_list(const NbEvidence *evidence, const GArray *hints)
{
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(NbTally));

    add_rules(tallies, evidence->rules);
    for (guint i = 0; i < hints->len; i++) {
        const Hint hint = read_hint(evidence, g_array_index(hints, guint, i));

        add_hint(tallies, hint);
        for (guint earlier = 0; earlier < i; earlier++) {
            add_pair(tallies, read_hint(evidence, g_array_index(hints, guint, earlier)), hint);
        }
    }
    g_array_sort(tallies, compare_ease);
    return tallies;
}

static gboolean count_cells(const NbTally *tally, NbFactSet known, NbYield *yield)
{
    const NbFactSet raising = {tally->added, tally->subtracted};
    const NbFactSet lowering = {tally->subtracted, tally->added};
    const NbCells open = (tally->added | tally->subtracted) & ~(known.yes | known.no);
    const int least =
        nb_cells_count(tally->added & known.yes) - nb_cells_count(tally->subtracted & ~known.no);
    const int most = least + nb_cells_count(open);

    if (tally->total < least || (tally->total == least && open != 0)) {
        *yield = (NbYield){nb_fact_set_select(lowering, open),
                           nb_fact_set_intersect(raising, known), FALSE, tally->total < least};
        return TRUE;
    }
    if (tally->total > most || (tally->total == most && open != 0)) {
        *yield = (NbYield){nb_fact_set_select(raising, open),
                           nb_fact_set_intersect(lowering, known), TRUE, tally->total > most};
        return TRUE;
    }
    return FALSE;
}

/* What is known of a guess's digits, each a mask. */
typedef struct {
    NbCells thrown;
    guint length;
    guint in;
    guint out;
    guint here;
    guint not_here;
    guint balls;
    guint open; /* may or may not be balls */
} Standing;

static Standing find_standing(NbCells thrown, NbFactSet known, guint length)
{
    const guint digits = nb_cells_list_digits(thrown);
    Standing self = {
        .thrown = thrown,
        .length = length,
        .in = digits & nb_cells_get_digits(known.yes, NB_ANYWHERE),
        .out = digits & nb_cells_get_digits(known.no, NB_ANYWHERE),
        .here = nb_cells_list_digits(thrown & known.yes),
        .not_here = nb_cells_list_digits(thrown & known.no),
    };

    self.balls = self.in & self.not_here;
    self.open = digits & ~(self.balls | self.out | self.here);
    return self;
}

static NbCells select_thrown(const Standing *self, guint digits)
{
    return self->thrown & nb_cells_in_every_place(self->length, digits);
}

static NbFactSet call_balls(const Standing *self, guint digits)
{
    return (NbFactSet){nb_cells_in_place(NB_ANYWHERE, digits), select_thrown(self, digits)};
}

/* A digit that is no ball is in its own place, or out. */
static NbYield use_up_balls(const Standing *self)
{
    const guint placed = self->open & self->in;
    const guint out = self->open & self->not_here;
    const NbCells elsewhere =
        nb_cells_in_every_place(self->length, self->open & ~(placed | out)) & ~self->thrown;

    return (NbYield){
        .facts = {select_thrown(self, placed), nb_cells_in_place(NB_ANYWHERE, out) | elsewhere},
        .grounds = {nb_cells_in_place(NB_ANYWHERE, self->balls | placed),
                    select_thrown(self, self->balls | out)},
    };
}

static NbYield need_all_balls(const Standing *self)
{
    return (NbYield){
        .facts = call_balls(self, self->open),
        .grounds = {select_thrown(self, self->here), nb_cells_in_place(NB_ANYWHERE, self->out)},
        .needs_all = TRUE,
    };
}

static gboolean count_balls(const NbTally *tally, NbFactSet known, guint length, NbYield *yield)
{
    const Standing standing = find_standing(tally->added, known, length);
    const int least = nb_cells_count(standing.balls);
    const int most = least + nb_cells_count(standing.open);

    if (tally->total <= least) {
        *yield = use_up_balls(&standing);
    } else if (tally->total >= most) {
        *yield = need_all_balls(&standing);
    } else {
        return FALSE;
    }
    if (tally->total < least) {
        yield->grounds = call_balls(&standing, standing.balls);
    }
    yield->facts = nb_fact_set_subtract(yield->facts, known);
    yield->is_impossible = tally->total < least || tally->total > most;
    return yield->is_impossible || !nb_fact_set_is_empty(yield->facts);
}

gboolean nb_tally_apply(const NbTally *tally, NbFactSet known, NbRules rules, NbYield *yield)
{
    if (tally->technique == NB_TECHNIQUE_BALLS_USED_UP) {
        return count_balls(tally, known, rules.length, yield);
    }
    return count_cells(tally, known, yield);
}

static NbTechnique name_technique(const NbTally *tally, const NbYield *yield)
{
    if (tally->technique <= NB_TECHNIQUE_BALLS_USED_UP && yield->needs_all) {
        return tally->technique + 1;
    }
    if (tally->technique == NB_TECHNIQUE_LAST_PLACE && yield->facts.yes == 0) {
        return NB_TECHNIQUE_NO_PLACE_LEFT;
    }
    return tally->technique;
}

NbStep nb_tally_make_step(const NbTally *tally, NbFactSet known, const NbYield *yield)
{
    NbStep step = {
        .technique = name_technique(tally, yield),
        .level = nb_technique_get_level(tally->technique),
        .hint_count = tally->hint_count,
        .hints = {tally->hints[0], tally->hints[1]},
        .before = known,
        .grounds = yield->grounds,
        .is_impossible = yield->is_impossible,
        .needs_all = yield->needs_all,
        .counted = tally->added | tally->subtracted,
        .total = tally->total,
    };

    if (!yield->is_impossible) {
        step.facts = yield->facts;
    }
    return step;
}
