#include "solver/played.h"

#include "core/nb-candidates.h"
#include "support/games.h"

const char *player_name(Player player)
{
    static const char *const names[] = {"consistent", "careless"};

    return names[player];
}

static NbCode choose(NbRules rules, NbClues clues, Player player, GRand *rand)
{
    g_autoptr(GArray) candidates = nb_candidates_list(rules, clues);

    if (player == PLAYER_CARELESS && g_rand_boolean(rand)) {
        return nb_code_draw(rules, rand);
    }
    return g_array_index(candidates, NbCode, g_rand_int_range(rand, 0, (gint32)candidates->len));
}

GArray *play_to_the_end(NbRules rules, Player player, GRand *rand)
{
    const NbCode secret = nb_code_draw(rules, rand);
    GArray *turns = nb_clues_to_array((NbClues){0});
    NbClue clue = {0};

    while (!nb_code_equal(clue.guess, secret)) {
        clue = nb_clue_judge(secret, choose(rules, nb_clues_of_array(turns), player, rand));
        g_array_append_val(turns, clue);
    }
    return turns;
}

static GArray *judge_all(const char *secret, const char *guesses)
{
    g_auto(GStrv) list = g_strsplit(guesses, " ", -1);
    GArray *clues = nb_clues_to_array((NbClues){0});

    for (char **guess = list; *guess != NULL; guess++) {
        const NbClue clue = nb_clue_judge(code_of(secret), code_of(*guess));

        g_array_append_val(clues, clue);
    }
    return clues;
}

NbReview *review_of(const char *secret, const char *given, const char *guesses)
{
    g_autoptr(GArray) known = judge_all(secret, given);
    g_autoptr(GArray) turns = judge_all(secret, guesses);

    return nb_review_new(rules_of(secret), nb_clues_of_array(known), nb_clues_of_array(turns));
}

GArray *play_for_long(NbRules rules, guint count, GRand *rand)
{
    const NbCode secret = nb_code_draw(rules, rand);
    GArray *turns = nb_clues_to_array((NbClues){0});
    NbClue clue = nb_clue_judge(secret, secret);

    while (turns->len < count) {
        if (nb_code_equal(clue.guess, secret) || g_rand_int_range(rand, 0, 6) == 0) {
            clue = nb_clue_judge(secret, nb_code_draw(rules, rand));
        }
        g_array_append_vals(turns, &clue, !nb_code_equal(clue.guess, secret));
    }
    return turns;
}
