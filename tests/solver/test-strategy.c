/* What `strategy` prints, checked with nothing but nb_code_judge(). */
#include "solver/nb-solver.h"
#include "support/games.h"
#include "support/programs.h"

/* A strategy does not peek: after the same clues it makes the same guess, whatever the secret. */
static void assert_same_choice(GHashTable *choices, const char *clues, const char *guess)
{
    const char *earlier = g_hash_table_lookup(choices, clues);

    if (earlier == NULL) {
        g_hash_table_insert(choices, g_strdup(clues), g_strdup(guess));
    } else {
        g_assert_cmpstr(guess, ==, earlier);
    }
}

static guint check_game(NbRules rules, NbCode secret, const char *line, GHashTable *choices)
{
    g_auto(GStrv) guesses = g_strsplit(line, " ", -1);
    g_autoptr(GString) clues = g_string_new(NULL);

    for (char **guess = guesses; *guess != NULL; guess++) {
        const NbResult result = nb_code_judge(secret, code_of(*guess));

        g_assert_true(nb_code_obeys(code_of(*guess), rules));
        g_assert_cmpint(nb_result_is_win(result, rules.length), ==, guess[1] == NULL);
        assert_same_choice(choices, clues->str, *guess);
        g_string_append_printf(clues, "%u%u", result.strikes, result.balls);
    }
    return g_strv_length(guesses);
}

static guint total_of(NbRules rules, const char *arguments)
{
    g_auto(Run) run = run_cli(arguments, "");
    g_auto(GStrv) lines = g_strsplit_set(g_strchomp(run.out), "\n", -1);
    g_autoptr(GHashTable) choices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const guint secrets = nb_rules_count_codes(rules);
    guint total = 0;

    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpuint(g_strv_length(lines), ==, secrets);
    for (guint i = 0; i < secrets; i++) {
        total += check_game(rules, nb_code_at(rules, i), lines[i], choices);
    }
    g_assert_cmpfloat(nb_solver_par(rules), ==, (double)total / secrets);
    return total;
}

static void test_least_totals(void)
{
    g_assert_cmpuint(total_of((NbRules){3, FALSE}, "strategy"), ==, 2337);
    g_assert_cmpuint(total_of((NbRules){3, TRUE}, "strategy --zero"), ==, 3575);
    g_assert_cmpuint(total_of((NbRules){4, FALSE}, "strategy --digits 4"), ==, 14914);
    g_assert_cmpuint(total_of((NbRules){4, TRUE}, "strategy --digits 4 --zero"), ==, 26274);
    g_assert_cmpuint(total_of((NbRules){5, FALSE}, "strategy --digits 5"), ==, 81847);
    g_assert_cmpuint(total_of((NbRules){5, TRUE}, "strategy --digits 5 --zero"), ==, 171590);
}

static void test_chosen_secrets(void)
{
    g_auto(Run) all = run_cli("strategy --digits 4", "");
    g_auto(Run) one = run_cli("strategy --secret 9352", "");
    g_autofree char *line = g_strconcat("\n", one.out, NULL);

    g_assert_true(g_str_has_suffix(one.out, " 9352\n"));
    assert_contains(all.out, line);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/strategy/least-totals", test_least_totals);
    g_test_add_func("/strategy/chosen-secrets", test_chosen_secrets);
    return g_test_run();
}
