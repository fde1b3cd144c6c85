#include "support/programs.h"

#define PAPER_GAME "123=1S1B 356=1S 327=2S 489=1B"
#define PAPER_ADVICE "candidates\t2\nnumbers\t324 328\nbest\t324\ntotal\t3\nproven\tyes\n"

typedef struct {
    const char *arguments;
    const char *words;
} Refusal;

static const Refusal refusals[] = {
    {"solve 123", "Clue 1: 123 could be a guess, but has no answer."},
    {"solve 123=1S clues.txt", "Clue 2: There is no guess of 3, 4 or 5 digits in “clues.txt”"},
    {"solve 102=1S", "add --zero"},
    {"solve --digits 4 123=1S", "4-digit"},
    {"solve --time-limit=-1", "--time-limit '-1'"},
    {"solve --time-limit soon", "--time-limit 'soon'"},
    {"solve --time-limit nan", "--time-limit 'nan'"},
    {"solve --time-limit 2s", "--time-limit '2s'"},
    {"explain --encoding klingon 123=1S", "--encoding 'klingon'"},
    {"solve --quick", "--quick"},
    {"review", "Give the secret"},
    {"review 123", "at least one guess"},
    {"review 113 123", "Secret: That is not a valid input."},
    {"review 123 456 4567", "Guess 2: That is not a valid input."},
    {"review 123 045", "add --zero"},
    {"review 123 123 456", "Guess 2: The game was already won"},
    {"review --secret 123 456 123", "--secret"},
};

static void assert_prints(const char *arguments, const char *input, int status, const char *out)
{
    g_auto(Run) run = run_cli(arguments, input);

    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpstr(run.out, ==, out);
    g_assert_cmpint(run.status, ==, status);
}

static void assert_mentions(const char *arguments, int status, const char *part)
{
    g_auto(Run) run = run_cli(arguments, "");

    assert_contains(run.out, part);
    g_assert_cmpint(run.status, ==, status);
}

static void assert_refused(const char *arguments, const char *input, const char *words)
{
    g_autofree char *english = g_strconcat("--lang en ", arguments, NULL);
    g_auto(Run) run = run_cli(english, input);

    assert_contains(run.err, words);
    g_assert_cmpstr(run.out, ==, "");
    g_assert_cmpint(run.status, ==, 2);
}

static void test_solve_porcelain(void)
{
    assert_prints("solve --porcelain " PAPER_GAME, "", 0, PAPER_ADVICE);
    assert_prints("solve --porcelain --no-book --time-limit 0 " PAPER_GAME, "", 0, PAPER_ADVICE);
    assert_prints("solve --porcelain '1 2 3 : 1스트라이크 1볼' - 489,0,1",
                  "\uFEFF숫자;볼;스트라이크\r\n356;0;1\r\n\r\n327;0;2", 0, PAPER_ADVICE);
}

static void test_encoding(void)
{
    static const char log[] = "123 1\xBA\xBC\n";

    assert_refused("solve -", log, "--encoding CP949");
    assert_prints("solve --porcelain --encoding CP949 - 123=2B", log, 1,
                  "candidates\t0\nsuspects\t1 2\n");
}

static void test_solve_opening(void)
{
    assert_mentions("solve --porcelain", 0, "total\t2337\nproven\tyes\n");
    assert_mentions("solve --porcelain --zero --digits 4", 0, "candidates\t5040\nnumbers\t0123 ");
    assert_mentions("solve --porcelain --digits 5", 0, "total\t81847\nproven\tyes\n");
    assert_mentions("solve --porcelain --digits 5 --zero", 0, "total\t171590\nproven\tyes\n");
    assert_mentions("solve --porcelain --digits 5 --no-book --time-limit 0.001", 0, "proven\tno\n");
}

static void test_solve_for_people(void)
{
    assert_prints("solve " PAPER_GAME, "", 0,
                  "읽은 단서:\n  단서 1: 123  1볼 1스트라이크\n  단서 2: 356  1스트라이크\n"
                  "  단서 3: 327  2스트라이크\n  단서 4: 489  1볼\n\n"
                  "후보가 2개 남았어요.\n  324 328\n"
                  "없는 숫자: 1, 5, 6, 7, 9. 있는 숫자: 2, 3.\n"
                  "  1번째 자리: 3\n  2번째 자리: 2\n  3번째 자리: 4, 8\n\n코치의 선택: 324\n"
                  "이번을 포함해 평균 1.5번이면 맞힐 수 있어요.\n"
                  "이보다 빨리 정답을 찾는 방법은 없어요.\n");
    assert_mentions("solve --lang en 123=3S", 0, "The coach's guess: 123\nIt is the only number");
}

static void test_suspects(void)
{
    assert_prints("solve --porcelain 123=1S 789=0S 123=2S", "", 1,
                  "candidates\t0\nsuspects\t1 3\n");
    assert_prints("solve --porcelain 456=1S 123=2S1B", "", 1, "candidates\t0\nsuspects\t2\n");
    assert_prints("solve --porcelain 123=1S 123=2S 123=1B", "", 1, "candidates\t0\nsuspects\t\n");
    assert_mentions("solve --lang en 123=1S 123=2S", 1, "Clue 2: 123  2 Strikes\n");
    assert_mentions("solve --lang en 123=1S 123=2S 123=1B", 1, "at least two are wrong");
}

static void test_zero_is_suggested(void)
{
    g_auto(Run) hopeless = run_cli("solve 123=1S 123=2S", "");

    assert_mentions("solve --lang en 1357=0A0B 2468=0A2B", 1, "with a 0 in it would fit");
    assert_prints("solve --porcelain 1357=0A0B 2468=0A2B", "", 1, "candidates\t0\nsuspects\t1 2\n");
    g_assert_null(strstr(hopeless.out, "--zero"));
}

static void test_refusals(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        assert_refused(refusals[i].arguments, "", refusals[i].words);
    }
    assert_refused("solve -", "title\n123=1S\n456\n", "Line 3: 456 could be a guess");
}

static void test_endless_input(void)
{
    const char *cli = CLI_PATH;
    g_auto(Run) run = run_program(
        WORDS("sh", "-c", "yes 123=1S 2>/dev/null | \"$0\" solve --lang en -", cli), NULL, "", -1);

    assert_contains(run.err, "over 1 MiB");
    g_assert_cmpint(run.status, ==, 2);
}

static void test_review_porcelain(void)
{
    g_auto(Run) run = run_cli("review --porcelain 328 123 356 327 489 567 328", "");
    g_auto(GStrv) rows = g_strsplit(run.out, "\n", -1);

    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpuint(g_strv_length(rows), ==, 8);
    g_assert_cmpstr(rows[0], ==,
                    "inning\tguess\tstrikes\tballs\tcandidates\tbest\ttotal\tplayed_total\tproven");
    g_assert_true(g_pattern_match_simple("1\t123\t1\t1\t504\t*\t2337\t2337\tyes", rows[1]));
    g_assert_cmpstr(rows[5], ==, "5\t567\t0\t0\t2\t324\t3\t5\tyes");
    g_assert_cmpstr(rows[6], ==, "6\t328\t3\t0\t2\t324\t3\t3\tyes");
}

static void test_review_for_people(void)
{
    assert_prints("review 012 --zero 012", "", 0,
                  "코치만큼 잘 골랐고, 운도 좋았어요.\n\n1회  012  3스트라이크\n"
                  "  후보 720개 → 1개\n  최고의 선택 · 운이 좋아 4.0번 아낌\n\n"
                  "시도 횟수 1 = 코치 평균 4.97 + 선택의 손해 0.00 − 행운 3.97\n");
    assert_mentions("review --lang en 328 123 123", 0, "saves 1.00 guesses on average");
    assert_mentions("review --lang en 328 123 123", 0, "Attempts 2 + still to go");
    assert_mentions("review --lang en --no-book --time-limit 0.001 13579 12345", 0, "(estimate)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solve/porcelain", test_solve_porcelain);
    g_test_add_func("/solve/encoding", test_encoding);
    g_test_add_func("/solve/opening", test_solve_opening);
    g_test_add_func("/solve/for-people", test_solve_for_people);
    g_test_add_func("/solve/suspects", test_suspects);
    g_test_add_func("/solve/zero-is-suggested", test_zero_is_suggested);
    g_test_add_func("/solve/endless-input", test_endless_input);
    g_test_add_func("/review-command/porcelain", test_review_porcelain);
    g_test_add_func("/review-command/for-people", test_review_for_people);
    g_test_add_func("/commands/refusals", test_refusals);
    return g_test_run();
}
