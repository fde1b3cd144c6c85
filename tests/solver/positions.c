#include "solver/positions.h"

#include "solver/nb-candidates.h"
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

static void shuffle(guint8 *items, guint count, GRand *rand)
{
    for (guint i = 1; i < count; i++) {
        const gint32 other = g_rand_int_range(rand, 0, (gint32)i + 1);
        const guint8 kept = items[i];

        items[i] = items[other];
        items[other] = kept;
    }
}

GArray *disguise(NbRules rules, NbClues clues, GRand *rand)
{
    GArray *disguised = nb_clues_to_array(clues);
    NbMapping mapping = NB_MAPPING_IDENTITY;

    shuffle(mapping.places, rules.length, rand);
    shuffle(mapping.digits + nb_rules_lowest_digit(rules), nb_rules_count_digits(rules), rand);
    for (guint i = 0; i < clues.count; i++) {
        g_array_index(disguised, NbClue, i).guess =
            nb_mapping_apply(&mapping, &clues.items[i].guess);
    }
    return disguised;
}
