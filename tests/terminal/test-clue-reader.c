/* Clues and logs, as people and programs write them. */
#include "support/programs.h"
#include "terminal/clue-text.h"

typedef struct {
    const char *text;
    const char *expected;
} Case;

/* Each is read alike as an argument and as a log. */
static const Case forms[] = {
    {"123=1S2B", "123=1,2"},
    {"123 1s 2b", "123=1,2"},
    {"123 2B1S", "123=1,2"},
    {"123 1A2B", "123=1,2"},
    {"123 1 2", "123=1,2"},
    {"123,1,2", "123=1,2"},
    {"123=1,2", "123=1,2"},
    {"123 2볼 1스트라이크", "123=1,2"},
    {"123 2볼1스트라이크", "123=1,2"},
    {"123 2 Balls, 1 Strike", "123=1,2"},
    {"1 2 3 : 1스트라이크 2볼", "123=1,2"},
    {"1 2 3 = 1 2", "123=1,2"},
    {"1 2 3 1S 2B", "123=1,2"},
    {"1 2 3 1 strike 2 balls", "123=1,2"},
    {"12 34=1S", "1234=1,0"},
    {"123\t1\t2", "123=1,2"},
    {"123.0\t1.00\t2.0", "123=1,2"},
    {"\"123\";\"1\";\"2\";;", "123=1,2"},
    {"“123” ‘1S2B’", "123=1,2"},
    {"=\"123\",1,2", "123=1,2"},
    {"| 123 | 1S 2B |", "123=1,2"},
    {"123 -> 1S2B", "123=1,2"},
    {"１２３＝１Ｓ\u3000２ｂ", "123=1,2"},
    {"\uFEFF123\u00A01S2B\r", "123=1,2"},
    {"123 1\u1107\u1169\u11AF", "123=0,1"},
    {"123=2S", "123=2,0"},
    {"123 1B", "123=0,1"},
    {"123 0S 0B", "123=0,0"},
    {"123 0 0", "123=0,0"},
    {"123 낫싱", "123=0,0"},
    {"123아웃", "123=0,0"},
    {"123=Nothing", "123=0,0"},
    {"123 OUT", "123=0,0"},
    {"123 3아웃", "123=0,0"},
    {"123 낫싱 3아웃", "123=0,0"},
    {"1 2 3 아웃", "123=0,0"},
    {"1 2 3 3 out", "123=0,0"},
    {"4 5 6 3아웃", "456=0,0"},
    {"1 2 3 낫싱", "123=0,0"},
    {"1 2 3 1아웃 2볼", "123=0,2"},
    {"123 1S 1B 1O", "123=1,1"},
    {"6 7 1, 2볼, 1아웃", "671=0,2"},
    {"12345 5S", "12345=5,0"},
    {"① 123 1S", "123=1,0"},
    {"[1] 4 5 6 1S", "456=1,0"},
    {"Inning 2 4 5 6 1S", "456=1,0"},
    {"#7 456 1S", "456=1,0"},
    {"3, 4 5 6, 1S", "456=1,0"},
    {"4-5-6 1-2", "456=1,2"},
    {"4 5 6,1,2", "456=1,2"},
    {"4 5 6 S1 B2", "456=1,2"},
    {"123 B:2 S:1", "123=1,2"},
    {"123은 노볼 투스트라이크예요.", "123=2,0"},
    {"Guess: 123, result: one strike and two balls!", "123=1,2"},
    {"{\"guess\": \"123\", \"balls\": 2, \"strikes\": 1}", "123=1,2"},
    {"2026-03-02 14:05:09 A: 123 1S", "123=1,0"},
    {"123 3 strikes, you win 🎉", "123=3,0"},
    {"123=1S 456=1B", "123=1,0 456=0,1"},
    {"1 2 3 (1B 1S) / 7 1 3 (0B 3S)", "123=1,1 713=3,0"},
    {"123 1 bull(s), 2 cow(s)", "123=1,2"},
    {"123 1B 2C", "123=1,2"},
    {"123 1 Hit 2 Blows", "123=1,2"},
    {"123 스트라이크 1개 볼 2개", "123=1,2"},
    {"123 1S 한볼", "123=1,1"},
    {"123 1S 1B (close!)", "123=1,1"},
    {"١٢٣ ١S", "123=1,0"},
    {"\"1,234\",1,0", "1234=1,0"},
    {"1 2 3 4 (1B 1S) / 2 5 6 7 (0B 1S)", "1234=1,1 2567=1,0"},
};

static const Case refused_arguments[] = {
    {"123", "has no answer"},
    {"123=", "has no answer"},
    {"123,,", "has no answer"},
    {"123 1", "Expected 2 counts"},
    {"123 1 1 1", "Expected 2 counts"},
    {"1 2 3 1 1", "Cannot tell which digits"},
    {"4 123 1S", "could be 123 or 4123"},
    {"4 5 6 3 out", "Clue 1: The guess could be 456 or 4563"},
    {"123 1S 1", "whether “1” is part"},
    {"123 S", "Cannot read “S”"},
    {"123 1X", "“X” is not a known name"},
    {"123 1.05 1", "Cannot read “1.05 1”"},
    {"123 -1 1", "Cannot read “-1 1”"},
    {"123 1S\033[2J", "“\uFFFD[2J”"},
    {"123 1S 1S", "given twice"},
    {"123 2S 2B", "cannot be more than 3"},
    {"123 4294967297S", "Cannot read “4294967297S”"},
    {"123 1S 1B 2아웃", "add up to 3"},
    {"123 1아웃", "add up to 3"},
    {"123 1S 낫싱", "add up to 3"},
    {"12=1S", "3, 4 or 5 digits"},
    {"123456=1S", "3, 4 or 5 digits"},
    {"112=1S", "(Repeated: 1)"},
    {"102=1S", "--zero"},
    {"", "There is no guess"},
    {"out", "no guess"},
    {"1 456 1S", "could be 456 or 1456"},
    {"5.678 1S", "could be 678 or 5678"},
    {"l234 1S", "Cannot read “l”"},
    {"# 123 1S", "no guess"},
    {"123 1● 2○", "“●” is not a known name"},
    {"123 포볼", "Cannot read “포볼”"},
    {"balls: 1, guess: 123, strikes: 1", "Cannot read “balls: 1, guess:”"},
    {"123 \xFF", "not text in"},
};

static const Case logs[] = {
    {"", ""},
    {"My game\n\n123 1 0\r\n \r456 0 2\r\n", "123=1,0 456=0,2"},
    {"guess,strikes,balls\n123,1,0", "123=1,0"},
    {"guess,balls,strikes\n123,1,0\n456 1S", "123=0,1 456=1,0"},
    {"숫자\t볼수\t스트라이크수\n123\t1\t0", "123=0,1"},
    {"Guess;B;S\n123;1;0", "123=0,1"},
    {"guess,BallCount,strike_count\n123,1,0", "123=0,1"},
    {"Of balls and strikes\nguess strikes balls\n123 1 0", "123=1,0"},
    {"guess,out,ball,strike\n123,2,1,0", "123=0,1"},
    {"guess,balls,outs\n123,1,2\n456,1,0", "123=0,1 456=2,1"},
    {"숫자\t스트라이크\t아웃\n123\t1\t1", "123=1,1"},
    {"strikes,balls,guess\n1,0,123\n456=2B", "123=1,0 456=0,2"},
    {"회,숫자,메모,볼,스트라이크\n1,1 2 3,\"7, 8 없음\",0,1", "123=1,0"},
    {"123 1S\n4 5 6 3 out", "123=1,0 456=0,0"},
    {"1234 1S\n4 5 6 3 out", "1234=1,0 4563=0,0"},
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
    {"Guess: 123\nBulls: 1\nCows: 2\nGuess: 456\nBulls: 0\nCows: 0", "123=1,2 456=0,0"},
    {"Guess 1: 123\nYour guess 123 has 1 bull and 0 cows", "123=1,0"},
    {"Guess 1/10: 123\nResult 1: 1S\nGuess 2/10: 456\nSorry, 0 strikes 2 balls", "123=1,0 456=0,2"},
    {"Enter a 4-digit number (1-9): 1234\n1A0B", "1234=1,0"},
    {"Use the digits 1-9 to find out my number\n123 1S", "123=1,0"},
    {"Q: 123\nA: 1S 1B", "123=1,1"},
    {"Guess,Number,Bulls,Cows\n1,1234,1,0", "1234=1,0"},
    {"guess\tB\tS\n1,234\t1\t0\n2,678\t0\t2", "1234=0,1 2678=2,0"},
    {"guess,balls,strikes\n\n,,\n123,0,1", "123=1,0"},
    {"guess balls strikes\n123: 0-1", "123=1,0"},
    {"회차 숫자 결과\n1 4 5 6 1S 1B", "456=1,1"},
    {"1 456 1S\n2 789 1B", "456=1,0 789=0,1"},
    {"1,234\t1\t0\n5,678\t0\t2", "1234=1,0 5678=0,2"},
    {"Turn 1. Answer:\n> 1234\nGrade: 1 bull\nTurn 2. Answer:\n> 9876\nGrade: 2 cows",
     "1234=1,0 9876=0,2"},
    {"\033[32m456\033[0m 1B", "456=0,1"},
    {"145 3S\n123 1S", "145=3,0 123=1,0"},
};

static const Case refused_logs[] = {
    {"123 1S\n1234 1S", "Line 2: That is not a valid input. Please enter a 3-digit number."},
    {"123 1볼\n456 1S\n789 \xFF", "Line 3: This is not text"},
    {"guess,strikes,balls\n,1,1", "Line 2: The row needs one guess"},
    {"guess,balls,outs\n123,2,2", "Line 2: Strikes, balls and outs"},
    {"guess,strikes,balls\n123,1.5,0", "Line 2: Cannot read “1.5"},
    {"guess,strike,ball,out\n123,1,1,2", "Line 2: Strikes, balls and outs"},
    {"숫자,볼,가\n123,0,1", "Line 1: This text does not settle"},
    {"숫자 B 가\n123 0 1", "Line 1: This text does not settle"},
    {"1 4 5 6 1S\n2 7 8 9 1B\n3 1 2 4 1B", "Line 1: The guess could be 456 or 1456"},
    {"S guess B turn note\n1 986 2 1", "Line 1: This text does not settle"},
    {"title\n1 456 1S", "Line 2: The guess could be"},
    {"1,234,1,0\n5,678,0,2", "Line 2: Cannot tell which digits"},
    {"123\n하나도 안 맞음\n456\n1S", "Line 2: Cannot read “하나도 안 맞음” as the answer to 123"},
    {"123\n1볼\n1스트라이크", "Line 3: This could be an answer"},
    {"123\nB/S count: 1 0", "Line 2: Cannot read “B/S"},
    {"445\n1볼", "Line 1: That is not a valid input"},
    {"123 1S\n4S6,1,0", "Line 2: Cannot read “4S”"},
    {"123 1S\n4?6 = 1", "Line 2: This could be an answer"},
    {"숫자,S,B\n123,,", "Line 2: 123 could be a guess, but has no answer"},
    {"123 1S\nGame 2\n456 1S", "Line 3: Another game"},
    {"123\n3S\n456\n1S", "Line 3: Another game"},
    {"숫자를 입력해주세요 : 낫싱\n숫자를 입력해주세요 : ", "Line 1: This could be an answer"},
    {"⚾ 숫자 야구 2026-03-02 · 3자리 · X/9\n🟢⚪⚪ 1볼",
     "Line 2: This could be an answer"},
    {"Chapter 1\nCall me at 5", "Line 2: There is no guess"},
    {"title\n회차 숫자 가 나\n1 123 1 0", "Line 2: This text does not settle"},
    {"Scores of 2026\n123 1S", "Line 1: Cannot read “Scores of”"},
    {"123 1S\n정답: 145", "Line 2: 145 could be a guess"},
    {"123\nfermi pico\n456\n1S", "Line 2: Cannot read “fermi pico” as the answer to 123"},
    {"123 ++-", "Line 1: Cannot read “++-” as the answer to 123"},
    {"123\n2X1B", "Line 2: “X” is not a known name"},
    {"123 1S (2B 아님)", "Line 1: Cannot tell whether “(2B 아님)” is part"},
    {"123 1S 1B?", "Line 1: Cannot tell whether “?” is part"},
    {"123 1S 1B (not sure)", "Line 1: Cannot tell whether"},
    {"123,,1,2", "Line 1: Expected 2 counts"},
    {"123 1B 1C\n456 1B", "Line 2: Where there are cows"},
    {"Bulls and cows\n456 1B", "Line 2: Where there are cows"},
    {"guess,result,note\n123,1S,1B", "Line 2: Cannot tell whether “(1B)” is part"},
    {"guess,S,B,note\n123,1,0,\"not\n456 2B\"", "Line 2: A quotation mark"},
    {"guess,S,B\n123,1,0\nguess,B,S\n456,2,0", "Line 4: Another game"},
    {"1) 123 1S\n2) 456 1B\n1) 789 1B", "Line 3: Another game"},
    {"1 4 5 6 1S\n2 7 8 9 1B\n1 2 3 4 1B", "Line 3: Another game"},
    {"123 3S\n456 1S", "Line 2: Another game"},
    {"balls, strikes: 123 0 1", "Line 1: This text does not settle"},
    {"123 0 1\n(balls come first)", "Line 2: This text does not settle"},
    {"숫자 가 나\n\n123 1 0", "Line 1: This text does not settle"},
    {"3\n123 1 0\n456 0 2", "Line 1: This text does not settle"},
    {"1,234\t1\t0\n2,678\t0\t2", "Line 1: The guess could be 234 or 1234"},
    {"Enter: 123 1 1\nInvalid input", "Line 1: This could be a clue"},
    {"~~123 1S~~\n456 1B", "Line 1: Cannot read"},
    {"Guess a number\n123 1 0", "Line 1: This text does not settle"},
    {"1 4 5 6 1S", "Line 1: The guess could be 456 or 1456"},
    {"45,736,2,1", "Line 1: The guess could be 736 or 45736"},
    {"123\n1 white\n1S", "Line 2: Cannot read “1 white”"},
    {"Suppose 456 2B", "Line 1: Cannot read “Suppose”"},
};

/* A carriage return would break the test's own output. */
static void name_case(const char *text)
{
    g_autofree char *shown = g_strdelimit(g_utf8_make_valid(text, -1), "\r", ' ');

    g_test_message("%s", shown);
}

static void assert_outcome(char *outcome, Case expected)
{
    name_case(expected.text);
    g_assert_cmpstr(outcome, ==, expected.expected);
    g_free(outcome);
}

static void assert_refusal(char *outcome, const char *words)
{
    g_assert_true(g_str_has_prefix(outcome, REFUSED));
    assert_contains(outcome, words);
    assert_contains(outcome, "\nA clue looks like 123");
    g_free(outcome);
}

static char *read_arguments(const char *const *arguments, NbRules rules)
{
    return read_input((NbClueInput){arguments, .encoding = "UTF-8"}, rules);
}

static void test_forms(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        assert_outcome(read_arguments(WORDS(forms[i].text), (NbRules){0}), forms[i]);
        assert_outcome(read_log(forms[i].text, (NbRules){0}), forms[i]);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(logs); i++) {
        assert_outcome(read_log(logs[i].text, (NbRules){0}), logs[i]);
    }
}

static void test_refusals(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(refused_arguments); i++) {
        name_case(refused_arguments[i].text);
        assert_refusal(read_arguments(WORDS(refused_arguments[i].text), (NbRules){0}),
                       refused_arguments[i].expected);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(refused_logs); i++) {
        name_case(refused_logs[i].text);
        assert_refusal(read_log(refused_logs[i].text, (NbRules){0}), refused_logs[i].expected);
    }
}

/* A row is a log, its right clues, and whether it must be read, refused, or may be either. */
static void check_case(GStrv fields)
{
    g_autofree char *text = g_strcompress(fields[0]);
    char *outcome = read_log(text, (NbRules){0});

    if (g_str_equal(fields[2], "refuse") ||
        (g_str_equal(fields[2], "read or refuse") && g_str_has_prefix(outcome, REFUSED))) {
        assert_refusal(outcome, REFUSED "Line ");
    } else {
        assert_outcome(outcome, (Case){text, fields[1]});
    }
}

static void test_cases(void)
{
    g_autofree char *table = NULL;
    g_auto(GStrv) rows = NULL;

    g_assert_true(
        g_file_get_contents(TEST_SOURCE_ROOT "/tests/terminal/clue-cases.tsv", &table, NULL, NULL));
    rows = g_strsplit(g_strchomp(table), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 1);
    for (char **row = rows + 1; *row != NULL; row++) {
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);

        check_case(fields);
    }
}

static void test_unquoted_arguments(void)
{
    static const Case lines[] = {
        {"123 1 1 456 0 2", "123=1,1 456=0,2"},
        {"123 1볼 1스트라이크 456=1B 789 낫싱", "123=1,1 456=0,1 789=0,0"},
        {"1 2 3 : 1S 4 5 6 = 2B", "123=1,0 456=0,2"},
        {"1 2 3 4 out", "1234=0,0"},
        {"123=3S 456=1S", "123=3,0 456=1,0"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_auto(GStrv) words = g_strsplit(lines[i].text, " ", -1);

        assert_outcome(read_arguments((const char *const *)words, (NbRules){0}), lines[i]);
    }
}

static void assert_reads_with(guint length, const char *text, const char *expected)
{
    assert_outcome(read_log(text, (NbRules){length, TRUE}), (Case){text, expected});
}

static void test_length_settles_numbering(void)
{
    assert_reads_with(3, "1 4 5 6 1S\n2 7 8 0 1B", "456=1,0 780=0,1");
    assert_reads_with(4, "1 4 5 6 1S\n2 7 8 0 1B", "1456=1,0 2780=0,1");
    assert_reads_with(3, "1.0 2 3 1S\n2.0 4 5 1B", "023=1,0 045=0,1");
    assert_reads_with(3, "1 456 1S", "456=1,0");
    assert_reads_with(4, "1,234\t1\t0\n2,678\t0\t2", "1234=1,0 2678=0,2");
    assert_refusal(read_log("5 6 7 8 1B", (NbRules){3, FALSE}), "Line 1: ");
    assert_refusal(read_log("123=1S", (NbRules){4, FALSE}),
                   "4-digit number.\nA clue looks like 1234=1S1B.");
}

static char *read_bytes(const char *bytes, gsize size, const char *encoding)
{
    return read_input((NbClueInput){WORDS("-"), bytes, size, encoding}, (NbRules){0});
}

static void test_encodings(void)
{
    const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32", "CP949"};
    const Case log = {"숫자,볼,스트라이크\r\n123,2,1\r\n４５６ 낫싱\r\n", "123=1,2 456=0,0"};

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size = 0;
        g_autofree char *bytes = g_convert(log.text, -1, encodings[i], "UTF-8", NULL, &size, NULL);

        assert_outcome(read_bytes(bytes, size, encodings[i]), log);
        assert_refusal(
            read_bytes(bytes, size, "UTF-8"),
            "Line 1: This is not text in UTF-8. Name its encoding, as in --encoding CP949");
    }
    assert_outcome(read_input((NbClueInput){WORDS("123 1\xBA\xBC", "456 1볼"), .encoding = "CP949"},
                              (NbRules){0}),
                   (Case){"arguments", "123=0,1 456=0,1"});
    assert_refusal(read_bytes("", 0, "klingon"), "--encoding 'klingon'");
}

/* None of these may pass for a file with fewer clues. */
static void test_broken_bytes(void)
{
    static const char stray_nul[] = "123 1S\n456 1 1\0\n";
    static const char cut_short[] = "1\0002\0003\0 \0001\0S";

    assert_refusal(read_bytes(stray_nul, sizeof stray_nul - 1, "UTF-8"),
                   "Line 2: This is not text");
    assert_refusal(read_bytes(cut_short, sizeof cut_short - 1, "UTF-16LE"),
                   "Line 1: This is not text");
    assert_refusal(read_bytes("123 1S\r\n", strlen("123 1S\r\n"), "UTF-16LE"), "There is no guess");
}

static char *read_repeated(const char *first_line, const char *format, guint count)
{
    g_autoptr(GString) text = g_string_new(first_line);

    for (guint i = 1; i <= count; i++) {
        g_autofree char *number = g_strdup_printf("%u", i);

        g_string_replace(g_string_append(text, format), "#", number, 1);
    }
    return read_log(text->str, (NbRules){0});
}

static void assert_count(char *outcome, guint count)
{
    g_assert_cmpuint(strlen(outcome) + 1, ==, count * strlen("456=1,0 "));
    g_assert_true(g_str_has_suffix(outcome, "456=1,0"));
    g_free(outcome);
}

static void test_limits(void)
{
    g_autofree char *blank = g_strnfill(NB_MAX_CLUE_BYTES + 1, ' ');

    assert_count(read_repeated("", "#) 456=1S\n", NB_MAX_CLUES), NB_MAX_CLUES);
    assert_count(read_repeated("", "# 456 1 0\n", 130), 130);
    assert_count(read_repeated("no,guess,S,B\n", "#,456,1,0\n", 130), 130);
    assert_count(read_repeated("100\n", "456 1 0\n", 100), 100);
    assert_refusal(read_repeated("", "456=1S\n", NB_MAX_CLUES + 1),
                   "Line 1001: There are more than 1,000 clues.");
    assert_refusal(read_repeated("", "text\n", NB_MAX_CLUE_LINES + 1), "more than 10,000 lines");
    assert_outcome(read_bytes(blank, NB_MAX_CLUE_BYTES, "UTF-8"), (Case){"blank", ""});
    assert_refusal(read_bytes(blank, NB_MAX_CLUE_BYTES + 1, "UTF-8"), "over 1 MiB");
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

        assert_outcome(read_log(screen, (NbRules){0}),
                       (Case){screen, "123=1,1 456=0,0 671=0,2 713=3,0"});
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
    g_test_add_func("/clue-reader/forms", test_forms);
    g_test_add_func("/clue-reader/refusals", test_refusals);
    g_test_add_func("/clue-reader/cases", test_cases);
    g_test_add_func("/clue-reader/unquoted-arguments", test_unquoted_arguments);
    g_test_add_func("/clue-reader/length-settles-numbering", test_length_settles_numbering);
    g_test_add_func("/clue-reader/encodings", test_encodings);
    g_test_add_func("/clue-reader/broken-bytes", test_broken_bytes);
    g_test_add_func("/clue-reader/limits", test_limits);
    g_test_add_func("/clue-reader/own-dialogues", test_own_dialogues);
    return g_test_run();
}
