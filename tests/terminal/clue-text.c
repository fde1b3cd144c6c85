#include "terminal/clue-text.h"

#include "support/programs.h"

void assert_clues(const NbClueReader *reader, const char *expected)
{
    const NbClues clues = nb_clue_reader_get_clues(reader);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < clues.count; i++) {
        g_string_append_printf(text, "%s=%u,%u ", nb_code_text(clues.items[i].guess).str,
                               clues.items[i].result.strikes, clues.items[i].result.balls);
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

void assert_file_refused(const char *bytes, gsize size, const char *words)
{
    g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){0});
    g_autoptr(GError) error = NULL;

    g_test_message("%s", words);
    g_assert_false(nb_clue_reader_add_file(reader, bytes, size, &error));
    assert_contains(error->message, words);
}
