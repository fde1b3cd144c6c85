#include "core/nb-clue.h"

NbClue nb_clue_judge(NbCode secret, NbCode guess)
{
    return (NbClue){.guess = guess, .result = nb_code_judge(secret, guess)};
}

gboolean nb_clue_fits(NbClue clue, NbCode secret)
{
    return nb_result_equal(nb_code_judge(secret, clue.guess), clue.result);
}

GArray *nb_clues_to_array(NbClues clues)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(NbClue)), clues.items, clues.count);
}

NbClues nb_clues_of_array(const GArray *array)
{
    return (NbClues){.items = (const NbClue *)array->data, .count = array->len};
}

int nb_clues_find_broken(NbClues clues, NbCode secret)
{
    for (guint i = 0; i < clues.count; i++) {
        if (!nb_clue_fits(clues.items[i], secret)) {
            return (int)i;
        }
    }
    return -1;
}

int nb_clues_find_guess(NbClues clues, NbCode guess)
{
    for (guint i = 0; i < clues.count; i++) {
        if (nb_code_equal(clues.items[i].guess, guess)) {
            return (int)i;
        }
    }
    return -1;
}
