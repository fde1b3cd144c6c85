/* The real make-book, in a scratch folder. */
#include "core/nb-candidates.h"
#include "solver/book/nb-book.h"
#include "solver/generator/nb-sequels.h"
#include "solver/nb-canonical-form.h"
#include "support/games.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <glib-unix.h>
#include <glib/gstdio.h>

#define MAKE_BOOK (TEST_BUILD_ROOT "/src/solver/generator/make-book")

static char *read_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void assert_same_as_shipped(const char *name)
{
    g_autofree char *made = read_file(scratch(), name);
    g_autofree char *shipped = read_file(TEST_SOURCE_ROOT "/data/books", name);

    g_assert_cmpstr(made, ==, shipped);
}

/* Returns the lines of progress: one for each position studied. */
static GStrv make_book(const char *const *argv)
{
    g_auto(Run) run = run_program(argv, NULL, "", -1);

    g_assert_cmpint(run.status, ==, 0);
    return g_strsplit(g_strchomp(run.err), "\n", -1);
}

static void test_small_books(void)
{
    g_strfreev(make_book(WORDS(MAKE_BOOK, "--digits=3", scratch())));
    g_strfreev(make_book(WORDS(MAKE_BOOK, "--digits=3", "--zero", "--prove", scratch())));
    assert_same_as_shipped("3-of-9.txt");
    assert_same_as_shipped("3-of-10.txt");
}

static gboolean has_findings(const char *journal)
{
    GStatBuf status;

    return g_stat(journal, &status) == 0 && status.st_size > 0;
}

/* Its progress goes to a small pipe that nobody reads, so it cannot finish. */
static GSubprocess *start_muffled(const char *const *argv, const int ends[2])
{
    g_autoptr(GSubprocessLauncher) launcher = new_bare_launcher(NULL);

    g_assert_no_errno(fcntl(ends[1], F_SETPIPE_SZ, 4096));
    g_subprocess_launcher_set_flags(launcher, G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_take_stderr_fd(launcher, ends[1]);
    return g_subprocess_launcher_spawnv(launcher, argv, NULL);
}

static void kill_after_first_save(const char *const *argv, const char *journal)
{
    g_autoptr(GSubprocess) process = NULL;
    int ends[2];

    g_assert_true(g_unix_open_pipe(ends, FD_CLOEXEC, NULL));
    process = start_muffled(argv, ends);
    while (!has_findings(journal) && g_subprocess_get_identifier(process) != NULL) {
        g_usleep(G_TIME_SPAN_MILLISECOND);
    }
    g_subprocess_force_exit(process);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    g_assert_true(g_subprocess_get_if_signaled(process));
    g_close(ends[0], NULL);
}

static guint count_findings(const char *journal)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    gsize count = 0;

    g_assert_true(g_key_file_load_from_file(file, journal, G_KEY_FILE_NONE, NULL));
    g_strfreev(g_key_file_get_groups(file, &count));
    return (guint)count;
}

static void test_resumes_after_a_kill(void)
{
    const char *const *argv = WORDS(MAKE_BOOK, "--digits=4", scratch());
    g_autofree char *journal = g_build_filename(scratch(), "4-of-9.txt.journal", NULL);
    g_auto(GStrv) studied = NULL;
    guint saved = 0;

    kill_after_first_save(argv, journal);
    saved = count_findings(journal);
    studied = make_book(argv);
    g_assert_cmpuint(saved, >, 0);
    g_assert_cmpuint(g_strv_length(studied), >, 0);
    g_assert_cmpuint(saved + g_strv_length(studied), ==, count_findings(journal));
    assert_same_as_shipped("4-of-9.txt");
}

/* The proofs of the second and third guesses take minutes. */
static void write_journal_of_proofs(NbBook *book)
{
    g_autoptr(GKeyFile) journal = g_key_file_new();
    g_autoptr(GPtrArray) positions = nb_book_list(book);
    g_autofree char *path = g_build_filename(scratch(), "5-of-9.txt.journal", NULL);

    for (guint i = 0; i < positions->len; i++) {
        const char *position = positions->pdata[i];
        const NbBookEntry *entry = nb_book_find(book, position);

        if (strchr(position, ' ') == strrchr(position, ' ')) {
            g_key_file_set_value(journal, position, "guess", nb_code_text(entry->guess).str);
            g_key_file_set_uint64(journal, position, "total", entry->total);
            g_key_file_set_boolean(journal, position, "needed", TRUE);
        }
    }
    g_assert_true(g_key_file_save_to_file(journal, path, NULL));
}

/* Without --common it is the coach's own line, which the shipped book holds among more. */
static void test_five_digits(void)
{
    g_autoptr(NbBook) book = nb_book_read_built_in((NbRules){.length = 5}, NULL);
    g_autofree char *shipped = read_file(TEST_SOURCE_ROOT "/data/books", "5-of-9.txt");
    g_autofree char *made = NULL;
    g_auto(GStrv) lines = NULL;

    write_journal_of_proofs(book);
    g_strfreev(make_book(WORDS(MAKE_BOOK, "--digits=5", scratch())));
    made = read_file(scratch(), "5-of-9.txt");
    lines = g_strsplit(made, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), >, 150);
    for (char **line = lines + 1; *line != NULL; line++) {
        assert_contains(shipped, *line);
    }
}

/* The pairs of a second guess and a secret, both candidates, that lead to @position. */
static guint count_ways(NbRules rules, NbClue first, const char *position)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, (NbClues){&first, 1});
    g_autoptr(GArray) wanted = nb_book_read_position(rules, position, NULL);
    g_autoptr(GArray) secrets = nb_candidates_list(rules, nb_clues_of_array(wanted));
    NbClue clues[] = {first, g_array_index(wanted, NbClue, 1)};
    guint ways = 0;

    for (guint i = 0; i < candidates->len; i++) {
        g_autofree char *name = NULL;

        clues[1].guess = g_array_index(candidates, NbCode, i);
        name = nb_canonical_form_describe(rules, (NbClues){clues, 2});
        ways += secrets->len * g_str_equal(name, position);
    }
    return ways;
}

static gboolean is_common(NbRules rules, NbClue first, const char *position, guint games)
{
    g_autoptr(GPtrArray) common = nb_sequels_list_common(rules, first, games);

    return g_ptr_array_find_with_equal_func(common, position, g_str_equal, NULL);
}

static void test_common_positions(void)
{
    const NbRules rules = {.length = 5};
    const NbClue first = {code_of("12345"), {1, 2}};
    const char *position = "12345=1,2 13467=0,3";
    const guint games = (15120 * 2520 - 1) / count_ways(rules, first, position) + 1;

    g_assert_true(is_common(rules, first, position, games));
    g_assert_false(is_common(rules, first, position, games - 1));
}

static void assert_fails(const char *const *argv, int status, const char *cause)
{
    g_auto(Run) run = run_program(argv, NULL, "", -1);

    g_assert_cmpint(run.status, ==, status);
    assert_contains(run.err, cause);
}

static void test_refusals(void)
{
    g_autofree char *journal = g_build_filename(scratch(), "3-of-9.txt.journal", NULL);
    g_autofree char *book = g_build_filename(scratch(), "3-of-10.txt", NULL);

    assert_fails(WORDS(MAKE_BOOK, "--digits=6", scratch()), 2, "--digits");
    assert_fails(WORDS(MAKE_BOOK, "--digits=5", "--common=-1", scratch()), 2, "--common");
    assert_fails(WORDS(MAKE_BOOK, "--digits=3", book), 2, "existing directory");
    g_assert_true(g_file_set_contents(journal, "no key file", -1, NULL));
    assert_fails(WORDS(MAKE_BOOK, "--digits=3", scratch()), 1, journal);
    g_assert_no_errno(g_mkdir(book, 0700));
    assert_fails(WORDS(MAKE_BOOK, "--digits=3", "--zero", scratch()), 1, "3-of-10.txt");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/small-books", test_small_books);
    g_test_add_func("/generator/resumes-after-a-kill", test_resumes_after_a_kill);
    g_test_add_func("/five-digit-book", test_five_digits);
    g_test_add_func("/generator/common-positions", test_common_positions);
    g_test_add_func("/generator/refusals", test_refusals);
    return g_test_run();
}
