/* Any bytes are either refused with a readable cause, or read as clues that obey their rules. */
#include "terminal/clues/nb-clue-reader.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_outcome(const NbClueReader *reader, gboolean accepted, const GError *error)
{
    const NbRules rules = nb_clue_reader_get_rules(reader);
    const NbClues clues = nb_clue_reader_get_clues(reader);

    g_assert_true(accepted == (error == NULL));
    g_assert_true(accepted || g_utf8_validate(error->message, -1, NULL));
    g_assert_true(nb_rules_are_valid(rules));
    for (guint i = 0; i < clues.count; i++) {
        g_assert_true(nb_code_obeys(clues.items[i].guess, rules));
        g_assert_cmpuint(clues.items[i].result.strikes + clues.items[i].result.balls, <=,
                         rules.length);
    }
}

static void read_as_file(const char *bytes, gsize size)
{
    g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){.allow_zero = size % 2 == 0});
    g_autoptr(GError) error = NULL;
    const gboolean accepted = nb_clue_reader_add_file(reader, bytes, size, &error);

    check_outcome(reader, accepted, error);
}

static void read_as_arguments(const char *bytes, gsize size)
{
    g_autoptr(NbClueReader) reader = nb_clue_reader_new((NbRules){0});
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strndup(bytes, size);
    g_auto(GStrv) arguments = g_strsplit(text, "\n", -1);
    const gboolean accepted = nb_clue_reader_add_arguments(reader, (const char *const *)arguments,
                                                           g_strv_length(arguments), &error);

    check_outcome(reader, accepted, error);
    g_assert_true(!accepted || *text == '\0' || nb_clue_reader_get_clues(reader).count > 0);
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    read_as_file((const char *)data, size);
    read_as_arguments((const char *)data, size);
    return 0;
}
