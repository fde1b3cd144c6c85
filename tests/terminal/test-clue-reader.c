#include "core/nb-input.h"
#include "support/programs.h"
#include "terminal/clue-text.h"

typedef struct {
    const char *text;
    const char *expected;
} Case;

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
    {"1 2 3 4 out", "1234=0,0"},
    {"1 2 3 3 out", "123=0,0"},
    {"4 5 6 3아웃", "456=0,0"},
    {"1 2 3 낫싱", "123=0,0"},
    {"1 2 3 1아웃 2볼", "123=0,2"},
    {"123 1S 1B 1O", "123=1,1"},
    {"6 7 1, 2볼, 1아웃", "671=0,2"},
    {"12345 5S", "12345=5,0"},
    {"① 123 1S", "123=1,0"},
    {"(1)(2)(3)(4) 1S", "1234=1,0"},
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
};

static const Case refusals[] = {
    {"123", "has no answer"},
    {"123=", "has no answer"},
    {"123,,", "has no answer"},
    {"123 1", "Expected 2 counts"},
    {"123 1 1 1", "Expected 2 counts"},
    {"1 2 3", "Cannot tell which digits"},
    {"1 2 3 1 1", "Cannot tell which digits"},
    {"4 123 1S", "Cannot tell which digits"},
    {"4 5 6 3 out", "Cannot tell which digits"},
    {"123 1S 1", "Cannot read “1”"},
    {"123 S", "Cannot read “S”"},
    {"123 1X", "Cannot read “X”"},
    {"123 1.05 1", "Cannot read “.”"},
    {"1.0.2 1S", "no guess"},
    {"123 -1 1", "Cannot read “-”"},
    {"123 1S\033[2J", "Cannot read “<U+001B>”"},
    {"123 1S 1S", "given twice"},
    {"123 2S 2B", "cannot be more than 3"},
    {"123 4294967297S", "cannot be more than 3"},
    {"123 1S 1B 2아웃", "add up to 3"},
    {"123 1아웃", "add up to 3"},
    {"123 1S 낫싱", "add up to 3"},
    {"12=1S", "3, 4 or 5 digits"},
    {"123456=1S", "3, 4 or 5 digits"},
    {"112=1S", "(Repeated: 1)"},
    {"102=1S", "--zero"},
    {"", "There is no guess"},
    {"out", "no guess"},
    {"1 456 1S", "could be the number of the line"},
    {"\"1,234\",1,0", "could be the number of the line"},
    {"5.678 1S", "Cannot tell which digits"},
    {"1, 4 5 6 1S", "Cannot tell which digits"},
    {"l234 1S", "Cannot read “l”"},
    {"# 123 1S", "Cannot read “#”"},
    {"123 1S 한볼", "Cannot read “한볼”"},
    {"123 1● 2○", "Cannot read “●”"},
    {"123 포볼", "Cannot read “포볼”"},
    {"balls: 1, guess: 123, strikes: 1", "Cannot read “balls”"},
    {"123 \xFF", "not text in"},
};

static const Case files[] = {
    {"", ""},
    {"My game\n\n123 1 0\r\n \r456 0 2\r\n", "123=1,0 456=0,2"},
    {"guess,strikes,balls\n123,1,0", "123=1,0"},
    {"guess,balls,strikes\n123,1,0\n456 1S", "123=0,1 456=1,0"},
    {"숫자\t볼수\t스트라이크수\n123\t1\t0", "123=0,1"},
    {"Guess;B;S\n123;1;0", "123=0,1"},
    {"guess,BallCount,strike_count\n123,1,0", "123=0,1"},
    {"Balls in a row\n123 1 0", "123=1,0"},
    {"Baseball strikes again\n123 1 0", "123=1,0"},
    {"Of balls and strikes\nguess strikes balls\n123 1 0", "123=1,0"},
    {"guess,out,ball,strike\n123,2,1,0", "123=0,1"},
    {"guess,balls,outs\n123,1,2\n456,1,0", "123=0,1 456=2,1"},
    {"숫자\t스트라이크\t아웃\n123\t1\t1", "123=1,1"},
    {"Strike out\n123 1 2", "123=1,2"},
    {"strikes,balls,guess\n1,0,123\n456=2B", "123=1,0 456=0,2"},
    {"회,숫자,메모,볼,스트라이크\n1,1 2 3,\"7, 8 없음\",0,1", "123=1,0"},
    {"Number,Guess,Balls,Strikes\n456,123.0,1.0,0.0", "123=0,1"},
    {"123 1S\n4 5 6 3 out", "123=1,0 456=0,0"},
    {"1234 1S\n4 5 6 3 out", "1234=1,0 4563=0,0"},
};

static const Case refused_files[] = {
    {"123 1S\n1234 1S", "Line 2: That is not a valid input. Please enter a 3-digit number."},
    {"123 1S\n١٢٣ ١S", "Line 2: Cannot read"},
    {"123 1볼\n456 1S\n789 \xFF", "Line 3: This is not text"},
    {"guess,strikes,balls\n,1,1", "Line 2: This answer has no guess"},
    {"guess,balls,outs\n123,2,2", "Line 2: Strikes, balls and outs"},
    {"guess,strikes,balls\n123,1.5,0", "Line 2: Cannot read “.”"},
    {"guess,strike,ball,out\n123,1,1,2", "Line 2: Strikes, balls and outs"},
};

static void assert_file_reads(const char *bytes, gsize size, const char *expected)
{
    g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){0});
    g_autoptr(GError) error = NULL;

    nb_clue_reader_add_file(reader, bytes, size, &error);
    g_assert_no_error(error);
    assert_clues(reader, expected);
}

static void test_forms(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){0});
        g_autoptr(GError) error = NULL;

        g_test_message("%s", forms[i].text);
        nb_clue_reader_add_arguments(reader, WORDS(forms[i].text), 1, &error);
        g_assert_no_error(error);
        assert_clues(reader, forms[i].expected);
        assert_file_reads(forms[i].text, strlen(forms[i].text), forms[i].expected);
    }
}

static void test_refusals(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){0});
        g_autoptr(GError) error = NULL;

        g_assert_false(nb_clue_reader_add_arguments(reader, WORDS(refusals[i].text), 1, &error));
        assert_contains(error->message, "Clue 1: ");
        assert_contains(error->message, refusals[i].expected);
    }
}

static void assert_arguments_read(const char *line, const char *expected)
{
    g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){0});
    g_auto(GStrv) words = g_strsplit(line, " ", -1);

    g_assert_true(nb_clue_reader_add_arguments(reader, (const char *const *)words,
                                               g_strv_length(words), NULL));
    assert_clues(reader, expected);
}

static void test_unquoted_arguments(void)
{
    assert_arguments_read("123 1S1B", "123=1,1");
    assert_arguments_read("123 1 1 456 0 2", "123=1,1 456=0,2");
    assert_arguments_read("123 1볼 1스트라이크 456=1B 789 낫싱", "123=1,1 456=0,1 789=0,0");
    assert_arguments_read("1 2 3 : 1S 4 5 6 = 2B", "123=1,0 456=0,2");
}

static void test_files(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        assert_file_reads(files[i].text, strlen(files[i].text), files[i].expected);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(refused_files); i++) {
        assert_file_refused(refused_files[i].text, strlen(refused_files[i].text),
                            refused_files[i].expected);
    }
}

static void assert_reads_in(const char *encoding, const char *mark)
{
    g_autofree char *text =
        g_strconcat(mark, "숫자,볼,스트라이크\r\n123,2,1\r\n４５６ 낫싱\r\n", NULL);
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);

    assert_file_reads(bytes, size, "123=1,2 456=0,0");
}

static void test_encodings(void)
{
    const char *const unicode[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};

    for (gsize i = 0; i < G_N_ELEMENTS(unicode); i++) {
        assert_reads_in(unicode[i], "\uFEFF");
    }
    assert_reads_in("UTF-16LE", "");
    assert_reads_in("UTF-16BE", "");
    assert_reads_in("CP949", "");
}

/* None of these may pass for a file with fewer clues. */
static void test_broken_bytes(void)
{
    static const char stray_nul[] = "123 1S\n456 1 1\0\n";
    static const char cut_short[] = "\xFF\xFE"
                                    "1\0002\0003\0 \0001\0S";

    assert_file_refused(stray_nul, sizeof stray_nul - 1, "Line 2: This is not text");
    assert_file_refused(cut_short, sizeof cut_short - 1, "Line 1: This is not text");
}

static void test_limits(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){0});
    g_autofree char *blank = g_strnfill(NB_MAX_CLUE_BYTES + 1, ' ');

    for (guint i = 0; i < NB_MAX_CLUES; i++) {
        g_string_append(text, "123=1S\n");
    }
    g_assert_true(nb_clue_reader_add_file(reader, text->str, text->len, NULL));
    g_assert_false(nb_clue_reader_add_arguments(reader, WORDS("123=1S"), 1, NULL));
    g_string_append(text, "123=1S\n");
    assert_file_refused(text->str, text->len, "Line 1001: There are more than 1,000 clues.");
    assert_file_reads(blank, NB_MAX_CLUE_BYTES, "");
    assert_file_refused(blank, NB_MAX_CLUE_BYTES + 1, "over 1 MiB");
}

static void test_rules(void)
{
    g_autoptr(NbClueReader) open = nb_clue_reader_new((NbRules){.allow_zero = TRUE});
    g_autoptr(NbClueReader) fixed = nb_clue_reader_new((NbRules){.length = 4});
    g_autoptr(GError) error = NULL;

    g_assert_cmpuint(nb_clue_reader_get_rules(open).length, ==, 3);
    g_assert_true(nb_clue_reader_add_arguments(open, WORDS("01234=1S"), 1, NULL));
    g_assert_cmpuint(nb_clue_reader_get_rules(open).length, ==, 5);
    nb_clue_reader_add_arguments(fixed, WORDS("123=1S"), 1, &error);
    g_assert_error(error, NB_INPUT_ERROR, NB_INPUT_ERROR_WRONG_DIGIT_COUNT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clue-reader/forms", test_forms);
    g_test_add_func("/clue-reader/refusals", test_refusals);
    g_test_add_func("/clue-reader/unquoted-arguments", test_unquoted_arguments);
    g_test_add_func("/clue-reader/files", test_files);
    g_test_add_func("/clue-reader/encodings", test_encodings);
    g_test_add_func("/clue-reader/broken-bytes", test_broken_bytes);
    g_test_add_func("/clue-reader/limits", test_limits);
    g_test_add_func("/clue-reader/rules", test_rules);
    return g_test_run();
}
