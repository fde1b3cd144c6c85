#include "modes/practice/nb-innings-text.h"

#include "core/nb-game-check.h"
#include "core/nb-input.h"

char *nb_innings_text_write(NbRules rules, NbClues innings)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%u", nb_rules_count_digits(rules));
    for (const NbClue *clue = innings.items; clue < innings.items + innings.count; clue++) {
        g_string_append_printf(text, " %s=%d,%d", nb_code_text(clue->guess).str,
                               clue->result.strikes, clue->result.balls);
    }
    return g_string_free(text, FALSE);
}

char *nb_innings_text_of_review(const NbReview *review, guint count)
{
    return nb_innings_text_write(review->rules,
                                 (NbClues){nb_clues_of_array(review->clues).items, count});
}

static gboolean read_inning(NbRules rules, const char *word, NbClue *clue)
{
    if (strlen(word) != rules.length + strlen("=0,0")) {
        return FALSE;
    }
    clue->result =
        (NbResult){(guint8)(word[rules.length + 1] - '0'), (guint8)(word[rules.length + 3] - '0')};
    return nb_input_read_code(rules, word, rules.length, &clue->guess, NULL) &&
           nb_game_check_result(rules, clue->result, NULL);
}

NbReview *nb_innings_text_read(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autoptr(GArray) innings = nb_clues_to_array((NbClues){0});
    NbRules rules;
    NbClue clue;

    if (g_strv_length(words) < 2 || !nb_review_check_size(g_strv_length(words) - 1, NULL)) {
        return NULL;
    }
    rules = (NbRules){(guint)strcspn(words[1], "="), g_str_equal(words[0], "10")};
    for (char **word = words + 1; *word != NULL; word++) {
        if (!nb_rules_are_valid(rules) || !read_inning(rules, *word, &clue)) {
            return NULL;
        }
        g_array_append_val(innings, clue);
    }
    return nb_review_new(rules, (NbClues){0}, nb_clues_of_array(innings));
}
