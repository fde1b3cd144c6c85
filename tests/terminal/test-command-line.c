/* The terminal program's options, and input that only a pipe or a file can bring. */
#include "nb-config.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

#define INVALID "That is not a valid input. "

enum { LINE_LIMIT = 4096 };

static void assert_refused(const char *arguments, const char *named)
{
    g_auto(Run) run = run_cli(arguments, "");

    g_assert_cmpint(run.status, ==, 2);
    g_assert_cmpstr(run.out, ==, "");
    assert_contains(run.err, named);
    assert_contains(run.err, "--help");
}

static void test_bad_options(void)
{
    assert_refused("--digits 6", "--digits '6': 자릿수는");
    assert_refused("--digits 6 --lang en", "--digits '6': The number");
    assert_refused("classic --digits", "--digits");
    assert_refused("menu --lang fr", "--lang 'fr'");
    assert_refused("--secret 135,112", "--secret '112'");
    assert_refused("--secret 102", "--zero");
    assert_refused("--version --colour", "--colour");
    assert_refused("clasic", "clasic");
    assert_refused("classic menu", "menu");
}

static void test_argument_in_no_encoding(void)
{
    assert_refused("\xff", "\xef\xbf\xbd");
}

static void test_version(void)
{
    g_auto(Run) run = run_cli("--version", "1\n");

    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpstr(run.out, ==, "number-baseball-cli " NB_VERSION "\n");
}

static void test_help(void)
{
    g_autofree char *korean = read_output(WORDS(CLI_PATH, "--help"), NULL);
    g_autofree char *english = read_output(WORDS(CLI_PATH, "classic", "-h", "--lang=en"), NULL);

    assert_contains(korean, "  classic   입력과 힌트만");
    assert_contains(korean, "정답의 자릿수");
    assert_contains(english, "number-baseball-cli classic [OPTION");
    assert_contains(english, "--secret=135,589");
}

static void assert_help_is_true_to(const char *command, const char *option, const char *value)
{
    g_autofree char *help = read_output(WORDS(CLI_PATH, command, "--help"), NULL);
    g_autofree char *given = g_strconcat(option, value, NULL);
    g_autofree char *row = g_strconcat("\n  ", option, NULL);
    g_auto(Run) run = run_program(WORDS(CLI_PATH, command, given, "--version"), NULL, "", -1);

    g_test_message("%s %s", command, given);
    g_assert_cmpint(strstr(help, row) != NULL, ==, run.status == 0);
}

static void test_help_lists_what_is_taken(void)
{
    const char *const commands[] = {"menu", "classic", "solve", "review", "strategy", "records"};

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_help_is_true_to(commands[i], "--secret", "=123");
        assert_help_is_true_to(commands[i], "--digits", "=4");
        assert_help_is_true_to(commands[i], "--zero", "");
    }
}

static void assert_notices_lost_output(const char *script)
{
    g_auto(Run) run =
        run_program(WORDS("sh", "-c", script, CLI_PATH), WORDS("LANGUAGE=en"), "", -1);

    g_test_message("%s", script);
    assert_contains(run.err, "Cannot write the output: No space left on device\n");
    g_assert_cmpint(run.status, ==, 1);
}

static void test_lost_output(void)
{
    assert_notices_lost_output("\"$0\" solve 123=1S >/dev/full");
    assert_notices_lost_output("\"$0\" solve --help >/dev/full");
    assert_notices_lost_output("\"$0\" --version >/dev/full");
    assert_notices_lost_output("\"$0\" review --porcelain 123 456 >/dev/full");
    assert_notices_lost_output("\"$0\" strategy >/dev/full");
    assert_notices_lost_output("XDG_DATA_HOME=/nonexistent \"$0\" records >/dev/full");
    assert_notices_lost_output("XDG_DATA_HOME=/nonexistent \"$0\" records --csv >/dev/full");
    assert_notices_lost_output("yes 123 | \"$0\" classic --secret 456 >/dev/full");
    assert_notices_lost_output("yes 2 | \"$0\" menu >/dev/full");
}

static void assert_answer(const char *input, gssize size, const char *answer)
{
    g_auto(Run) run =
        run_program(WORDS(CLI_PATH, "classic", "--lang=en", "--secret=713"), NULL, input, size);
    g_autofree char *expected =
        g_strconcat("Please enter a number : ", answer, "\nPlease enter a number : ", NULL);

    g_assert_cmpstr(run.out, ==, expected);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
}

static void test_odd_bytes(void)
{
    assert_answer("\n", -1, INVALID "No number was entered.");
    assert_answer("713\0\n", 5, INVALID "Please enter digits only.");
    assert_answer("713\xff\n", -1, INVALID "Please enter digits only.");
    assert_answer("\uFEFF789\r\n", -1, "1 Strike");
    assert_answer("789", -1, "1 Strike");
}

static void test_long_lines(void)
{
    g_autofree char *longest = g_strdup_printf("%*s\n", LINE_LIMIT, "789");
    g_autofree char *too_long = g_strdup_printf("%-*s\n", LINE_LIMIT + 1, "713");
    g_autofree char *flood = g_strnfill((gsize)1 << 22, '7');
    g_autofree char *choice = g_strdup_printf("%-*s\n", LINE_LIMIT + 1, "3");
    g_auto(Run) menu = run_cli("menu", choice);

    assert_answer(longest, -1, "1 Strike");
    assert_answer(too_long, -1, INVALID "The line is too long.");
    assert_answer(flood, -1, INVALID "The line is too long.");
    assert_contains(menu.out, "올바른 숫자를 입력해주세요!");
}

/* Five hints leave few of the 15,120 secrets, so four launches all but never agree by chance. */
static void test_secrets_differ_between_launches(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < 4; i++) {
        g_auto(Run) run = run_cli("classic --digits 5", "12345\n56789\n91827\n36491\n74163\n");

        g_hash_table_add(seen, g_steal_pointer(&run.out));
    }
    g_assert_cmpuint(g_hash_table_size(seen), >, 1);
}

static void test_writes_nothing(void)
{
    g_autofree char *home = g_strconcat("HOME=", scratch(), NULL);
    g_auto(Run) first =
        run_program(WORDS(CLI_PATH, "--secret=713"), WORDS(home), "1\n713\n3\n", -1);
    g_auto(Run) second = run_program(WORDS(CLI_PATH), WORDS(home), "2\n1\n123\n", -1);

    assert_contains(first.out, "1번째 게임");
    assert_contains(second.out, "아직 게임 기록이 없습니다.");
    g_assert_no_errno(g_rmdir(scratch())); /* fails unless it is empty */
}

static void test_links_no_gtk(void)
{
    g_autofree char *libraries = read_output(WORDS("ldd", CLI_PATH), NULL);

    assert_contains(libraries, "libglib");
    g_assert_null(strstr(libraries, "libgtk"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/command-line/bad-options", test_bad_options);
    g_test_add_func("/command-line/argument-in-no-encoding", test_argument_in_no_encoding);
    g_test_add_func("/command-line/version", test_version);
    g_test_add_func("/command-line/help", test_help);
    g_test_add_func("/command-line/help-lists-what-is-taken", test_help_lists_what_is_taken);
    g_test_add_func("/command-line/lost-output", test_lost_output);
    g_test_add_func("/command-line/odd-bytes", test_odd_bytes);
    g_test_add_func("/command-line/long-lines", test_long_lines);
    g_test_add_func("/command-line/secrets-differ", test_secrets_differ_between_launches);
    g_test_add_func("/command-line/writes-nothing", test_writes_nothing);
    g_test_add_func("/command-line/links-no-gtk", test_links_no_gtk);
    return g_test_run();
}
