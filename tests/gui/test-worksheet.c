/* --worksheet, with no display. The pages are read back as text. */
#include "support/programs.h"
#include "support/scratch.h"

#define PDF "학습지.pdf"

/* @script runs in the scratch folder, with the window's program as $0. Writing a PDF leaks
 * inside cairo, in a function with no name to suppress. */
static Run run_script(const char *script)
{
    g_autofree char *line = g_strconcat("cd \"$HOME\" && ", script, NULL);
    g_autofree char *home = g_strconcat("HOME=", scratch(), NULL);

    return run_program(WORDS("sh", "-c", line, WINDOW_PATH),
                       WORDS(home, "GSETTINGS_BACKEND=memory", "LSAN_OPTIONS=detect_leaks=0"), "",
                       -1);
}

static char *read_script(const char *script)
{
    g_auto(Run) run = run_script(script);

    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
    return g_steal_pointer(&run.out);
}

/* Takes @text. Lines wrap and digits stand apart, so white space is not compared. */
static char *drop_spaces(char *text)
{
    GString *kept = g_string_new(NULL);

    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        if (*at == '\f' || !g_unichar_isspace(g_utf8_get_char(at))) {
            g_string_append_unichar(kept, g_utf8_get_char(at));
        }
    }
    g_free(text);
    return g_string_free(kept, FALSE);
}

/* A form feed ends each page. */
static char *read_worksheet(const char *options)
{
    g_autofree char *script =
        g_strdup_printf("\"$0\" --worksheet " PDF " %s && pdftotext -raw " PDF " -", options);

    return drop_spaces(read_script(script));
}

static char *read_cli(const char *command, const char *arguments, const char *input)
{
    g_autofree char *line = g_strjoin(" ", command, arguments, NULL);
    g_auto(Run) run = run_cli(line, input);

    g_assert_cmpint(run.status, ==, 0);
    return g_steal_pointer(&run.out);
}

/* Each clue is on the pupils' pages, and the key has the secret and every step of `explain`. */
static void assert_holds_puzzle(const char *pupils, const char *key, const char *row)
{
    g_autofree char *explained = read_cli("explain", "--zero -", strchr(row, '\t'));
    g_autofree char *secret = g_strdup_printf("의정답:%.*s", (int)strcspn(row, "\t"), row);
    g_auto(GStrv) lines = g_strsplit(explained, "\n", -1);

    assert_contains(key, secret);
    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *text = drop_spaces(g_strdup(*line));
        g_autoptr(GString) clue = g_string_new(text);

        g_string_replace(clue, ":", "", 1);
        if (g_str_has_prefix(text, "단서")) {
            assert_contains(pupils, clue->str);
        } else if (g_ascii_isdigit(text[0])) {
            assert_contains(key, text);
        }
    }
}

static void test_it_holds_the_puzzles_of_the_seed(void)
{
    const char *options = "--level hard --count 7 --seed 12 --digits 4 --zero";
    g_autofree char *text = read_worksheet(options);
    g_autofree char *listed = g_strchomp(read_cli("puzzle --porcelain", options, ""));
    g_auto(GStrv) rows = g_strsplit(listed, "\n", -1);
    g_auto(GStrv) parts = g_strsplit(text, "\f숫자야구정답과풀이", 2);

    g_assert_cmpuint(g_strv_length(parts), ==, 2);
    g_assert_cmpuint(g_strv_length(rows), ==, 7);
    for (char **row = rows; *row != NULL; row++) {
        assert_holds_puzzle(parts[0], parts[1], *row);
    }
    assert_contains(parts[0], "4자리(0포함)·어려움단계이름학습지번호12");
    assert_contains(parts[0], "정답은0부터9까지의서로다른숫자4개입니다.");
    g_assert_null(strstr(parts[0], "그래서"));
    g_assert_null(strstr(parts[1], "이름"));
}

static void test_four_puzzles_fill_an_a4_page(void)
{
    g_autofree char *text = read_worksheet("--lang en --seed 1");
    g_autofree char *info = read_script("pdfinfo " PDF);
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);

    assert_contains(info, "(A4)");
    assert_contains(pages[0], "3digits·Level:NormalName");
    assert_contains(pages[0], "Puzzle4");
    assert_contains(pages[1], "AnswerKey");
    g_assert_null(strstr(text, "Puzzle5"));
}

static void test_the_key_comes_apart_by_the_code(void)
{
    g_autofree char *pupils = read_worksheet("--level mixed --count 3 --seed 1 --part puzzles");
    g_autofree char *key = read_worksheet("--sheet nn4by-2f92m --part key");
    g_autofree char *score = read_worksheet("--digits 4 --part score");

    g_assert_true(g_str_has_prefix(pupils, "NN4BY-2F92M숫자야구추리퀴즈"));
    assert_contains(pupils, "학습지코드NN4BY-2F92M");
    assert_contains(pupils, "어려움");
    g_assert_null(strstr(pupils, "정답과풀이"));
    g_assert_true(g_str_has_prefix(key, "숫자야구정답과풀이"));
    assert_contains(key, "문제3의정답:362");
    g_assert_true(g_str_has_prefix(score, "숫자야구기록지4자리"));
}

static void assert_refused(const char *script, int status, const char *words)
{
    g_auto(Run) run = run_script(script);

    assert_contains(run.err, words);
    g_assert_cmpint(run.status, ==, status);
}

#define ENGLISH "\"$0\" --lang en "

static void test_bad_options(void)
{
    g_autofree char *files = NULL;

    assert_refused(ENGLISH "--worksheet a.pdf --level tough", 2, "--level 'tough'");
    assert_refused(ENGLISH "--worksheet a.pdf --count 101", 2, "from 1 to 100");
    assert_refused(ENGLISH "--worksheet a.pdf --seed x", 2, "--seed 'x'");
    assert_refused(ENGLISH "--worksheet a.pdf --secret 123", 2, "neither --mode nor --secret");
    assert_refused(ENGLISH "--worksheet --zero", 2, "needs the name of a file");
    assert_refused(ENGLISH "--worksheet a.pdf --part key", 2, "Say which worksheet");
    assert_refused(ENGLISH "--level easy", 2, "only for --worksheet");
    files = read_script("ls");
    g_assert_cmpstr(files, ==, "");
}

static void test_bad_paths(void)
{
    assert_refused(ENGLISH "--worksheet away/a.pdf", 1, "away/a.pdf: Its folder does not exist.");
    assert_refused("mkdir class && " ENGLISH "--worksheet class", 1,
                   "class: It is a folder or a device");
    assert_refused("ln -s loop loop && " ENGLISH "--worksheet loop", 1,
                   "loop: The link leads in a circle");
    assert_refused(ENGLISH "--worksheet /dev/stdout", 1, "stdout: It is a folder or a device");
    assert_refused("mkfifo pipe && " ENGLISH "--worksheet pipe", 1,
                   "pipe: It is a folder or a device");
}

/* The limit on a file's size stands in for a full disk. */
static void test_a_failed_write_changes_nothing(void)
{
    g_autofree char *left = NULL;

    assert_refused("echo %PDF-old >a.pdf; trap '' XFSZ; ulimit -f 4; " ENGLISH "--worksheet a.pdf",
                   1, "could not be saved");
    assert_refused("trap '' XFSZ; ulimit -f 4; " ENGLISH "--worksheet new.pdf", 1,
                   "could not be saved");
    left = read_script("ls; cat a.pdf");
    g_assert_cmpstr(left, ==, "a.pdf\n%PDF-old\n");
}

static void test_a_link_and_a_mode_are_kept(void)
{
    g_autofree char *seen =
        read_script("echo %PDF-old >a.pdf && chmod 660 a.pdf && ln -s a.pdf link.pdf && "
                    "\"$0\" --worksheet link.pdf --count 1 && "
                    "readlink link.pdf && stat -c %a a.pdf && head -c 6 a.pdf");

    g_assert_cmpstr(seen, ==, "a.pdf\n660\n%PDF-1");
}

static void test_only_a_pdf_is_replaced(void)
{
    g_autofree char *left = NULL;

    assert_refused("echo 'on %PDF-' >notes.txt; " ENGLISH "--worksheet notes.txt", 1,
                   "notes.txt: The file exists and is no PDF");
    assert_refused("ln -s notes.txt a.pdf; " ENGLISH "--worksheet a.pdf", 1, "is no PDF");
    left = read_script(
        "cat notes.txt; : >empty; ln -s made dangling; for name in empty dangling; do "
        "\"$0\" --worksheet $name --count 1; done; head -qc 4 empty made; readlink dangling");
    g_assert_cmpstr(left, ==, "on %PDF-\n%PDF%PDFmade\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/worksheet/holds-the-puzzles-of-the-seed",
                    test_it_holds_the_puzzles_of_the_seed);
    g_test_add_func("/worksheet/four-puzzles-fill-an-a4-page", test_four_puzzles_fill_an_a4_page);
    g_test_add_func("/worksheet/key-apart", test_the_key_comes_apart_by_the_code);
    g_test_add_func("/worksheet/bad-options", test_bad_options);
    g_test_add_func("/worksheet/bad-paths", test_bad_paths);
    g_test_add_func("/worksheet/a-failed-write-changes-nothing",
                    test_a_failed_write_changes_nothing);
    g_test_add_func("/worksheet/a-link-and-a-mode-are-kept", test_a_link_and_a_mode_are_kept);
    g_test_add_func("/worksheet/only-a-pdf-is-replaced", test_only_a_pdf_is_replaced);
    return g_test_run();
}
