/* Any bytes are either refused with a readable cause, or read as clues that obey their rules. */
#include "terminal/clues/nb-clue-reader.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

static void check_reading(NbClueInput input, NbRules rules)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) clues = nb_clue_reader_read(&input, &rules, &error);

    if (clues == NULL) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    g_assert_no_error(error);
    g_assert_true(nb_rules_are_valid(rules));
    for (guint i = 0; i < clues->len; i++) {
        const NbClue clue = g_array_index(clues, NbClue, i);

        g_assert_true(nb_code_obeys(clue.guess, rules));
        g_assert_cmpuint(clue.result.strikes + clue.result.balls, <=, rules.length);
    }
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    const char *const dash[] = {"-", NULL};
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) arguments = g_strsplit(text, "\n", -1);

    check_reading((NbClueInput){dash, (const char *)data, size, "UTF-8"},
                  (NbRules){.allow_zero = size % 2 == 0});
    check_reading((NbClueInput){(const char *const *)arguments, "", 0, "CP949"}, (NbRules){0});
    return 0;
}
