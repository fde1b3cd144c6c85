#include "reasoning/nb-tutor.h"

#include "reasoning/nb-explanation.h"
#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"
#include "reasoning/nb-step-words.h"

#include <glib/gi18n.h>

/* Of a deduction that is told without being asked for again. */
enum { MOST_STEPS = 8 };

struct NbTutor {
    GArray *clues;
    NbEvidence evidence;
    NbFactSet certain;
    gboolean is_solution;
    NbFactSet told_earlier; /* before @steps */
    NbFactSet pointed_out;  /* wrong notes that the player has heard about and kept */
    NbFactSet noted;        /* the notes as they were when @steps were chosen */
    NbFactSet wrong;        /* the note that @steps refute, if they do */
    GArray *steps;
    guint index;
    gboolean is_answered;
    gboolean is_offering; /* @steps, which have not begun */
};

void nb_tutor_view_clear(NbTutorView *view)
{
    g_free(view->text);
    g_free(view->point);
    g_free(view->supposition);
}

NbTutor *nb_tutor_new(void)
{
    NbTutor *self = g_new0(NbTutor, 1);

    self->clues = nb_clues_to_array((NbClues){0});
    self->steps = g_array_new(FALSE, FALSE, sizeof(NbStep));
    return self;
}

void nb_tutor_free(NbTutor *self)
{
    g_array_unref(self->clues);
    g_array_unref(self->steps);
    g_free(self);
}

static const NbStep *get_step(const NbTutor *self, guint index)
{
    return &g_array_index(self->steps, NbStep, index);
}

static gboolean is_finished(const NbTutor *self)
{
    return self->index >= self->steps->len;
}

static gboolean is_supposed(const NbStep *step)
{
    return step->depth > 0 || step->technique == NB_TECHNIQUE_SUPPOSE;
}

static NbFactSet gather_told(const NbTutor *self)
{
    NbFactSet told = self->told_earlier;

    for (guint i = 0; i < MIN(self->index + (guint)self->is_answered, self->steps->len); i++) {
        if (!is_supposed(get_step(self, i))) {
            told = nb_fact_set_join(told, get_step(self, i)->facts);
        }
    }
    return told;
}

/* A supposition is walked through without questions: its question comes at its end. */
static void go_to(NbTutor *self, guint index)
{
    self->index = index;
    self->is_answered =
        self->is_solution || is_finished(self) || is_supposed(get_step(self, index));
}

static void take_steps(NbTutor *self, GArray *steps)
{
    g_array_unref(self->steps);
    self->steps = steps;
    self->is_offering = FALSE;
    go_to(self, 0);
}

/* A note that goes against what was told already is given its reason all the same. */
static GArray *refute(const NbTutor *self, NbFactSet known, NbFact note)
{
    g_autoptr(GArray) steps = nb_explain_fact(&self->evidence, known, nb_fact_negate(note));

    if (steps->len == 0) {
        return nb_explain_fact(&self->evidence, NB_NO_FACTS, nb_fact_negate(note));
    }
    return g_steal_pointer(&steps);
}

static void choose_steps(NbTutor *self, NbFactSet noted)
{
    const NbFactSet told = gather_told(self);
    const NbFactSet known = nb_fact_set_join(noted, told);
    NbFactSet wrong = nb_fact_set_intersect(noted, nb_fact_set_negate(self->certain));
    NbFact note;

    self->told_earlier = told;
    self->noted = noted;
    self->pointed_out = nb_fact_set_intersect(self->pointed_out, noted);
    wrong = nb_fact_set_subtract(wrong, self->pointed_out);
    if (nb_fact_set_take(&wrong, &note)) {
        self->wrong = nb_fact_set_of(note);
        take_steps(self, refute(self, known, note));
    } else {
        self->wrong = NB_NO_FACTS;
        take_steps(self, nb_explain_next(&self->evidence, known));
        /* In a puzzle a throw tells nothing. */
        self->is_offering = self->steps->len > MOST_STEPS && self->evidence.given == 0;
    }
}

static void take_evidence(NbTutor *self, const NbEvidence *evidence, gboolean is_solution)
{
    g_array_unref(self->clues);
    self->clues = nb_clues_to_array(evidence->clues);
    self->evidence = (NbEvidence){evidence->rules, nb_clues_of_array(self->clues), evidence->given};
    self->certain = nb_evidence_find_certain(evidence);
    self->is_solution = is_solution;
    self->pointed_out = NB_NO_FACTS;
}

void nb_tutor_begin(NbTutor *self, const NbEvidence *evidence, const NbNotes *notes)
{
    take_evidence(self, evidence, FALSE);
    choose_steps(self, nb_fact_set_of_notes(notes, evidence->rules));
}

void nb_tutor_begin_solution(NbTutor *self, const NbEvidence *evidence)
{
    take_evidence(self, evidence, TRUE);
    self->told_earlier = NB_NO_FACTS;
    self->wrong = NB_NO_FACTS;
    take_steps(self, nb_explain_all(&self->evidence, NB_NO_FACTS));
}

static gboolean is_last(const NbTutor *self)
{
    return self->index + 1 >= self->steps->len;
}

/* A supposition is seen to its end, and so is a correction while the wrong note stands. */
static gboolean keeps_steps(const NbTutor *self, NbFactSet noted)
{
    if (is_last(self)) {
        return FALSE;
    }
    if (is_supposed(get_step(self, self->index))) {
        return TRUE;
    }
    if (!nb_fact_set_is_empty(self->wrong)) {
        return nb_fact_set_includes(noted, self->wrong);
    }
    return nb_fact_set_includes(self->noted, noted) && nb_fact_set_includes(noted, self->noted);
}

void nb_tutor_advance(NbTutor *self, const NbNotes *notes)
{
    const NbFactSet noted = nb_fact_set_of_notes(notes, self->evidence.rules);

    if (self->is_offering) {
        self->is_offering = FALSE;
    } else if (!self->is_answered) {
        self->is_answered = TRUE;
    } else if (self->is_solution || keeps_steps(self, noted)) {
        go_to(self, MIN(self->index + 1, self->steps->len));
    } else {
        self->pointed_out = nb_fact_set_join(self->pointed_out, self->wrong);
        choose_steps(self, noted);
    }
}

void nb_tutor_go_back(NbTutor *self)
{
    g_return_if_fail(self->is_solution);
    go_to(self, MAX(self->index, 1) - 1);
}

static NbFactSet gather_supposed(const NbTutor *self)
{
    guint first = self->index;

    if (!is_supposed(get_step(self, first))) {
        return NB_NO_FACTS;
    }
    while (get_step(self, first)->depth > 0) {
        first--;
    }
    return nb_fact_set_subtract(
        nb_step_get_after(get_step(self, self->index), self->evidence.rules),
        get_step(self, first)->before);
}

static char *dup_supposition(const NbTutor *self)
{
    const guint depth = get_step(self, self->index)->depth;
    guint first = self->index;
    NbFactSet facts;
    NbFact fact;
    g_autofree char *clause = NULL;

    if (depth == 0) {
        return NULL;
    }
    while (get_step(self, first)->depth >= depth) {
        first--;
    }
    facts = get_step(self, first)->facts;
    nb_fact_set_take(&facts, &fact);
    clause = nb_fact_describe_supposed(fact);
    return g_strdup_printf(_("We are supposing that %s."), clause);
}

/* Where the question is which digit, pointing at it would be the answer. */
static guint list_digits(const NbTutor *self, const NbStep *step)
{
    if (step->is_impossible) {
        return nb_cells_list_digits(step->grounds.yes);
    }
    if (!self->is_answered && (step->technique == NB_TECHNIQUE_LAST_DIGIT ||
                               step->technique == NB_TECHNIQUE_STRIKES_NEED_ALL)) {
        return 0;
    }
    return nb_cells_list_digits(step->facts.yes | step->facts.no);
}

/* A note is quoted only while it stands. */
static char *dup_text(const NbTutor *self, const NbStep *step, NbFactSet noted)
{
    g_autofree char *reason = nb_step_dup_reason(step, &self->evidence);
    g_autofree char *note = nb_fact_set_describe(self->wrong);
    GString *text = g_string_new(NULL);

    if (self->index == 0 && !nb_fact_set_is_empty(nb_fact_set_intersect(self->wrong, noted))) {
        nb_sentence_add(text, _("Your notes say that %s. Let us check that."), note);
    }
    nb_sentence_add(text, "%s", reason);
    return g_string_free(text, FALSE);
}

static char *dup_point(const NbTutorView *view)
{
    g_autofree char *conclusion = nb_step_dup_conclusion(view->step);

    if (view->phase == NB_TUTOR_ASKING || view->step->technique == NB_TECHNIQUE_SUPPOSE) {
        return nb_step_dup_question(view->step);
    }
    if (view->corrects) {
        return g_strjoin(" ", conclusion, _("That note needs changing."), NULL);
    }
    return g_steal_pointer(&conclusion);
}

static void offer_notes(const NbTutor *self, NbFactSet noted, NbTutorView *view)
{
    const NbFactSet right = nb_fact_set_subtract(noted, nb_fact_set_negate(self->certain));

    if (!self->is_answered || self->is_solution || is_supposed(view->step)) {
        return;
    }
    view->to_write =
        nb_fact_set_subtract(view->step->facts, nb_fact_set_close(right, self->evidence.rules));
    view->corrects =
        is_last(self) && !nb_fact_set_is_empty(nb_fact_set_intersect(self->wrong, noted));
    if (view->corrects) {
        view->to_write = nb_fact_set_join(view->to_write, nb_fact_set_negate(self->wrong));
    }
}

static char *describe_end(const NbTutor *self)
{
    NbCode secret = {0};

    while (secret.length < self->evidence.rules.length &&
           nb_cells_get_digits(self->certain.yes, secret.length) != 0) {
        secret.digits[secret.length] =
            (guint8)g_bit_nth_lsf(nb_cells_get_digits(self->certain.yes, secret.length), -1);
        secret.length++;
    }
    if (secret.length == self->evidence.rules.length) {
        return nb_phrase_format(_("Every place is filled: the secret is %s."),
                                nb_code_spaced(secret).str);
    }
    if (nb_fact_set_is_empty(self->certain)) {
        return g_strdup(_("Nothing is certain yet."));
    }
    return g_strdup(_("Nothing more is certain for now."));
}

static void describe_offer(NbTutorView *view)
{
    view->phase = NB_TUTOR_OFFERING;
    view->text = g_strdup_printf(ngettext("The next deduction takes %u step.",
                                          "The next deduction takes %u steps.", view->count),
                                 view->count);
    view->point = g_strdup(_("Another throw will tell you more."));
}

static void describe_step(const NbTutor *self, NbFactSet noted, NbTutorView *view)
{
    static const NbTutorPhase phases[] = {[FALSE] = NB_TUTOR_ASKING, [TRUE] = NB_TUTOR_TELLING};

    view->phase = phases[self->is_answered];
    view->step = get_step(self, self->index);
    view->number = self->index + 1;
    view->digits = list_digits(self, view->step);
    view->supposed = gather_supposed(self);
    offer_notes(self, noted, view);
    view->text = dup_text(self, view->step, noted);
    view->point = dup_point(view);
    view->supposition = dup_supposition(self);
}

NbTutorView nb_tutor_get_view(const NbTutor *self, const NbNotes *notes)
{
    NbTutorView view = {NB_TUTOR_FINISHED, .count = self->steps->len, .told = gather_told(self)};

    if (is_finished(self)) {
        view.text = describe_end(self);
    } else if (self->is_offering) {
        describe_offer(&view);
    } else {
        describe_step(self, nb_fact_set_of_notes(notes, self->evidence.rules), &view);
    }
    return view;
}
