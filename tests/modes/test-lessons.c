/* The course without a window, taken by a pupil who knows only what the board shows. */
#include "core/nb-candidates.h"
#include "modes/lesson/nb-course.h"
#include "reasoning/checks.h"
#include "support/games.h"

typedef struct {
    NbModeContext context;
    NbCourse *course;
    NbRules rules;
} Fixture;

static Fixture *fixture_new(const char *lesson, NbRules rules, guint32 seed)
{
    Fixture *self = g_new0(Fixture, 1);

    self->context =
        (NbModeContext){.secrets = nb_secret_source_new(g_rand_new_with_seed(seed), NULL),
                        .time = &fake_time,
                        .progress = nb_progress_new(),
                        .records = nb_record_list_new()};
    self->course = NB_COURSE(nb_course_kind.new_activity(&self->context));
    self->rules = rules;
    nb_course_kind.begin(G_OBJECT(self->course), &(NbRequest){.rules = rules, .choice = lesson});
    return self;
}

/* Whatever happened, it was no game. */
static void fixture_free(Fixture *self)
{
    g_object_unref(self->context.progress);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(self->context.records)), ==, 0);
    g_object_unref(self->course);
    g_object_unref(self->context.records);
    nb_secret_source_free(self->context.secrets);
    g_free(self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

/* All that the coach says before the next question. */
static char *hear_out(const Fixture *self)
{
    GString *heard = g_string_new(NULL);

    while (nb_course_get_stage(self->course) == NB_COURSE_TELLING) {
        const NbCard *card = nb_course_get_card(self->course);
        g_autofree char *words = g_strjoin(" ", card->text, card->point, NULL);

        g_string_append_printf(heard, "%s ", words);
        nb_course_go_on(self->course);
    }
    return g_string_free(heard, FALSE);
}

static void assert_hears(const Fixture *self, const char *part)
{
    g_autofree char *heard = hear_out(self);

    if (strstr(heard, part) == NULL) {
        g_error("“%s” is not in “%s”", part, heard);
    }
}

static GArray *list_candidates(const Fixture *self)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(nb_course_get_board(self->course));

    return nb_candidates_list(self->rules, nb_clues_of_array(clues));
}

static NbFactSet find_certain(const Fixture *self)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(nb_course_get_board(self->course));

    return nb_evidence_find_certain(&(NbEvidence){self->rules, nb_clues_of_array(clues), 0});
}

static NbFactSet read_notes(const Fixture *self)
{
    return nb_fact_set_of_notes(nb_game_model_get_notes(nb_course_get_board(self->course)),
                                self->rules);
}

static void answer(const Fixture *self, const char *reply)
{
    g_assert_true(nb_course_answer(self->course, reply, NULL));
}

static void answer_with_marks(const Fixture *self, NbFactSet marks)
{
    NbNotes notes = {0};

    nb_fact_set_write_notes(marks, &notes);
    nb_game_model_add_notes(nb_course_get_board(self->course), &notes);
    answer(self, "");
}

static NbFactSet get_conclusion(const Fixture *self)
{
    return nb_problem_get_last_step(&nb_course_get_exercise(self->course)->problem)->facts;
}

static gboolean is_answered(const Fixture *self)
{
    return nb_course_get_reply(self->course) == NB_REPLY_NONE;
}

static NbFactSet find_before_the_answer(const Fixture *self)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(nb_course_get_board(self->course));

    return find_without(&(NbEvidence){self->rules, nb_clues_of_array(clues), 0},
                        get_conclusion(self));
}

/* Where one hint gives a part of the answer outright, so does one hint give each note. */
static void assert_notes_come_first(const Fixture *self, NbFactSet known)
{
    g_autoptr(GArray) clues = nb_game_model_list_clues(nb_course_get_board(self->course));
    g_autoptr(GArray) steps =
        nb_explain_list_steps(&(NbEvidence){self->rules, nb_clues_of_array(clues), 0}, NB_NO_FACTS);
    const NbFactSet outright = nb_fact_set_close(nb_steps_gather_facts(steps), self->rules);

    if (!nb_fact_set_is_empty(nb_fact_set_intersect(outright, get_conclusion(self)))) {
        g_assert_true(nb_fact_set_includes(outright, known));
    }
}

/* The notes that it starts with are true, and can be found without the answer. That is true and not
 * among them, and is given by what can be pressed. */
static void deduce(const Fixture *self)
{
    const NbFactSet known = nb_fact_set_close(read_notes(self), self->rules);

    g_assert_true(
        nb_fact_set_includes(find_certain(self), nb_fact_set_join(known, get_conclusion(self))));
    g_assert_true(nb_fact_set_is_empty(nb_fact_set_intersect(known, get_conclusion(self))));
    g_assert_true(nb_fact_set_includes(find_before_the_answer(self), known));
    assert_notes_come_first(self, known);
    answer(self, "");
    g_assert_false(is_answered(self));
    answer_with_marks(
        self, nb_fact_set_select(get_conclusion(self), nb_course_get_answers(self->course)));
}

static void try_digits(const Fixture *self)
{
    for (char digit[] = "0"; !is_answered(self); digit[0]++) {
        g_assert_cmpint(digit[0], <=, '9');
        answer(self, digit);
    }
}

static void try_guesses(const Fixture *self)
{
    for (guint i = 0; !is_answered(self); i++) {
        g_autoptr(GArray) candidates = list_candidates(self);
        NbCode guess = nb_code_at(self->rules, i * 11 % nb_rules_count_codes(self->rules));

        if (nb_course_get_lesson(self->course)->kind->is_game) {
            guess = g_array_index(candidates, NbCode, 0);
        }
        answer(self, nb_code_text(guess).str);
    }
}

static void take_lesson(const NbLesson *lesson, NbRules rules, guint32 seed)
{
    static void (*const ways[])(const Fixture *) = {NULL, deduce, deduce, try_digits, try_guesses};
    g_autoptr(Fixture) self = fixture_new(lesson->name, rules, seed);
    guint questions = 0;

    g_free(hear_out(self));
    for (; nb_course_get_stage(self->course) == NB_COURSE_ASKING; questions++) {
        ways[nb_course_get_reply(self->course)](self);
        assert_hears(self, "That’s right!");
    }
    g_assert_cmpint(nb_course_get_stage(self->course), ==, NB_COURSE_DONE);
    g_assert_cmpuint(questions, ==, lesson->rounds - (lesson->idea != NULL));
}

static void test_can_be_finished(gconstpointer lesson)
{
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        take_lesson(lesson, all_rule_sets[i], i);
    }
    for (guint32 seed = 10; seed < 20; seed++) {
        take_lesson(lesson, (NbRules){.length = 3}, seed);
    }
}

static void test_every_technique_has_a_lesson(void)
{
    for (NbTechnique technique = 0; technique <= NB_TECHNIQUE_THEREFORE; technique++) {
        g_assert_nonnull(nb_lesson_for_technique(technique));
        g_assert_true(nb_lesson_find(nb_technique_get_name(technique)) ==
                      nb_lesson_for_technique(technique));
    }
    g_assert_cmpstr(nb_lesson_find("therefore")->name, ==, "suppose");
    g_assert_cmpstr(nb_lesson_find("last-digit")->name, ==, "what-is-left");
    g_assert_null(nb_lesson_find("bunting"));
}

static void test_first_undone(void)
{
    g_autoptr(NbProgress) progress = nb_progress_new();

    nb_lesson_note_done(nb_lesson_find("first-game"), 1, progress);
    nb_lesson_note_done(nb_lesson_find("cross-out"), 1, progress);
    g_assert_cmpstr(nb_lesson_find_undone(progress)->name, ==, "read-hint");
}

static Fixture *open_first_question(const char *lesson)
{
    Fixture *self = fixture_new(lesson, (NbRules){.length = 3}, 1);

    assert_hears(self, "Let me show you once.");
    return self;
}

static NbFact first_of(NbFactSet facts)
{
    NbFact fact;

    g_assert_true(nb_fact_set_take(&facts, &fact));
    return fact;
}

static void test_false_mark_is_refuted(void)
{
    g_autoptr(Fixture) self = open_first_question("cross-out");

    answer_with_marks(self, nb_fact_set_of(nb_fact_negate(first_of(get_conclusion(self)))));
    g_assert_true(nb_fact_set_is_empty(read_notes(self)));
    assert_hears(self, "does not fit the hints. I have rubbed out what was wrong. Let us see why. "
                       "Inning 1 is “Nothing”");
    g_assert_cmpuint(nb_course_get_exercise(self->course)->round, ==, 1);
}

static void test_unsure_mark_gets_a_counterexample(void)
{
    g_autoptr(Fixture) self = open_first_question("cross-out");
    g_autoptr(GArray) candidates = list_candidates(self);
    const NbCode other = g_array_index(candidates, NbCode, 0);
    const NbFactSet right = get_conclusion(self);
    g_autofree char *words =
        g_strdup_printf("You marked that %u is out. But the secret could still be %s,",
                        other.digits[0], nb_code_text(other).str);

    answer_with_marks(
        self,
        nb_fact_set_join(right, nb_fact_set_of((NbFact){NB_ANYWHERE, other.digits[0], FALSE})));
    assert_hears(self, words);
    g_assert_cmpuint(nb_fact_set_count(read_notes(self)), ==, nb_fact_set_count(right));
    answer(self, "");
    assert_hears(self, "That’s right!");
}

static void test_wrong_digit_is_explained(void)
{
    g_autoptr(Fixture) self = open_first_question("read-hint");
    const NbProblem *problem = &nb_course_get_exercise(self->course)->problem;
    const NbCode guess = g_array_index(problem->clues, NbClue, 0).guess;
    const guint no_strike = guess.digits[0] == problem->secret.digits[0];

    answer(self, (char[]){(char)('0' + guess.digits[no_strike]), '\0'});
    assert_hears(self, "Not that one. The secret has");
    g_assert_false(is_answered(self));
}

static void test_half_an_answer_is_not_enough(void)
{
    g_autoptr(Fixture) self = open_first_question("cross-out");

    answer_with_marks(self, nb_fact_set_of(first_of(get_conclusion(self))));
    g_assert_cmpint(nb_course_get_stage(self->course), ==, NB_COURSE_ASKING);
    g_assert_true(
        g_str_has_prefix(nb_course_get_exercise(self->course)->instruction, "Right so far"));
}

static void test_any_wrong_mark_is_explained(void)
{
    for (guint i = 0; nb_lesson_at(i) != NULL; i++) {
        g_autoptr(Fixture) self = fixture_new(nb_lesson_at(i)->name, (NbRules){.length = 3}, i);
        NbFactSet wrong = {nb_cells_of_rules(self->rules), nb_cells_of_rules(self->rules)};
        NbFact mark;

        g_free(hear_out(self));
        wrong = nb_fact_set_subtract(wrong, find_certain(self));
        while (nb_lesson_at(i)->kind == &nb_deduction_exercise && nb_fact_set_take(&wrong, &mark)) {
            answer_with_marks(self, nb_fact_set_of(mark));
            assert_hears(self, "I have rubbed out what was wrong.");
            g_assert_true(nb_fact_set_includes(find_certain(self), read_notes(self)));
        }
    }
}

static void test_shown_answer_is_asked_afresh(void)
{
    g_autoptr(Fixture) self = open_first_question("compare");
    const NbCode secret = nb_course_get_exercise(self->course)->problem.secret;
    g_autofree char *progress = NULL;

    nb_course_show_answer(self->course);
    assert_hears(self, "So ");
    progress = nb_course_dup_progress(self->course);
    g_assert_cmpstr(progress, ==, "Question 1 of 4");
    g_assert_false(nb_code_equal(secret, nb_course_get_exercise(self->course)->problem.secret));
}

static void test_bad_guess_changes_nothing(void)
{
    g_autoptr(Fixture) self = fixture_new("first-game", (NbRules){.length = 3}, 1);
    g_autoptr(GError) error = NULL;
    const NbCard *card = NULL;

    answer(self, "123");
    card = nb_course_get_card(self->course);
    g_assert_false(nb_course_answer(self->course, "445", &error));
    g_assert_nonnull(error);
    g_assert_true(nb_course_get_card(self->course) == card);
    assert_hears(self, "The hint for 123 is");
}

static void show_an_answer(const Fixture *self)
{
    nb_course_show_answer(self->course);
}

static void mark_wrongly(const Fixture *self)
{
    answer_with_marks(self, nb_fact_set_negate(get_conclusion(self)));
    g_assert_true(nb_fact_set_includes(find_certain(self), read_notes(self)));
}

/* Returns the player's total. */
static guint take_again(const Fixture *self, void (*stumble)(const Fixture *self))
{
    nb_course_kind.begin(G_OBJECT(self->course), &(NbRequest){.rules = self->rules});
    g_free(hear_out(self));
    if (stumble != NULL) {
        stumble(self);
        g_free(hear_out(self));
    }
    while (nb_course_get_stage(self->course) == NB_COURSE_ASKING) {
        deduce(self);
        g_free(hear_out(self));
    }
    return nb_stars_get_total(self->context.progress);
}

static void test_only_the_best_stars_count(void)
{
    g_autoptr(Fixture) self = fixture_new("cross-out", (NbRules){.length = 3}, 1);

    g_assert_cmpuint(take_again(self, show_an_answer), ==, 1);
    g_assert_cmpuint(take_again(self, mark_wrongly), ==, 2);
    g_assert_cmpuint(take_again(self, NULL), ==, 3);
    g_assert_cmpuint(take_again(self, show_an_answer), ==, 3);
}

static void choose(const Fixture *self, const char *lesson)
{
    nb_course_kind.begin(G_OBJECT(self->course),
                         &(NbRequest){.rules = self->rules, .choice = lesson});
}

static void assert_at(const Fixture *self, const char *expected)
{
    g_autofree char *progress = nb_course_dup_progress(self->course);

    g_assert_cmpstr(progress, ==, expected);
}

static void test_goes_on_where_it_was_left(void)
{
    g_autoptr(Fixture) self = open_first_question("cross-out");

    mark_wrongly(self);
    g_free(hear_out(self));
    deduce(self);
    choose(self, "find-in");
    assert_at(self, "Example");
    choose(self, "cross-out");
    assert_at(self, "Question 2 of 4");
    while (nb_course_get_stage(self->course) == NB_COURSE_ASKING) {
        deduce(self);
        g_free(hear_out(self));
    }
    g_assert_cmpuint(nb_stars_get_total(self->context.progress), ==, 2);
    choose(self, "cross-out");
    assert_at(self, "Example");
}

static void test_the_first_game_keeps_to_digits(void)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(Fixture) self = fixture_new("first-game", (NbRules){.length = 3}, seed);

        try_guesses(self);
        g_assert_cmphex((read_notes(self).yes | read_notes(self).no) & ~NB_DIGIT_CELLS, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; nb_lesson_at(i) != NULL; i++) {
        g_autofree char *path = g_strconcat("/lessons/finish/", nb_lesson_at(i)->name, NULL);

        g_test_add_data_func(path, nb_lesson_at(i), test_can_be_finished);
    }
    g_test_add_func("/lessons/techniques", test_every_technique_has_a_lesson);
    g_test_add_func("/lessons/first-undone", test_first_undone);
    g_test_add_func("/lessons/false-mark", test_false_mark_is_refuted);
    g_test_add_func("/lessons/unsure-mark", test_unsure_mark_gets_a_counterexample);
    g_test_add_func("/lessons/wrong-digit", test_wrong_digit_is_explained);
    g_test_add_func("/lessons/half-an-answer", test_half_an_answer_is_not_enough);
    g_test_add_func("/lessons/any-wrong-mark", test_any_wrong_mark_is_explained);
    g_test_add_func("/lessons/shown-answer", test_shown_answer_is_asked_afresh);
    g_test_add_func("/lessons/bad-guess", test_bad_guess_changes_nothing);
    g_test_add_func("/lessons/stars", test_only_the_best_stars_count);
    g_test_add_func("/lessons/left", test_goes_on_where_it_was_left);
    g_test_add_func("/lessons/first-game-digits", test_the_first_game_keeps_to_digits);
    return g_test_run();
}
