#include "modes/lesson/nb-problem.h"

#include "reasoning/nb-explanation.h"

/* A learner can hold this many steps in mind, and has the patience for this many marks. */
enum { LONGEST_SUPPOSITION = 5, MOST_CELLS = 4 };

/* Puts another digit in one place; if the code has it already, the two change places. */
static NbCode vary(NbCode code, NbRules rules, GRand *rand)
{
    const int place = g_rand_int_range(rand, 0, code.length);
    const guint8 digit = nb_code_draw(rules, rand).digits[0];
    guint8 *same = memchr(code.digits, digit, code.length);

    if (same != NULL) {
        *same = code.digits[place];
    }
    code.digits[place] = digit;
    return code;
}

/* Like a person's, some guesses are variations of the one before. */
static NbCode draw_guess(NbRules rules, NbClues clues, GRand *rand)
{
    if (clues.count > 0 && g_rand_int_range(rand, 0, 3) == 0) {
        return vary(clues.items[clues.count - 1].guess, rules, rand);
    }
    return nb_code_draw(rules, rand);
}

NbProblem nb_problem_draw(NbRules rules, guint count, GRand *rand)
{
    const NbProblem self = {.secret = nb_code_draw(rules, rand),
                            .clues = nb_clues_to_array((NbClues){0})};

    while (self.clues->len < count) {
        const NbClues clues = nb_clues_of_array(self.clues);
        const NbClue clue = nb_clue_judge(self.secret, draw_guess(rules, clues, rand));

        if (!nb_code_equal(clue.guess, self.secret) && nb_clues_find_guess(clues, clue.guess) < 0) {
            g_array_append_val(self.clues, clue);
        }
    }
    return self;
}

void nb_problem_clear(NbProblem *self)
{
    g_clear_pointer(&self->clues, g_array_unref);
    g_clear_pointer(&self->steps, g_array_unref);
}

const NbStep *nb_problem_get_last_step(const NbProblem *self)
{
    return &g_array_index(self->steps, NbStep, self->steps->len - 1);
}

static GArray *list_steps(const NbProblem *self, NbRules rules, NbFactSet known)
{
    return nb_explain_list_steps(&(NbEvidence){rules, nb_clues_of_array(self->clues), 0}, known);
}

static gboolean is_drilled(const NbStep *step, NbDrill drill)
{
    return step->technique == drill.technique &&
           nb_fact_set_is_empty(step->grounds) != drill.needs_notes;
}

/* The index of a step for @drill, none of whose facts an easier step gives; or -1. */
static int find_step(const GArray *steps, NbDrill drill)
{
    NbFactSet easier = NB_NO_FACTS;

    for (guint i = 0; i < steps->len; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);

        if (is_drilled(step, drill) &&
            nb_fact_set_is_empty(nb_fact_set_intersect(step->facts, easier))) {
            return (int)i;
        }
        if (step->level < nb_technique_get_level(drill.technique)) {
            easier = nb_fact_set_join(easier, step->facts);
        }
    }
    return -1;
}

/* A digit that is out is noted as that, and not as missing from one place. */
static NbFactSet list_grounds(const NbStep *step)
{
    NbFactSet grounds = step->grounds;
    const guint out =
        nb_cells_list_digits(grounds.no) & nb_cells_get_digits(step->before.no, NB_ANYWHERE);

    grounds.no &= ~nb_cells_in_every_place(NB_MAX_LENGTH, out);
    grounds.no |= nb_cells_in_place(NB_ANYWHERE, out);
    return grounds;
}

/* Takes the easiest step until one for @drill comes up, and notes no more than that rests on. If
 * none does, notes all that was found and returns FALSE. */
static gboolean reason_up_to(NbProblem *self, NbRules rules, NbDrill drill)
{
    for (;;) {
        g_autoptr(GArray) steps = list_steps(self, rules, self->known);
        const int found = find_step(steps, drill);

        if (found >= 0) {
            self->known = list_grounds(&g_array_index(steps, NbStep, found));
            return TRUE;
        }
        if (steps->len == 0 || (!drill.needs_notes && drill.technique != NB_TECHNIQUE_SUPPOSE)) {
            return FALSE;
        }
        self->known = nb_fact_set_join(self->known, g_array_index(steps, NbStep, 0).facts);
    }
}

/* Whether the hints give the notes before they give what @step concludes. */
static gboolean is_founded(const NbProblem *self, NbRules rules, const NbStep *step)
{
    const NbEvidence evidence = {rules, nb_clues_of_array(self->clues), 0};

    return nb_fact_set_includes(nb_evidence_find_up_to(&evidence, step->facts), self->known);
}

/* FALSE, and no change, unless the notes are founded and lead to a step for @drill. */
static gboolean take_step(NbProblem *self, NbRules rules, NbDrill drill)
{
    g_autoptr(GArray) steps = list_steps(self, rules, self->known);
    const int found = find_step(steps, drill);

    if (found < 0 || !is_founded(self, rules, &g_array_index(steps, NbStep, found))) {
        return FALSE;
    }
    g_clear_pointer(&self->steps, g_array_unref);
    self->steps = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(NbStep)),
                                     g_array_index(steps, NbStep, found));
    return TRUE;
}

static void drop_spare_clues(NbProblem *self, NbRules rules, NbDrill drill)
{
    for (guint left = self->clues->len; left > 0; left--) {
        const NbClue clue = g_array_index(self->clues, NbClue, left - 1);

        g_array_remove_index(self->clues, left - 1);
        if (!take_step(self, rules, drill)) {
            g_array_insert_val(self->clues, left - 1, clue);
        }
    }
}

/* Of many cells that are ruled out alike, one digit's are enough to learn from. */
static void narrow(NbStep *step)
{
    const guint digits = nb_cells_list_digits(step->facts.no);
    const NbFactSet major = nb_fact_set_select_major(step->facts);

    if (!nb_fact_set_is_empty(major) && step->technique == NB_TECHNIQUE_BALLS_USED_UP) {
        step->facts = major;
    } else if (nb_fact_set_is_empty(major) && nb_fact_set_count(step->facts) > MOST_CELLS) {
        step->facts.no &= nb_cells_in_every_place(NB_MAX_LENGTH, digits & -digits);
    }
}

/* Two hints are first compared where they differ least, and added up where they share no digit,
 * as far as the length allows. */
static gboolean is_plain(const NbProblem *self, NbRules rules, NbDrill drill)
{
    const NbStep *step = nb_problem_get_last_step(self);
    const NbClue *clues = nb_clues_of_array(self->clues).items;
    int shared = 0;

    if (step->hint_count < 2 || drill.technique == NB_TECHNIQUE_COMPARE_STRIKES) {
        return TRUE;
    }
    shared = nb_cells_count(nb_code_digit_mask(clues[step->hints[0]].guess) &
                            nb_code_digit_mask(clues[step->hints[1]].guess));
    if (drill.technique == NB_TECHNIQUE_ADD_UP) {
        return shared == 0 || rules.length + (guint)drill.needs_notes >= NB_MAX_LENGTH;
    }
    return shared == (int)rules.length - 1;
}

/* Of a "Nothing" there is only one thing worth saying: that its digits are out. */
static gboolean misuses_nothing(const NbProblem *self)
{
    const NbStep *step = nb_problem_get_last_step(self);
    gboolean has_nothing = FALSE;

    for (guint i = 0; i < step->hint_count; i++) {
        has_nothing |=
            nb_result_is_nothing(g_array_index(self->clues, NbClue, step->hints[i]).result);
    }
    return has_nothing && step->technique != NB_TECHNIQUE_MATCHES_USED_UP;
}

static gboolean set_up_step(NbProblem *self, NbRules rules, NbDrill drill)
{
    if (!reason_up_to(self, rules, drill)) {
        return FALSE;
    }

    if (!take_step(self, rules, drill) || !is_plain(self, rules, drill) || misuses_nothing(self)) {
        return FALSE;
    }
    drop_spare_clues(self, rules, drill);
    narrow(&g_array_index(self->steps, NbStep, 0));
    return TRUE;
}

/* Whether @steps are one short supposition, and nothing else. */
static gboolean is_one_supposition(const GArray *steps)
{
    for (guint i = 1; i + 1 < steps->len; i++) {
        if (g_array_index(steps, NbStep, i).depth != 1) {
            return FALSE;
        }
    }
    return steps->len > 0 && steps->len <= LONGEST_SUPPOSITION;
}

/* Its end is a fact of either kind, as chance has it, so that the answer cannot be guessed. */
static gboolean set_up_supposition(NbProblem *self, NbRules rules, NbDrill drill, gboolean holds)
{
    const NbEvidence evidence = {rules, nb_clues_of_array(self->clues), 0};
    const NbFactSet wanted[] = {{.no = NB_DIGIT_CELLS}, {.yes = NB_DIGIT_CELLS}};

    reason_up_to(self, rules, drill);
    self->steps = nb_explain_any(&evidence, self->known, wanted[holds]);
    return is_one_supposition(self->steps) &&
           nb_fact_set_includes(wanted[holds], nb_problem_get_last_step(self)->facts);
}

static gboolean set_up(NbProblem *self, NbRules rules, NbDrill drill, gboolean holds)
{
    if (drill.technique == NB_TECHNIQUE_SUPPOSE) {
        return set_up_supposition(self, rules, drill, holds);
    }
    return set_up_step(self, rules, drill);
}

NbProblem nb_problem_find(NbRules rules, NbDrill drill, GRand *rand)
{
    const gboolean holds = g_rand_boolean(rand);
    NbProblem self = nb_problem_draw(rules, rules.length, rand);

    /* Where there is no such hint as "Nothing", some match must be known first. */
    drill.needs_notes |= drill.technique == NB_TECHNIQUE_MATCHES_USED_UP &&
                         2 * rules.length > nb_rules_count_digits(rules);
    while (!set_up(&self, rules, drill, holds)) {
        nb_problem_clear(&self);
        self = nb_problem_draw(rules, rules.length, rand);
    }
    return self;
}
