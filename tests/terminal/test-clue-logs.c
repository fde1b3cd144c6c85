/* Whole logs, as people and programs write them. */
#include "support/programs.h"
#include "terminal/clue-text.h"

typedef struct {
    const char *text;
    const char *expected;
} Case;

static const Case logs[] = {
    {"숫자,볼,S\n123,0,1\n456,2,0", "123=1,0 456=0,2"},
    {"숫자,볼,스\n123,0,1\n456,2,0", "123=1,0 456=0,2"},
    {"숫자,B 개수,S 개수\n123,0,1\n456,2,0", "123=1,0 456=0,2"},
    {"guess,numBalls,numStrikes\n123,0,1\n456,2,0", "123=1,0 456=0,2"},
    {"guess,#B,#S\n123,0,1\n456,2,0", "123=1,0 456=0,2"},
    {"숫자를 입력해주세요 : 123\n"
     "1스트라이크\n"
     "숫자를 입력해주세요 : 445\n"
     "올바르지 않은 입력값입니다. 같은 숫자는 한 번만 쓸 수 있습니다. (중복: 4)\n"
     "숫자를 입력해주세요 : 145\n"
     "3스트라이크\n"
     "3개의 숫자를 모두 맞히셨습니다! 게임 종료\n"
     "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.\n"
     "2",
     "123=1,0 145=3,0"},
    {"1) 4 5 6 1S\n2) 7 8 9 1B", "456=1,0 789=0,1"},
    {"회차 | 숫자 | 판정\n1 | 4 | 5 | 6 | 1S 1B\n2 | 7 | 8 | 9 | 1B", "456=1,1 789=0,1"},
    {"회,백,십,일,결과\n1,4,5,6,1S\n2,7,8,9,1B", "456=1,0 789=0,1"},
    {"3\n258 1 1\n147 0 0\n369 0 1", "258=1,1 147=0,0 369=0,1"},
    {"[[258, 1, 1], [147, 0, 0], [369, 0, 1]]", "258=1,1 147=0,0 369=0,1"},
    {"숫자를 입력해주세요 : 258\n"
     "1볼 1스트라이크\n"
     "숫자를 입력해주세요 : 147\n"
     "낫싱\n"
     "숫자를 입력해주세요 : 369\n"
     "1볼",
     "258=1,1 147=0,0 369=0,1"},
    {"try 258\n1 1\ntry 147\n0 0\ntry 369\n0 1", "258=1,1 147=0,0 369=0,1"},
    {"turn: 258 1A1B\nturn: 147 0A0B\nturn: 369 0A1B", "258=1,1 147=0,0 369=0,1"},
    {"1. 258 1S1B\n2. 147 낫싱\n3. 369 1B", "258=1,1 147=0,0 369=0,1"},
    {"회차,숫자,판정\n1,258,1S 1B\n2,147,아웃\n3,369,1B", "258=1,1 147=0,0 369=0,1"},
    {"1회, 1 2 3, 1볼 1스트라이크, 1아웃", "123=1,1"},
    {"123 1스 1볼", "123=1,1"},
    {"123 원스트라이크 원볼", "123=1,1"},
    {"123 1스트라이크 1볼입니다", "123=1,1"},
    {"- 123 - 1S 1B", "123=1,1"},
    {"123 S1 B1", "123=1,1"},
    {"123 OUT!", "123=0,0"},
    {"숫자야구 1판\n123 1S\n456 2B", "123=1,0 456=0,2"},
    {"회차,숫자,S,B\n1,123,1,\n2,456,,2\n3,,,", "123=1,0 456=0,2"},
    {"회차 숫자 S B\n1 123 1 0\n2 456 0 2", "123=1,0 456=0,2"},
    {"1 123 1 0\n2 456 0 2", "123=1,0 456=0,2"},
    {"6,456,0,2\n5,123,1,0", "456=0,2 123=1,0"},
    {"1\t4 5 6\t1\t0\n2\t7 8 9\t0\t1", "456=1,0 789=0,1"},
    {"백,십,일,볼,스트라이크\n4,5,6,0,1", "456=1,0"},
    {"회,숫자1,숫자2,숫자3,B,S\n1,4,5,6,0,1", "456=1,0"},
    {"숫자(3자리),볼,스트라이크\n123,0,1", "123=1,0"},
    {"| # | Guess | Result | Note |\n"
     "|---|---|---|---|\n"
     "| 1 | 123 | 1S | 504 left |",
     "123=1,0"},
    {"code b strikes\n123 0 1", "123=1,0"},
    {"code,S,B,inning\n7 2 9,2,0,1", "729=2,0"},
    {"guess,B,C\n123,1,0", "123=1,0"},
    {"guess,strikes,balls,outcome\n123,1,0,lost", "123=1,0"},
    {"숫자 B 스트라이크\n123 0 1", "123=1,0"},
    {"Guess a number\n123 1 0", "123=1,0"},
    {"The ball's game\n123 1 0", "123=1,0"},
    {"Get 3 strikes to win\n"
     "> 123\n"
     "You got 1 strike\n"
     "> 456\n"
     "Result: no strikes, two balls",
     "123=1,0 456=0,2"},
    {"[민수] [오후 3:21] 123\n"
     "[지아] [오후 3:22] 원볼\n"
     "[민수] [오후 3:22] 456?\n"
     "[지아] [오후 3:23] 아웃!",
     "123=0,1 456=0,0"},
    {"입력: 1234\n[ERROR] 3자리 수가 아닙니다\n입력: 123\n1볼", "123=0,1"},
    {"123 1S\nGame 2", "123=1,0"},
    {"1 2 3 4 1S\n5 6 7 8 1B\n3 1 5 9 2B", "1234=1,0 5678=0,1 3159=0,2"},
};

static const Case refusals[] = {
    {"숫자,볼,가\n123,0,1", "Line 1: Only part of this header"},
    {"Strikes and balls\nguess,balls,hits\n123,0,1", "Line 2: Only part of this header"},
    {"숫자 B 가\n123 0 1", "Line 1: Only part of this header"},
    {"1 4 5 6 1S\n2 7 8 9 1B\n3 1 2 4 1B", "Line 1: The first digit could be"},
    {"left,S,B,code\n124,0,1,385", "Line 2: The guess has no answer"},
    {"S guess B turn note\n1 986 2 1", "Line 1: Only part of this header"},
    {"title\n1 456 1S", "Line 2: The first digit could be"},
    {"1,234,1,0\n5,678,0,2", "Line 2: Cannot tell which digits"},
    {"123\n하나도 안 맞음\n456\n1S", "Line 1: The guess has no answer"},
    {"123\n1볼\n1스트라이크", "Line 3: This answer has no guess"},
    {"123\nB/S count: 1 0", "Line 2: Cannot read “B”"},
    {"445\n1볼", "Line 1: That is not a valid input"},
    {"123 1S\n4S6,1,0", "Line 2: Cannot read “S”"},
    {"123 1S\n4?6 = 1", "Line 2: There is no guess"},
    {"숫자,S,B\n123,,", "Line 2: The guess has no answer"},
    {"123 1S\nGame 2\n456 1S", "Line 2: Another game"},
    {"123\n3S\n456\n1S", "Line 2: Another game"},
    {"숫자를 입력해주세요 : 낫싱\n숫자를 입력해주세요 : ", "Line 1: This answer has no guess"},
    {"⚾ 숫자 야구 2026-03-02 · 3자리 · X/9\n🟢⚪⚪ 1볼",
     "Line 2: This answer has no guess"},
    {"Chapter 1\nCall me at 5", "Line 1: There is no guess"},
};

static const Case warnings[] = {
    {"숫자,가,나\n123,1,0\n456,0,2", "Line 1: This header names neither"},
    {"title\n회차 숫자 가 나\n1 123 1 0", "Line 2: This header names neither"},
    {"Scores of 2026\n123 1S", "Line 1: Skipped"},
    {"123 1S\n정답: 145", "Line 2: Skipped"},
    {"1 4 5 6 1S\n2 7 8 9 1B", "The first digit could be"},
};

static NbClueReader *read_log(const char *text, NbRules rules)
{
    NbClueReader *reader = nb_clue_reader_new(rules);
    g_autoptr(GError) error = NULL;

    g_test_message("%s", text);
    nb_clue_reader_add_file(reader, text, strlen(text), &error);
    g_assert_no_error(error);
    return reader;
}

static void assert_reads(const char *text, NbRules rules, const char *expected)
{
    g_autoptr(NbClueReader) reader = read_log(text, rules);

    assert_clues(reader, expected);
    g_assert_cmpuint(nb_clue_reader_get_warnings(reader)->len, ==, 0);
}

static void test_logs(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        assert_reads(logs[i].text, (NbRules){0}, logs[i].expected);
    }
}

static void test_refusals(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        assert_file_refused(refusals[i].text, strlen(refusals[i].text), refusals[i].expected);
    }
}

static void test_warnings(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(warnings); i++) {
        g_autoptr(NbClueReader) reader = read_log(warnings[i].text, (NbRules){0});
        const GPtrArray *given = nb_clue_reader_get_warnings(reader);

        g_assert_cmpuint(given->len, ==, 1);
        assert_contains(g_ptr_array_index(given, 0), warnings[i].expected);
    }
}

static void test_unknown_header_puts_strikes_first(void)
{
    g_auto(Run) run = run_cli("solve -", warnings[0].text);

    assert_contains(run.out, "단서 1: 123  1스트라이크\n  단서 2: 456  2볼\n");
    assert_contains(run.err, "1번째 줄: 열 이름에");
    g_assert_cmpint(run.status, ==, 0);
}

static void test_length_settles_numbering(void)
{
    assert_reads("1 4 5 6 1S\n2 7 8 9 1B\n3 1 2 4 1B", (NbRules){.length = 4},
                 "1456=1,0 2789=0,1 3124=0,1");
    assert_reads("1 456 1S", (NbRules){.length = 3}, "456=1,0");
}

/* What a terminal would show: each typed line stands where the output stops without it. */
static char *record_dialogue(const char *arguments, const char *typed)
{
    GString *screen = g_string_new(NULL);
    gsize shown = 0;

    for (const char *line = typed; *line != '\0'; line = strchr(line, '\n') + 1) {
        g_autofree char *before = g_strndup(typed, (gsize)(line - typed));
        g_auto(Run) run = run_cli(arguments, before);

        g_string_append(screen, run.out + shown);
        g_string_append_len(screen, line, strchr(line, '\n') + 1 - line);
        shown = strlen(run.out);
    }
    return g_string_free(screen, FALSE);
}

static void assert_dialogue_reads(const char *command, const char *typed)
{
    const char *const languages[] = {"ko", "en"};

    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
        g_autofree char *arguments =
            g_strdup_printf("%s --secret 713 --lang %s", command, languages[i]);
        g_autofree char *screen = record_dialogue(arguments, typed);

        assert_reads(screen, (NbRules){0}, "123=1,1 456=0,0 671=0,2 713=3,0");
    }
}

#define TYPED_GAME "1234\n123\n445\n\n12a\n4 5 6\n102\n1,2\n671\n713\n"

static void test_own_dialogues(void)
{
    assert_dialogue_reads("classic", TYPED_GAME "789\n2\n");
    assert_dialogue_reads("menu", "2\n456\n1\n" TYPED_GAME "2\n3\n");
    assert_dialogue_reads("menu", "0\n3\n" TYPED_GAME "3\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clue-logs/logs", test_logs);
    g_test_add_func("/clue-logs/refusals", test_refusals);
    g_test_add_func("/clue-logs/warnings", test_warnings);
    g_test_add_func("/clue-logs/unknown-header", test_unknown_header_puts_strikes_first);
    g_test_add_func("/clue-logs/length-settles-numbering", test_length_settles_numbering);
    g_test_add_func("/clue-logs/own-dialogues", test_own_dialogues);
    return g_test_run();
}
