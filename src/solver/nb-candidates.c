#include "solver/nb-candidates.h"

GArray *nb_candidates_list(NbRules rules, NbClues clues)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(NbCode));
    const guint count = nb_rules_count_codes(rules);

    for (guint index = 0; index < count; index++) {
        const NbCode code = nb_code_at(rules, index);

        if (nb_clues_find_broken(clues, code) < 0) {
            g_array_append_val(candidates, code);
        }
    }
    return candidates;
}
