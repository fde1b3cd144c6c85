#include "terminal/clue-text.h"

#include "support/programs.h"

char *format_clues(NbClues clues)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < clues.count; i++) {
        g_string_append_printf(text, "%s=%u,%u ", nb_code_text(clues.items[i].guess).str,
                               clues.items[i].result.strikes, clues.items[i].result.balls);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

char *read_input(NbClueInput input, NbRules rules)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) clues = nb_clue_reader_read(&input, &rules, &error);

    if (clues == NULL) {
        return g_strconcat(REFUSED, error->message, NULL);
    }
    g_assert_true(nb_rules_are_valid(rules));
    return format_clues(nb_clues_of_array(clues));
}

char *read_log(const char *text, NbRules rules)
{
    return read_input((NbClueInput){WORDS("-"), text, strlen(text), "UTF-8"}, rules);
}
