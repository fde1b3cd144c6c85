#include "modes/levels.h"

#include "modes/nb-board-mode.h"

#include <math.h>

NbCode levels_guess(NbComputerSetup setup, NbClues clues)
{
    g_autoptr(NbComputerPlayer) computer = nb_computer_player_new();

    nb_computer_player_think(computer, setup, clues);
    while (!nb_code_is_known(nb_computer_player_get_guess(computer))) {
        g_main_context_iteration(NULL, TRUE);
    }
    return nb_computer_player_get_guess(computer);
}

/* An ace that meets the same clues again is not made to think again. */
static NbCode recall_guess(NbComputerSetup setup, const GArray *clues, GHashTable *memo)
{
    g_autoptr(GBytes) key = g_bytes_new(clues->data, clues->len * sizeof(NbClue));
    NbCode guess;

    if (setup.level == NB_LEVEL_ACE && g_hash_table_contains(memo, key)) {
        return nb_code_at(setup.rules, GPOINTER_TO_UINT(g_hash_table_lookup(memo, key)));
    }
    guess = levels_guess(setup, nb_clues_of_array(clues));
    if (setup.level == NB_LEVEL_ACE) {
        g_hash_table_insert(memo, g_bytes_ref(key),
                            GUINT_TO_POINTER(nb_code_index(setup.rules, guess)));
    }
    return guess;
}

static guint count_guesses(NbComputerSetup setup, NbCode secret, GHashTable *memo)
{
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});
    NbClue clue = {0};

    while (!nb_code_equal(clue.guess, secret)) {
        clue = nb_clue_judge(secret, recall_guess(setup, clues, memo));
        g_array_append_val(clues, clue);
    }
    return clues->len;
}

NbRules levels_get_rules(NbLevel level)
{
    return (NbRules){.length = NB_MIN_LENGTH + level / 3};
}

Strength levels_measure(NbRules rules, NbLevel level, guint games)
{
    g_autoptr(GHashTable) memo =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Strength strength = {0};
    double squares = 0;

    for (guint i = 0; i < games; i++) {
        const NbComputerSetup setup = {rules, level, i * (level != NB_LEVEL_ACE)};
        const NbCode secret = nb_code_at(rules, i * nb_rules_count_codes(rules) / games);
        const double count = count_guesses(setup, secret, memo);

        strength.mean += count / games;
        strength.in_nine += (double)(count <= NB_INNINGS) / games;
        squares += count * count / games;
    }
    strength.error = sqrt((squares - strength.mean * strength.mean) / (games - 1));
    return strength;
}
