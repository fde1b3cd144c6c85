/* The sentences of reasoning, and the command that prints them. */
#include "reasoning/checks.h"
#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"
#include "reasoning/nb-step-words.h"
#include "support/programs.h"

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_particles(void)
{
    static const char *const topics[] = {"0은", "1은", "2는", "3은", "4는",
                                         "5는", "6은", "7은", "8은", "9는"};

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        assert_text(nb_phrase_format("%u{은/는}", digit), topics[digit]);
    }
    assert_text(nb_phrase_format("%s{이/가} %s{이라서/라서}", "2회", "1볼"), "2회가 1볼이라서");
    assert_text(nb_phrase_format("단서 %u{을/를} 봐요", 10), "단서 10을 봐요");
}

static void test_names_of_hints(void)
{
    g_autoptr(GArray) clues = clues_of("123=0,2 456=1,0");
    const NbEvidence evidence = {{3, FALSE}, nb_clues_of_array(clues), 1};
    g_autoptr(GArray) steps = nb_explain_next(&evidence, NB_NO_FACTS);
    const NbStep *step = &g_array_index(steps, NbStep, 0);

    assert_text(nb_step_dup_reason(step, &evidence),
                "Clue 1 found 2 of the digits, and inning 1 found 1. That makes all 3 already.");
    assert_text(nb_step_dup_question(step), "So are 7, 8 and 9 in or out?");
    assert_text(nb_step_dup_conclusion(step), "So 7, 8 and 9 are out.");
}

static void test_korean(void)
{
    g_auto(Run) run = run_cli("explain 123=2B 456=1S", "");

    g_assert_cmpint(run.status, ==, 0);
    assert_contains(run.out, "단서 1에서 2개, 단서 2에서 1개를 찾았어요. 벌써 3개네요. 그래서 7, "
                             "8, 9는 정답에 없어요.\n");
    assert_contains(run.out,
                    "그래서 1은 첫째 자리에, 2는 둘째 자리에, 3은 셋째 자리에 올 수 없어요.\n");
    assert_contains(run.out, "후보가 9개 남았어요.\n");
}

static void test_porcelain(void)
{
    g_auto(Run) run = run_cli("explain --porcelain -", "123 1 0\n134 0 1\n");
    g_auto(Run) empty = run_cli("explain --porcelain", "");

    g_assert_true(g_str_has_prefix(run.out, "level\ttechnique\thints\tfacts\n"));
    assert_contains(run.out, "\n3\tsuppose\t-\t4@2\n");
    assert_contains(run.out, "\timpossible\n3\ttherefore\t-\t4!2\n");
    g_assert_cmpstr(empty.out, ==, "level\ttechnique\thints\tfacts\n");
}

static void test_failures(void)
{
    g_auto(Run) contradiction = run_cli("explain --porcelain 123=2B 456=2B", "");
    g_auto(Run) unreadable = run_cli("explain 122=1S", "");

    g_assert_cmpint(contradiction.status, ==, 1);
    g_assert_true(g_str_has_suffix(contradiction.out, "\n2\tadd-up\t1 2\timpossible\n"));
    g_assert_cmpint(unreadable.status, ==, 2);
    assert_contains(unreadable.err, "중복: 2");
}

static void test_what_a_supposition_breaks(void)
{
    NbStep step = {NB_TECHNIQUE_BALLS_USED_UP, .is_impossible = TRUE};

    assert_text(nb_step_dup_conclusion(&step), "There must be no ball, yet there would be one!");
    step.total = 1;
    assert_text(nb_step_dup_conclusion(&step), "There would be more balls than the hint says!");
}

static void test_the_one_place_is_conditional(void)
{
    g_auto(Run) several = run_cli("explain 123=1S", "");
    const NbCells first = nb_cells_in_place(0, 1U << 1);

    assert_contains(several.out, "그래서 정답에 있다면 1은 첫째, 2는 둘째, 3은 셋째 자리예요.");
    assert_text(nb_fact_set_describe_with_only(NB_NO_FACTS, first), "if 1 is in, it is first");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/particles", test_particles);
    g_test_add_func("/words/names-of-hints", test_names_of_hints);
    g_test_add_func("/words/korean", test_korean);
    g_test_add_func("/words/porcelain", test_porcelain);
    g_test_add_func("/words/failures", test_failures);
    g_test_add_func("/words/breach", test_what_a_supposition_breaks);
    g_test_add_func("/words/one-place", test_the_one_place_is_conditional);
    return g_test_run();
}
