#include "solver/nb-suspects.h"

static gboolean breaks_none_after(NbClues clues, guint index, NbCode secret)
{
    const NbClues rest = {.items = clues.items + index + 1, .count = clues.count - index - 1};

    return nb_clues_find_broken(rest, secret) < 0;
}

/* Flags each clue that is alone in ruling out some secret. FALSE if a secret fits them all. */
static gboolean flag_suspects(NbRules rules, NbClues clues, gboolean *flags)
{
    const guint count = nb_rules_count_codes(rules);

    for (guint i = 0; i < count; i++) {
        const NbCode secret = nb_code_at(rules, i);
        const int broken = nb_clues_find_broken(clues, secret);

        if (broken < 0) {
            return FALSE;
        }
        flags[broken] |= breaks_none_after(clues, (guint)broken, secret);
    }
    return TRUE;
}

GArray *nb_suspects_list(NbRules rules, NbClues clues)
{
    GArray *suspects = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree gboolean *flags = g_new0(gboolean, clues.count + 1);
    const gboolean nothing_fits = flag_suspects(rules, clues, flags);

    for (guint i = 0; nothing_fits && i < clues.count; i++) {
        if (flags[i]) {
            g_array_append_val(suspects, i);
        }
    }
    return suspects;
}
