#include "solver/positions.h"

#include "core/nb-candidates.h"
#include "solver/nb-mapping.h"
#include "support/games.h"

static NbClue clue_of(const char *text)
{
    g_auto(GStrv) fields = g_strsplit_set(text, "=,", -1);

    g_assert_cmpuint(g_strv_length(fields), ==, 3);
    return (NbClue){code_of(fields[0]), {(guint8)(*fields[1] - '0'), (guint8)(*fields[2] - '0')}};
}

GArray *clues_of(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    GArray *clues = nb_clues_to_array((NbClues){0});

    for (char **word = words; *word != NULL; word++) {
        const NbClue clue = clue_of(*word);

        g_array_append_val(clues, clue);
    }
    return clues;
}

static guint count_candidates(NbRules rules, const GArray *clues)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, nb_clues_of_array(clues));

    return candidates->len;
}

GArray *draw_position(NbRules rules, guint max_size, GRand *rand)
{
    const NbCode secret = nb_code_draw(rules, rand);
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});

    while (count_candidates(rules, clues) > max_size) {
        const NbClue clue = nb_clue_judge(secret, nb_code_draw(rules, rand));

        g_array_append_val(clues, clue);
    }
    if (count_candidates(rules, clues) < 3) {
        return draw_position(rules, max_size, rand);
    }
    return g_steal_pointer(&clues);
}

GArray *disguise(NbRules rules, NbClues clues, GRand *rand)
{
    const NbMapping mapping = nb_mapping_draw(rules, rand);

    return nb_mapping_apply_to_clues(&mapping, clues);
}
