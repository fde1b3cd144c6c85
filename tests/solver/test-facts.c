#include "solver/nb-facts.h"
#include "solver/nb-suspects.h"
#include "support/games.h"

static const NbRules three = {.length = 3};

static NbClue clue_of(const char *guess, guint8 strikes, guint8 balls)
{
    return (NbClue){.guess = code_of(guess), .result = {.strikes = strikes, .balls = balls}};
}

static void assert_text(char *text, const char *expected)
{
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_start(void)
{
    const NbFacts plain = nb_facts_gather(three, (NbClues){0});
    const NbFacts zero = nb_facts_gather((NbRules){.length = 5, .allow_zero = TRUE}, (NbClues){0});

    assert_text(nb_facts_describe_count(&plain), "504 numbers still fit.");
    assert_text(nb_facts_describe_digits(&plain), "No digit is certain yet.");
    g_assert_cmphex(plain.places[0], ==, 0x3FE);
    g_assert_cmpuint(zero.candidates, ==, 30240);
    g_assert_cmphex(zero.places[0], ==, 0x3FF);
}

/* Only 324 and 328 fit. */
static void test_late(void)
{
    const NbClue clues[] = {clue_of("123", 1, 1), clue_of("356", 1, 0), clue_of("327", 2, 0),
                            clue_of("489", 0, 1)};
    const NbFacts facts = nb_facts_gather(three, (NbClues){clues, G_N_ELEMENTS(clues)});

    assert_text(nb_facts_describe_digits(&facts), "1, 5, 6, 7 and 9 are out. 2 and 3 are in.");
    assert_text(nb_facts_describe_place(&facts, 0), "Place 1: 3");
    assert_text(nb_facts_describe_place(&facts, 2), "Place 3: 4 or 8");
}

static void test_only_out(void)
{
    const NbClue clue = clue_of("456", 0, 0);
    const NbFacts facts = nb_facts_gather(three, (NbClues){&clue, 1});

    g_assert_cmpuint(facts.candidates, ==, 120);
    assert_text(nb_facts_describe_digits(&facts), "4, 5 and 6 are out.");
}

static void test_nothing_fits(void)
{
    const NbClue clue = clue_of("456", 2, 1);
    const NbFacts facts = nb_facts_gather(three, (NbClues){&clue, 1});

    g_assert_cmpuint(facts.candidates, ==, 0);
    g_assert_cmpuint(facts.digits_in | facts.digits_out, ==, 0);
}

static GArray *draw_clues(NbRules rules, GRand *rand, gboolean truthful)
{
    GArray *clues = nb_clues_to_array((NbClues){0});
    NbCode secret = nb_code_draw(rules, rand);

    for (guint i = 0; i < 5; i++) {
        const NbClue clue = nb_clue_judge(secret, nb_code_draw(rules, rand));

        g_array_append_val(clues, clue);
        if (!truthful && g_rand_boolean(rand)) {
            secret = nb_code_draw(rules, rand);
        }
    }
    return clues;
}

static gboolean fits_without(const GArray *clues, guint dropped)
{
    g_autoptr(GArray) rest = nb_clues_to_array(nb_clues_of_array(clues));

    g_array_remove_index(rest, dropped);
    return nb_facts_gather(three, nb_clues_of_array(rest)).candidates > 0;
}

static guint check_suspects(const GArray *clues)
{
    const gboolean fits = nb_facts_gather(three, nb_clues_of_array(clues)).candidates > 0;
    g_autoptr(GArray) suspects = nb_suspects_list(three, nb_clues_of_array(clues));
    g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; !fits && i < clues->len; i++) {
        if (fits_without(clues, i)) {
            g_array_append_val(expected, i);
        }
    }
    g_assert_cmpmem(suspects->data, suspects->len * sizeof(guint), expected->data,
                    expected->len * sizeof(guint));
    return suspects->len;
}

static void test_suspects_by_dropping(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    guint named = 0;

    for (guint game = 0; game < 200; game++) {
        g_autoptr(GArray) clues = draw_clues(three, rand, game % 10 == 0);

        named += check_suspects(clues);
    }
    g_assert_cmpuint(named, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/facts/start", test_start);
    g_test_add_func("/facts/late", test_late);
    g_test_add_func("/facts/only-out", test_only_out);
    g_test_add_func("/facts/nothing-fits", test_nothing_fits);
    g_test_add_func("/suspects/by-dropping", test_suspects_by_dropping);
    return g_test_run();
}
