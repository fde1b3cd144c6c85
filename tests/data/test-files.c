/* The translations and the data files, each checked by the tool that will read it. */
#include "nb-config.h"
#include "support/programs.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

#define DESKTOP_FILE (TEST_BUILD_ROOT "/data/" NB_APP_ID ".desktop")
#define METAINFO (TEST_BUILD_ROOT "/data/" NB_APP_ID ".metainfo.xml")

static void assert_silent(const char *const *argv)
{
    g_auto(Run) run = run_program(argv, WORDS("LC_ALL=C.UTF-8"), "", -1);

    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpstr(run.out, ==, "");
    g_assert_cmpint(run.status, ==, 0);
}

static char *read_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

static char *name_scratch_file(const char *name)
{
    return g_build_filename(scratch(), name, NULL);
}

static void test_potfiles_is_complete(void)
{
    g_autofree char *potfiles = read_file("po/POTFILES");
    g_auto(GStrv) listed = g_strsplit(potfiles, "\n", -1);
    g_autofree char *found = read_output(
        WORDS("grep", "-rlE", "--include=*.[ch]", "--include=*.ui", "--include=*.in",
              "\\b(N?C?_|ngettext)\\(|translatable=|^Name=|<summary>", "src", "ui", "data"),
        NULL);
    g_auto(GStrv) marked = g_strsplit(g_strchomp(found), "\n", -1);

    for (char **file = marked; *file != NULL; file++) {
        if (!g_strv_contains((const char *const *)listed, *file)) {
            g_test_fail_printf("%s is not in po/POTFILES", *file);
        }
    }
}

/* msgcmp fails on a message of its second file that its first lacks, or has fuzzy or empty. */
static void test_every_message_is_translated(void)
{
    g_autofree char *template = name_scratch_file("messages.pot");

    g_free(read_output(WORDS("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2",
                             "-kNC_:1c,2", "--files-from=po/POTFILES", "-o", template),
                       NULL));
    g_free(read_output(WORDS("msgcmp", "po/ko.po", template), NULL));
    assert_silent(WORDS("msgattrib", "--only-fuzzy", "po/ko.po"));
    assert_silent(WORDS("msgattrib", "--untranslated", "po/ko.po"));
    assert_silent(WORDS("msgfmt", "--check", "-o", template, "po/ko.po"));
}

/* 3은 but 4는: no particle that depends on how a number is read may follow one. */
static void test_no_particle_follows_a_number(void)
{
    g_autofree char *messages = read_file("po/ko.po");
    g_autoptr(GRegex) particle = g_regex_new(
        ".*%([0-9]\\$)?[0-9.]*[ucdf](은|는|이|가|을|를|과|와|로|으로)[ ,.\"].*", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *line = NULL;

    g_assert_true(g_regex_match(particle, "msgstr \"%u은 아웃\"", 0, NULL));
    if (g_regex_match(particle, messages, 0, &match)) {
        line = g_match_info_fetch(match, 0);
    }
    g_assert_cmpstr(line, ==, NULL);
}

static void test_desktop_file(void)
{
    g_autofree char *text = read_file(DESKTOP_FILE);

    assert_silent(WORDS("desktop-file-validate", DESKTOP_FILE));
    assert_contains(text, "\nName[ko]=숫자 야구\n");
    assert_contains(text, "\nKeywords[ko]=숫자;야구;");
    assert_contains(text, "\nIcon=" NB_APP_ID "\n");
}

/* The project has no web site, which AppStream 1.0 warns of. */
static void test_metainfo(void)
{
    g_autofree char *text = read_file(METAINFO);
    g_auto(Run) run =
        run_program(WORDS("appstreamcli", "validate", "--no-net", METAINFO), NULL, "", -1);

    if (run.status != 0) {
        assert_contains(run.out, "url-homepage-missing");
        assert_contains(run.out, "Validation failed: warnings: 1,");
    }
    assert_contains(text, "<name xml:lang=\"ko\">숫자 야구</name>");
    assert_contains(text, "<release version=\"" NB_VERSION "\"");
}

static void test_schema(void)
{
    assert_silent(WORDS("glib-compile-schemas", "--strict", "--dry-run", "data"));
}

/* The first group of each match of @pattern in @text, to be freed with g_strfreev(). */
static char **find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();

    g_assert_true(g_regex_match(regex, text, 0, &match));
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);

        g_strv_builder_add(found, word);
    }
    return g_strv_builder_end(found);
}

static void assert_options_are_in(const char *page, const char *const *help_command)
{
    g_autofree char *source = read_file(page);
    g_autoptr(GString) text = g_string_new(source);
    g_autofree char *help = read_output(help_command, NULL);
    g_auto(GStrv) options = find_all("^  (--[a-z-]+)", help);

    g_string_replace(text, "\\-", "-", 0);
    for (char **option = options; *option != NULL; option++) {
        assert_contains(text->str, *option);
    }
}

static void test_terminal_manual(void)
{
    const char *page = "data/number-baseball-cli.6";
    g_autofree char *text = read_file(page);
    g_autofree char *help = read_output(WORDS(CLI_PATH, "--help"), NULL);
    g_auto(GStrv) commands = find_all("^  ([a-z]+)  ", help);

    assert_silent(WORDS("groff", "-k", "-man", "-Tutf8", "-ww", "-z", page));
    for (char **command = commands; *command != NULL; command++) {
        g_autofree char *entry = g_strconcat(".TP\n.B ", *command, NULL);

        assert_contains(text, entry);
        assert_options_are_in(page, WORDS(CLI_PATH, *command, "--help"));
    }
}

static void test_window_manual(void)
{
    const char *page = "data/number-baseball.6";

    assert_silent(WORDS("groff", "-k", "-man", "-Tutf8", "-ww", "-z", page));
    assert_options_are_in(page, WORDS(WINDOW_PATH, "--help"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_no_errno(g_chdir(TEST_SOURCE_ROOT));
    g_test_add_func("/files/potfiles-is-complete", test_potfiles_is_complete);
    g_test_add_func("/files/every-message-is-translated", test_every_message_is_translated);
    g_test_add_func("/files/no-particle-follows-a-number", test_no_particle_follows_a_number);
    g_test_add_func("/files/desktop-file", test_desktop_file);
    g_test_add_func("/files/metainfo", test_metainfo);
    g_test_add_func("/files/schema", test_schema);
    g_test_add_func("/files/terminal-manual", test_terminal_manual);
    g_test_add_func("/files/window-manual", test_window_manual);
    return g_test_run();
}
