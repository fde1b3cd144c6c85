/* Explanations are sound, complete and cut down, on seeded positions of every rule set. */
#include "reasoning/checks.h"
#include "reasoning/nb-step-words.h"
#include "solver/played.h"
#include "support/games.h"

/* `-m thorough` plays twenty times as many. */
static guint count_games(NbRules rules)
{
    static const guint games[NB_MAX_LENGTH + 1] = {[3] = 40, [4] = 12, [5] = 4};

    return games[rules.length] * (1 + 19 * (guint)g_test_thorough());
}

static void assert_facts(NbFactSet facts, NbFactSet expected)
{
    g_autofree char *text = nb_fact_set_format(facts);
    g_autofree char *expected_text = nb_fact_set_format(expected);

    g_assert_cmpstr(text, ==, expected_text);
}

static void assert_worded(const NbEvidence *evidence, const GArray *steps)
{
    for (guint i = 0; i < steps->len; i++) {
        g_autofree char *text = nb_step_describe(&g_array_index(steps, NbStep, i), evidence);
        g_autofree char *question = nb_step_dup_question(&g_array_index(steps, NbStep, i));

        g_assert_false(g_regex_match_simple("  | [.,]|null", text, 0, 0));
        g_assert_true(g_regex_match_simple("^[A-Z].*\\w\\?$", question, 0, 0));
    }
}

static void check_all(const NbEvidence *evidence)
{
    g_autoptr(GArray) steps = nb_explain_all(evidence, NB_NO_FACTS);
    const NbFactSet known = assert_sound(evidence, NB_NO_FACTS, steps);
    NbFactSet certain;

    assert_worded(evidence, steps);
    if (find_certain_naively(evidence, &certain)) {
        assert_facts(known, certain);
    } else {
        g_assert_true(g_array_index(steps, NbStep, steps->len - 1).is_impossible);
        g_assert_cmpuint(g_array_index(steps, NbStep, steps->len - 1).depth, ==, 0);
    }
}

/* As the coach does: one deduction after another, until nothing certain is left. */
static void check_one_by_one(const NbEvidence *evidence)
{
    const NbFactSet certain = nb_evidence_find_certain(evidence);
    NbFactSet known = NB_NO_FACTS;

    while (!nb_fact_set_includes(known, certain)) {
        g_autoptr(GArray) steps = nb_explain_next(evidence, known);
        const NbFactSet after = assert_sound(evidence, known, steps);
        const NbFactSet gained = nb_fact_set_subtract(after, known);

        assert_worded(evidence, steps);
        g_assert_false(nb_fact_set_is_empty(gained));
        g_assert_true(nb_fact_set_includes(known, nb_fact_set_select_major(certain)) ||
                      !nb_fact_set_is_empty(nb_fact_set_select_major(gained)));
        known = after;
    }
    assert_facts(known, certain);
}

static void check_game(NbRules rules, Player player, GRand *rand)
{
    g_autoptr(GArray) turns = play_to_the_end(rules, player, rand);
    NbEvidence evidence = {rules, nb_clues_of_array(turns), 0};

    for (; evidence.clues.count > 0; evidence.clues.count--) {
        check_all(&evidence);
    }
    evidence.clues.count = (guint)g_rand_int_range(rand, 0, (int)turns->len);
    check_one_by_one(&evidence);
}

static void test_games(gconstpointer data)
{
    const NbRules rules = *(const NbRules *)data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(rules.length);

    for (guint game = 0; game < count_games(rules); game++) {
        check_game(rules, PLAYER_CONSISTENT, rand);
        check_game(rules, PLAYER_CARELESS, rand);
    }
}

/* One hint of a game is swapped for another secret's. */
static void test_wrong_hints(gconstpointer data)
{
    const NbRules rules = *(const NbRules *)data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(rules.length);
    guint contradictions = 0;

    for (guint game = 0; game < 3 * count_games(rules); game++) {
        g_autoptr(GArray) turns = play_to_the_end(rules, PLAYER_CARELESS, rand);
        const NbEvidence evidence = {rules, {(NbClue *)(void *)turns->data, turns->len - 1}, 0};
        NbClue *wrong = &g_array_index(turns, NbClue, game % turns->len);
        NbFactSet certain;

        *wrong = nb_clue_judge(nb_code_draw(rules, rand), wrong->guess);
        contradictions += !find_certain_naively(&evidence, &certain);
        check_all(&evidence);
    }
    g_assert_cmpuint(contradictions, >, 0);
}

static void test_next_is_the_shortest(void)
{
    g_autoptr(GArray) clues = clues_of("123=0,2 456=1,0");
    const NbEvidence evidence = {{3, FALSE}, nb_clues_of_array(clues), 0};
    g_autoptr(GArray) steps = nb_explain_next(&evidence, NB_NO_FACTS);

    g_assert_cmpuint(steps->len, ==, 1);
    g_assert_cmpint(g_array_index(steps, NbStep, 0).technique, ==, NB_TECHNIQUE_ADD_UP);
    assert_facts(nb_steps_gather_facts(steps), facts_of("-7 -8 -9"));
}

static void test_one_fact(void)
{
    g_autoptr(GArray) clues = clues_of("123=1,0 134=0,1");
    const NbEvidence evidence = {{3, FALSE}, nb_clues_of_array(clues), 0};
    g_autoptr(GArray) out =
        nb_explain_fact(&evidence, NB_NO_FACTS, (NbFact){NB_ANYWHERE, 1, FALSE});
    g_autoptr(GArray) supposed = nb_explain_fact(&evidence, NB_NO_FACTS, (NbFact){1, 4, FALSE});
    g_autoptr(GArray) unsure = nb_explain_fact(&evidence, NB_NO_FACTS, (NbFact){0, 4, TRUE});

    g_assert_cmpuint(out->len, <=, 3);
    g_assert_true(nb_fact_set_includes(assert_sound(&evidence, NB_NO_FACTS, out), facts_of("-1")));
    g_assert_cmpuint(nb_steps_find_level(supposed), ==, NB_LEVEL_SUPPOSITION);
    g_assert_true(
        nb_fact_set_includes(assert_sound(&evidence, NB_NO_FACTS, supposed), facts_of("4!2")));
    g_assert_cmpuint(unsure->len, ==, 0);
}

static void test_guesses_are_no_grounds(void)
{
    g_autoptr(GArray) clues = clues_of("123=0,1");
    const NbEvidence evidence = {{3, FALSE}, nb_clues_of_array(clues), 0};
    g_autoptr(GArray) steps = nb_explain_all(&evidence, facts_of("+1 2!2"));

    assert_facts(nb_steps_gather_facts(steps), facts_of("1!1 3!3"));
}

static void test_a_thousand_clues(void)
{
    const NbRules rules = {5, TRUE};
    g_autoptr(GArray) clues = nb_clues_to_array((NbClues){0});

    for (guint i = 0; i < 1000; i++) {
        const NbClue clue = nb_clue_judge(code_of("97531"), nb_code_at(rules, i / 20 * 7));

        g_array_append_val(clues, clue);
    }
    check_all(&(NbEvidence){rules, nb_clues_of_array(clues), 0});
}

static void test_notes(void)
{
    const NbFactSet facts = facts_of("+4 -7 4@2 5!1");
    NbNotes notes = {.marks[0] = NB_MARK_OUT};

    nb_fact_set_write_notes(facts, &notes);
    g_assert_cmpint(notes.places[1][4], ==, NB_MARK_IN);
    assert_facts(nb_fact_set_of_notes(&notes, (NbRules){3, FALSE}), facts);
    assert_facts(nb_fact_set_close(facts_of("4@2 -7"), (NbRules){3, FALSE}),
                 facts_of("+4 4@2 -7 7!1 7!2 7!3 4!1 4!3 1!2 2!2 3!2 5!2 6!2 8!2 9!2"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < RULE_SET_COUNT; i++) {
        const NbRules *rules = &all_rule_sets[i];
        g_autofree char *games = g_strdup_printf("/explanations/games/%u-of-%u", rules->length,
                                                 nb_rules_count_digits(*rules));
        g_autofree char *wrong = g_strconcat(games, "-wrong-hint", NULL);

        g_test_add_data_func(games, rules, test_games);
        g_test_add_data_func(wrong, rules, test_wrong_hints);
    }
    g_test_add_func("/explanations/next-is-the-shortest", test_next_is_the_shortest);
    g_test_add_func("/explanations/one-fact", test_one_fact);
    g_test_add_func("/explanations/guesses-are-no-grounds", test_guesses_are_no_grounds);
    g_test_add_func("/explanations/a-thousand-clues", test_a_thousand_clues);
    g_test_add_func("/explanations/notes", test_notes);
    return g_test_run();
}
