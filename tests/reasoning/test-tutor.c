/* The coach's walk through its reasons, with no window. */
#include "reasoning/checks.h"
#include "reasoning/nb-guess-purpose.h"
#include "reasoning/nb-tutor.h"
#include "solver/played.h"
#include "support/games.h"
#include "support/programs.h"

static NbNotes notes_of(const char *facts)
{
    NbNotes notes = {0};

    nb_fact_set_write_notes(facts_of(facts), &notes);
    return notes;
}

static NbTutor *begin(const char *clue_text, const NbNotes *notes)
{
    g_autoptr(GArray) clues = clues_of(clue_text);
    NbTutor *tutor = nb_tutor_new();

    nb_tutor_begin(tutor, &(NbEvidence){{3, FALSE}, nb_clues_of_array(clues), 0}, notes);
    return tutor;
}

static NbTutorView advance(NbTutor *tutor, const NbNotes *notes)
{
    nb_tutor_advance(tutor, notes);
    return nb_tutor_get_view(tutor, notes);
}

static void assert_facts(NbFactSet facts, const char *expected)
{
    g_autofree char *text = nb_fact_set_format(facts);

    g_assert_cmpstr(text, ==, expected);
}

static void test_asks_then_answers(void)
{
    const NbNotes notes = notes_of("-7");
    g_autoptr(NbTutor) tutor = begin("123=0,2 456=1,0", &notes);
    g_auto(NbTutorView) question = nb_tutor_get_view(tutor, &notes);
    g_auto(NbTutorView) answer = advance(tutor, &notes);
    g_auto(NbTutorView) next = advance(tutor, &notes);

    g_assert_cmpstr(question.point, ==, "So are 8 and 9 in or out?");
    assert_facts(question.told, "");
    assert_facts(question.to_write, "");
    g_assert_cmpstr(answer.point, ==, "So 8 and 9 are out.");
    assert_facts(answer.to_write, "-8 -9");
    g_assert_cmpint(next.phase, ==, NB_TUTOR_ASKING);
    assert_facts(next.told, "-8 -9");
}

static void test_a_wrong_note_comes_first(void)
{
    const NbNotes notes = notes_of("2@2 +4");
    g_autoptr(NbTutor) tutor = begin("123=0,2 456=1,0", &notes);
    g_auto(NbTutorView) question = nb_tutor_get_view(tutor, &notes);
    g_auto(NbTutorView) answer = advance(tutor, &notes);
    g_auto(NbTutorView) next = advance(tutor, &notes);

    g_assert_cmpstr(question.text, ==,
                    "Your notes say that 2 is second. Let us check that. Inning 1 has no strike.");
    g_assert_true(answer.corrects);
    assert_facts(answer.to_write, "1!1 2!2 3!3");
    g_assert_cmpstr(next.point, ==, "So are 7, 8 and 9 in or out?");
}

static void test_a_note_against_what_was_told(void)
{
    const NbNotes none = {0};
    const NbNotes notes = notes_of("8@1");
    g_autoptr(NbTutor) tutor = begin("789=0,0", &none);
    g_auto(NbTutorView) told = advance(tutor, &none);
    g_auto(NbTutorView) question = advance(tutor, &notes);
    g_auto(NbTutorView) answer = advance(tutor, &notes);

    assert_facts(told.told, "-7 -8 -9");
    assert_contains(question.text, "Your notes say that 8 is first.");
    assert_facts(answer.to_write, "-7 -8 8!1 -9");
}

static void test_a_supposition_is_undone(void)
{
    const NbNotes notes = notes_of("-1 2!1 2!3 3!1 3!2 4!3");
    g_autoptr(NbTutor) tutor = begin("123=1,0 134=0,1", &notes);
    g_auto(NbTutorView) view = nb_tutor_get_view(tutor, &notes);

    g_assert_cmpstr(view.text, ==, "Suppose that 4 is second.");
    while (view.phase == NB_TUTOR_TELLING) {
        g_assert_true(nb_fact_set_includes(view.supposed, facts_of("4@2")));
        assert_facts(nb_fact_set_join(view.told, view.to_write), "");
        nb_tutor_view_clear(&view);
        view = advance(tutor, &notes);
    }
    g_assert_cmpint(view.step->technique, ==, NB_TECHNIQUE_THEREFORE);
    assert_facts(view.supposed, "");
}

/* Follows the tutor to its end, writing down every other answer. Returns all that was told. */
static NbFactSet follow(NbTutor *tutor, NbNotes *notes, NbFactSet told)
{
    g_auto(NbTutorView) view = nb_tutor_get_view(tutor, notes);

    for (guint turn = 0; view.phase != NB_TUTOR_FINISHED; turn++) {
        g_assert_true(nb_fact_set_is_empty(nb_fact_set_intersect(view.to_write, told)));
        told = view.told;
        if (turn % 4 < 2) {
            nb_fact_set_write_notes(view.to_write, notes);
        }
        nb_tutor_view_clear(&view);
        view = advance(tutor, notes);
    }
    return view.told;
}

static void test_all_is_told_once(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint game = 0; game < 3 * RULE_SET_COUNT; game++) {
        const NbRules rules = all_rule_sets[game % RULE_SET_COUNT];
        g_autoptr(GArray) turns = play_to_the_end(rules, PLAYER_CONSISTENT, rand);
        g_autoptr(NbTutor) tutor = nb_tutor_new();
        NbEvidence evidence = {rules, {nb_clues_of_array(turns).items, 0}, 0};
        NbNotes notes = {0};
        NbFactSet told = NB_NO_FACTS;

        for (; evidence.clues.count < turns->len; evidence.clues.count++) {
            nb_tutor_begin(tutor, &evidence, &notes);
            told = follow(tutor, &notes, told);
            g_assert_true(nb_fact_set_includes(nb_fact_set_close(told, rules),
                                               nb_evidence_find_certain(&evidence)));
            g_assert_true(nb_fact_set_includes(nb_evidence_find_certain(&evidence), told));
        }
    }
}

static void test_solution(void)
{
    const NbNotes notes = notes_of("+9");
    g_autoptr(GArray) clues = clues_of("954=0,2 247=2,0 794=0,1");
    g_autoptr(NbTutor) tutor = nb_tutor_new();
    g_auto(NbTutorView) view = {0};

    nb_tutor_begin_solution(tutor, &(NbEvidence){{3, FALSE}, nb_clues_of_array(clues), 3});
    nb_tutor_go_back(tutor);
    view = advance(tutor, &notes);
    g_assert_cmpuint(view.number, ==, 2);
    while (view.phase == NB_TUTOR_TELLING) {
        nb_tutor_view_clear(&view);
        view = advance(tutor, &notes);
    }
    g_assert_cmpstr(view.text, ==, "Every place is filled: the secret is 2 4 5.");
    nb_tutor_view_clear(&view);
    nb_tutor_go_back(tutor);
    view = nb_tutor_get_view(tutor, &notes);
    g_assert_cmpuint(view.number, ==, view.count);
}

static void assert_purpose(const char *clue_text, const char *guess, const char *expected)
{
    g_autoptr(GArray) clues = clues_of(clue_text);
    g_autofree char *text = nb_guess_describe_purpose(
        &(NbEvidence){{3, FALSE}, nb_clues_of_array(clues), 0}, code_of(guess));

    g_assert_cmpstr(text, ==, expected);
}

static void test_purpose_of_a_guess(void)
{
    assert_purpose("", "123",
                   "Throwing 1 2 3 will show how many of 1, 2 and 3 are in. Whatever the hint, no "
                   "more than 180 numbers will be left.");
    assert_purpose("123=0,3", "231",
                   "Throwing 2 3 1 will test the place of 1, 2 and 3. Whatever the hint, we will "
                   "know the secret.");
    assert_purpose(
        "123=2,0 124=2,0 567=0,0", "128",
        "Throwing 1 2 8 will show whether 8 is in. Whatever the hint, we will know the secret.");
    assert_purpose("123=3,0", "123", NULL);
}

static void test_a_note_is_no_reason_for_its_own_ground(void)
{
    const NbNotes notes = notes_of("+2");
    g_autoptr(NbTutor) tutor = begin("924=1,0 914=0,0", &notes);
    g_auto(NbTutorView) view = nb_tutor_get_view(tutor, &notes);

    assert_contains(view.text, "Inning 2 is “Nothing”");
}

/* One true note, whichever it is, against all the hints of a game. */
static void assert_no_note_makes_a_circle(const NbEvidence *evidence)
{
    NbFactSet notes = nb_fact_set_select_major(nb_evidence_find_certain(evidence));
    NbFact note;

    while (nb_fact_set_take(&notes, &note)) {
        g_autoptr(GArray) steps = nb_explain_next(evidence, nb_fact_set_of(note));

        assert_no_circle(evidence, nb_fact_set_of(note), steps);
    }
}

static void test_no_reason_is_a_circle(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);

    for (guint game = 0; game < 60; game++) {
        const NbRules rules = {3 + (game % 6 == 0), game % 2 == 1};
        g_autoptr(GArray) turns = play_to_the_end(rules, PLAYER_CONSISTENT, rand);

        for (guint count = 2; count < turns->len; count++) {
            assert_no_note_makes_a_circle(
                &(NbEvidence){rules, {nb_clues_of_array(turns).items, count}, 0});
        }
    }
}

/* Returns how many deductions were only offered. */
static guint count_offers(const NbEvidence *evidence)
{
    const NbNotes notes = {0};
    g_autoptr(NbTutor) tutor = nb_tutor_new();
    g_auto(NbTutorView) view = {0};
    NbTutorPhase before = NB_TUTOR_FINISHED;
    guint offers = 0;

    nb_tutor_begin(tutor, evidence, &notes);
    for (view = nb_tutor_get_view(tutor, &notes); view.phase != NB_TUTOR_FINISHED;) {
        g_assert_true(before != NB_TUTOR_OFFERING || (view.number == 1 && view.count > 8));
        g_assert_true(view.number != 1 || view.count <= 8 || before == NB_TUTOR_OFFERING ||
                      before == NB_TUTOR_ASKING || evidence->given > 0);
        offers += view.phase == NB_TUTOR_OFFERING;
        before = view.phase;
        nb_tutor_view_clear(&view);
        view = advance(tutor, &notes);
    }
    return offers;
}

static void test_a_long_way_is_only_offered(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    guint offers = 0;

    for (guint game = 0; game < 30; game++) {
        g_autoptr(GArray) turns = play_to_the_end((NbRules){4, FALSE}, PLAYER_CONSISTENT, rand);
        const NbClues clues = {nb_clues_of_array(turns).items, turns->len - 1};

        offers += count_offers(&(NbEvidence){{4, FALSE}, clues, 0});
        g_assert_cmpuint(count_offers(&(NbEvidence){{4, FALSE}, clues, clues.count}), ==, 0);
    }
    g_assert_cmpuint(offers, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tutor/asks-then-answers", test_asks_then_answers);
    g_test_add_func("/tutor/wrong-note", test_a_wrong_note_comes_first);
    g_test_add_func("/tutor/wrong-note-after-telling", test_a_note_against_what_was_told);
    g_test_add_func("/tutor/supposition", test_a_supposition_is_undone);
    g_test_add_func("/tutor/all-is-told-once", test_all_is_told_once);
    g_test_add_func("/tutor/solution", test_solution);
    g_test_add_func("/tutor/purpose", test_purpose_of_a_guess);
    g_test_add_func("/tutor/note-from-the-conclusion", test_a_note_is_no_reason_for_its_own_ground);
    g_test_add_func("/tutor/no-circle", test_no_reason_is_a_circle);
    g_test_add_func("/tutor/long-way", test_a_long_way_is_only_offered);
    return g_test_run();
}
