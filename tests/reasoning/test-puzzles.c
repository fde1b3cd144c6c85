/* Graded puzzles, and the command that prints them. */
#include "core/nb-candidates.h"
#include "reasoning/checks.h"
#include "reasoning/nb-graded-puzzle.h"
#include "support/games.h"
#include "support/programs.h"

static void assert_none_to_spare(NbRules rules, GArray *clues)
{
    for (guint i = 0; i < clues->len; i++) {
        g_autoptr(GArray) others = g_array_remove_index(g_array_copy(clues), i);
        g_autoptr(GArray) candidates = nb_candidates_list(rules, nb_clues_of_array(others));

        g_assert_cmpuint(candidates->len, >, 1);
    }
}

/* Returns the length of its solution. */
static guint check_puzzle(NbRules rules, NbPuzzleLevel level, NbGradedPuzzle puzzle)
{
    const NbEvidence evidence = {rules, nb_clues_of_array(puzzle.clues), puzzle.clues->len};
    g_autoptr(GArray) steps = nb_explain_all(&evidence, NB_NO_FACTS);

    g_assert_cmphex(assert_sound(&evidence, NB_NO_FACTS, steps).yes, ==,
                    nb_cells_of_code(puzzle.secret));
    g_assert_cmpuint(nb_steps_find_level(steps), ==, level + 1);
    g_assert_cmpint(nb_puzzle_grade(rules, evidence.clues), ==, level);
    g_assert_cmpint(nb_clues_find_broken(evidence.clues, puzzle.secret), ==, -1);
    g_assert_cmpint(nb_clues_find_guess(evidence.clues, puzzle.secret), ==, -1);
    assert_none_to_spare(rules, puzzle.clues);
    return steps->len;
}

static void check_level(NbRules rules, NbPuzzleLevel level, guint count)
{
    static const guint normal_median[NB_MAX_LENGTH + 1] = {[3] = 8, [4] = 11, [5] = 13};
    g_autoptr(GRand) rand = g_rand_new_with_seed(level);
    guint short_ones = 0;

    for (guint i = 0; i < count; i++) {
        const NbCode secret = nb_code_draw(rules, rand);
        g_autoptr(GArray) clues = nb_puzzle_make(rules, secret, level, rand);

        short_ones += check_puzzle(rules, level, (NbGradedPuzzle){secret, clues}) <=
                      normal_median[rules.length];
    }
    g_assert_true(level != NB_PUZZLE_NORMAL || short_ones > count / 2);
}

static void test_levels(void)
{
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        check_level(all_rule_sets[i], NB_PUZZLE_EASY, 8);
        check_level(all_rule_sets[i], NB_PUZZLE_NORMAL, 25);
        check_level(all_rule_sets[i], NB_PUZZLE_HARD, 8);
    }
}

static void test_porcelain(void)
{
    g_auto(Run) run = run_cli("puzzle --porcelain --digits 4 --level hard --count 2 --seed 7", "");
    g_auto(Run) again =
        run_cli("--seed=7 puzzle --porcelain --digits 4 --level hard --count 2", "");
    g_auto(GStrv) cells = g_strsplit_set(run.out, "\t\n", -1);

    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpstr(run.out, ==, again.out);
    g_assert_cmpuint(g_strv_length(cells), ==, 5);
    for (guint i = 0; i < 4; i += 2) {
        g_autoptr(GArray) clues = clues_of(cells[i + 1]);

        check_puzzle((NbRules){4, FALSE}, NB_PUZZLE_HARD,
                     (NbGradedPuzzle){code_of(cells[i]), clues});
    }
}

static void assert_as_printed(const char *sheet)
{
    g_auto(GStrv) parts = g_strsplit(sheet, "\n", 2);
    g_autofree char *command = g_strconcat("puzzle --porcelain ", parts[0], NULL);
    g_auto(Run) run = run_cli(command, "");

    g_assert_cmpstr(g_strchomp(run.out), ==, g_strchomp(parts[1]));
}

static void check_sheets(const char *path, guint count)
{
    g_autofree char *text = NULL;
    g_auto(GStrv) sheets = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    sheets = g_strsplit(text, "\n\n", -1);
    g_assert_cmpuint(g_strv_length(sheets), ==, 1 + count);
    for (guint i = 1; sheets[i] != NULL; i++) {
        assert_as_printed(sheets[i]);
    }
}

/* Teachers hold these sheets on paper: a change of the generator must not change them. */
static void test_printed_sheets(void)
{
    check_sheets(TEST_SOURCE_ROOT "/tests/reasoning/printed-sheets.txt",
                 RULE_SET_COUNT * NB_PUZZLE_LEVEL_COUNT);
    check_sheets(TEST_SOURCE_ROOT "/tests/reasoning/coded-sheets.txt",
                 RULE_SET_COUNT + NB_PUZZLE_LEVEL_COUNT);
}

static void test_a_sheet_comes_in_parts(void)
{
    g_auto(Run) pupils = run_cli("puzzle --level mixed --count 3 --seed 1 --part puzzles", "");
    g_auto(Run) key = run_cli("puzzle --sheet nn4by2f92m --part key", "");
    g_auto(Run) one = run_cli("puzzle --sheet 3040 --level easy --problem 3", "");

    assert_contains(pupils.out, "학습지 코드 NN4BY-2F92M\n");
    assert_contains(pupils.out, "문제 3 (3자리, 어려움)");
    g_assert_null(strstr(pupils.out, "정답"));
    assert_contains(key.out, "정답은 362");
    g_assert_true(g_str_has_prefix(one.out, "문제 3 (3자리, 쉬움)\n  단서 1: 854"));
    assert_contains(one.out, "\n 1. 단서 1은 낫싱");
    assert_contains(one.out, "정답은 913");
}

static void test_for_people(void)
{
    g_auto(Run) run = run_cli("puzzle --level easy --count 2", "");

    assert_contains(run.out, "문제 2 (3자리, 쉬움)\n  단서 1: ");
    assert_contains(run.out, "\n정답\n  1. ");
}

static void test_bad_options(void)
{
    static const char *const cases[][2] = {
        {"puzzle --level tough", "--level 'tough'"},
        {"puzzle --count 0", "--count '0'"},
        {"puzzle --count 1001", "1부터 1000까지"},
        {"puzzle --seed -1", "--seed '-1'"},
        {"puzzle --secret 123", "--secret"},
        {"puzzle easy", "easy"},
        {"puzzle --sheet NN4BY-2F92N", "틀린 글자"},
        {"puzzle --sheet NN4BY-2F92M --problem 4", "1번부터 3번까지"},
        {"puzzle --sheet NN4BY-2F92M --digits 4", "옵션들은 빼주세요"},
        {"puzzle --problem 1", "어느 학습지인지"},
        {"puzzle --part score", "--worksheet"},
        {"puzzle --part puzzles --porcelain", "--part 'puzzles'"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run = run_cli(cases[i][0], "");

        g_assert_cmpint(run.status, ==, 2);
        g_assert_cmpstr(run.out, ==, "");
        assert_contains(run.err, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/puzzles/levels", test_levels);
    g_test_add_func("/puzzles/porcelain", test_porcelain);
    g_test_add_func("/puzzles/printed-sheets", test_printed_sheets);
    g_test_add_func("/puzzles/parts", test_a_sheet_comes_in_parts);
    g_test_add_func("/puzzles/for-people", test_for_people);
    g_test_add_func("/puzzles/bad-options", test_bad_options);
    return g_test_run();
}
