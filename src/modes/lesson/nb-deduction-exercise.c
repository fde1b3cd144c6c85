/* The player makes a deduction by marking it in the notes. */
#include "core/nb-candidates.h"
#include "modes/lesson/nb-exercise.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"
#include "reasoning/nb-step-words.h"

#include <glib/gi18n.h>

/* All in the cells or all on the keys, and no bare "not here" beside a greater fact. */
static NbFactSet find_wanted(const NbExercise *self)
{
    const NbFactSet facts = nb_problem_get_last_step(&self->problem)->facts;
    const NbFactSet major = nb_fact_set_select_major(facts);
    const NbFactSet placed = {
        .yes = facts.yes &
               nb_cells_in_every_place(self->rules.length, nb_cells_list_digits(facts.yes))};

    if (!nb_fact_set_is_empty(placed)) {
        return placed;
    }
    if (!nb_fact_set_is_empty(major)) {
        return major;
    }
    return facts;
}

static NbReply choose_reply(NbFactSet wanted)
{
    if (nb_cells_get_digits(wanted.yes | wanted.no, NB_ANYWHERE) != 0) {
        return NB_REPLY_KEYS;
    }
    return NB_REPLY_CELLS;
}

static const char *get_how(const NbExercise *self)
{
    if (self->chooses) {
        return _("Press the right cells. Then Check.");
    }
    if (self->reply == NB_REPLY_CELLS) {
        return _("Cross out those cells. Then Check.");
    }
    return _("Press once for out, twice for in. Then Check.");
}

static void instruct(NbExercise *self)
{
    nb_exercise_instruct(self, g_strdup(get_how(self)));
}

static void ask_to_suppose(NbExercise *self, NbFactSet wanted)
{
    g_autofree char *digit = nb_digits_describe(nb_cells_list_digits(wanted.yes | wanted.no));

    nb_exercise_ask(
        self, NB_REPLY_KEYS,
        nb_phrase_format(
            _("Suppose that %s is in, and then that it is out. One of the two breaks a hint."),
            digit),
        nb_step_dup_question(&(NbStep){.facts = wanted}));
}

static char *dup_pointer(const NbStep *step)
{
    if (step->hint_count == 0) {
        return g_strdup(_("This time, work it out yourself."));
    }
    if (step->hint_count == 1) {
        return g_strdup_printf(_("This time, work it out yourself from inning %u."),
                               step->hints[0] + 1);
    }
    return g_strdup_printf(_("This time, work it out yourself from innings %1$u and %2$u."),
                           step->hints[0] + 1, step->hints[1] + 1);
}

/* The question comes with its reason, until the last. */
static char *dup_lead(const NbExercise *self, const NbStep *step)
{
    const NbEvidence evidence = nb_exercise_get_evidence(self);
    g_autofree char *pointer = dup_pointer(step);
    g_autofree char *known = nb_fact_set_describe(self->problem.known);

    if (!self->is_last) {
        return nb_step_dup_reason(step, &evidence);
    }
    if (nb_fact_set_is_empty(self->problem.known)) {
        return g_steal_pointer(&pointer);
    }
    return nb_phrase_format(_("We know that %1$s. %2$s"), known, pointer);
}

static void ask_for_step(NbExercise *self, NbFactSet wanted)
{
    NbStep step = *nb_problem_get_last_step(&self->problem);
    char *lead = dup_lead(self, &step);

    step.facts = wanted;
    /* What is to be marked is where a digit cannot go, so that is asked, as it is of strikes. */
    if (step.technique == NB_TECHNIQUE_BALLS_USED_UP) {
        step.technique = NB_TECHNIQUE_STRIKES_USED_UP;
    }
    nb_exercise_ask(self, choose_reply(wanted), lead, nb_step_dup_question(&step));
}

/* The question names its digits, unless it asks which digit it is. */
static void point_out(NbExercise *self, NbFactSet wanted)
{
    const NbStep *step = nb_problem_get_last_step(&self->problem);
    const guint digits = nb_cells_list_digits(wanted.yes | wanted.no);

    nb_card_cite(self->question, step);
    self->question->digits = 0;
    self->chooses = self->reply == NB_REPLY_CELLS && wanted.yes != 0;
    if (self->reply == NB_REPLY_KEYS) {
        self->question->digits = digits;
        self->answers = nb_cells_in_place(NB_ANYWHERE, digits);
    } else if (step->technique == NB_TECHNIQUE_LAST_DIGIT ||
               step->technique == NB_TECHNIQUE_STRIKES_NEED_ALL) {
        self->answers = step->counted;
    } else {
        self->answers = nb_cells_in_every_place(self->rules.length, digits);
    }
}

static void pose(NbExercise *self)
{
    self->problem = nb_problem_find(self->rules, self->drill, nb_exercise_get_rand(self));
    nb_exercise_set_board(self, self->problem.known, NB_OUTCOME_UNFINISHED);
    if (self->drill.technique == NB_TECHNIQUE_SUPPOSE) {
        ask_to_suppose(self, find_wanted(self));
    } else {
        ask_for_step(self, find_wanted(self));
    }
    point_out(self, find_wanted(self));
    instruct(self);
}

static void show_answer(NbExercise *self)
{
    nb_exercise_explain(self, self->problem.steps);
}

/* A number that fits every hint, and of which @fact is not true. */
static NbCode find_counterexample(const NbEvidence *evidence, NbFact fact)
{
    g_autoptr(GArray) candidates = nb_candidates_list(evidence->rules, evidence->clues);

    for (guint i = 0; i < candidates->len; i++) {
        const NbCells cells = nb_cells_of_code(g_array_index(candidates, NbCode, i));

        if (!nb_fact_set_has((NbFactSet){cells, ~cells}, fact)) {
            return g_array_index(candidates, NbCode, i);
        }
    }
    g_return_val_if_reached(NB_CODE_UNKNOWN);
}

static void explain_uncertain(NbExercise *self, NbFact mark)
{
    const NbEvidence evidence = nb_exercise_get_evidence(self);
    const NbCodeText other = nb_code_text(find_counterexample(&evidence, mark));
    g_autofree char *clause = nb_fact_describe_supposed(mark);

    nb_exercise_say(
        self,
        nb_phrase_format(
            _("You marked that %1$s. But the secret could still be %2$s, which fits every hint."),
            clause, other.str),
        g_strdup(_("Mark only what is certain. I have rubbed out what was wrong.")))
        ->digits = 1U << mark.digit;
}

/* By the lesson's own steps where they will do. */
static GArray *refute(const NbExercise *self, NbFact mark)
{
    const NbEvidence evidence = nb_exercise_get_evidence(self);
    const NbFact truth = nb_fact_negate(mark);

    if (nb_fact_set_has(nb_fact_set_close(self->problem.known, self->rules), truth)) {
        return nb_explain_fact(&evidence, NB_NO_FACTS, truth);
    }
    if (nb_fact_set_has(nb_problem_get_last_step(&self->problem)->facts, truth)) {
        return g_array_ref(self->problem.steps);
    }
    return nb_explain_fact(&evidence, self->problem.known, truth);
}

static void explain_false(NbExercise *self, NbFact mark)
{
    g_autoptr(GArray) steps = refute(self, mark);
    g_autofree char *clause = nb_fact_describe_supposed(mark);

    nb_exercise_say(
        self, nb_phrase_format(_("You marked that %s, but that does not fit the hints."), clause),
        g_strdup(_("I have rubbed out what was wrong. Let us see why.")))
        ->digits = 1U << mark.digit;
    nb_exercise_explain(self, steps);
}

/* Explains one wrong mark, a false one first, and takes all of them off the board. */
static void correct(NbExercise *self, NbFactSet marks, NbFactSet certain)
{
    NbFactSet contrary = nb_fact_set_intersect(marks, nb_fact_set_negate(certain));
    NbFactSet unsure = nb_fact_set_subtract(marks, certain);
    NbFact mark;

    if (nb_fact_set_take(&contrary, &mark)) {
        explain_false(self, mark);
    } else if (nb_fact_set_take(&unsure, &mark)) {
        explain_uncertain(self, mark);
    }
    marks = nb_fact_set_intersect(marks, certain);
    nb_exercise_set_board(self, nb_fact_set_join(marks, self->problem.known),
                          NB_OUTCOME_UNFINISHED);
    instruct(self);
}

static gboolean check_complete(NbExercise *self, NbFactSet marks)
{
    const NbFactSet found =
        nb_fact_set_close(nb_fact_set_join(marks, self->problem.known), self->rules);
    const NbFactSet missing = nb_fact_set_subtract(find_wanted(self), found);

    if (nb_fact_set_includes(self->problem.known, marks)) {
        nb_exercise_instruct(self,
                             g_strjoin(" ", _("Mark your answer first."), get_how(self), NULL));
    } else if (!nb_fact_set_is_empty(missing)) {
        nb_exercise_instruct(self, g_strdup(_("Right so far, but there is more.")));
    }
    return nb_fact_set_is_empty(missing);
}

static gboolean judge(NbExercise *self, G_GNUC_UNUSED const char *reply,
                      G_GNUC_UNUSED GError **error)
{
    const NbEvidence evidence = nb_exercise_get_evidence(self);
    const NbFactSet certain = nb_evidence_find_certain(&evidence);
    const NbFactSet marks = nb_fact_set_of_notes(nb_game_model_get_notes(self->board), self->rules);

    if (!nb_fact_set_includes(certain, marks)) {
        self->mistakes++;
        correct(self, marks, certain);
        return FALSE;
    }
    if (!check_complete(self, marks)) {
        return FALSE;
    }
    show_answer(self);
    return TRUE;
}

const NbExerciseKind nb_deduction_exercise = {pose, show_answer, judge, .has_notes = TRUE};
