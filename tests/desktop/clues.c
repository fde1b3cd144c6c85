#include "desktop/clues.h"

static const NbRules rules = {.length = 3};

static guint8 read_count(const char *words, const char *unit)
{
    const char *at = strstr(words, unit);

    if (at == NULL) {
        return 0;
    }
    return (guint8)(at[-1] - '0');
}

NbCode clues_read_guess(const char *words)
{
    const char *at = strstr(words, ", ") + 2;

    return (NbCode){3, {(guint8)(at[0] - '0'), (guint8)(at[2] - '0'), (guint8)(at[4] - '0')}};
}

GArray *clues_read(const char *text, const char *before)
{
    g_autofree char *form = g_strconcat(
        before, "((\\d+회|단서 \\d+), \\d \\d \\d, (낫싱|\\d볼 \\d스트라이크|\\d볼|\\d스트라이크))",
        NULL);
    g_autoptr(GRegex) pattern = g_regex_new(form, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GArray *clues = nb_clues_to_array((NbClues){0});

    for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *words = g_match_info_fetch(match, 1);
        const NbClue clue = {clues_read_guess(words),
                             {read_count(words, "스트라이크"), read_count(words, "볼")}};

        g_array_append_val(clues, clue);
    }
    return clues;
}

NbCode clues_find_fitting(const GArray *clues)
{
    guint index = 0;

    while (nb_clues_find_broken(nb_clues_of_array(clues), nb_code_at(rules, index)) >= 0) {
        index++;
        g_assert_cmpuint(index, <, nb_rules_count_codes(rules));
    }
    return nb_code_at(rules, index);
}
