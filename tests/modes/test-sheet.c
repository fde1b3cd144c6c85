/* Worksheets' codes, and a printed puzzle as a game. */
#include "modes/nb-puzzle.h"
#include "play/play-fixture.h"

#define CODE "5RD1Q-A8EQA"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static NbSheet sheet_of(const char *text)
{
    NbSheet sheet = {.rules = {3, FALSE}, .count = 8};

    g_assert_true(nb_sheet_read(text, &sheet, NULL));
    return sheet;
}

static void assert_refused(const char *text, NbSheetError code)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(nb_sheet_read(text, &(NbSheet){.level = NB_SHEET_MIXED}, &error));
    g_assert_error(error, NB_SHEET_ERROR, (int)code);
}

static NbSheet draw_sheet(guint round)
{
    return nb_sheet_make((NbSheet){all_rule_sets[round % RULE_SET_COUNT], round / 7 % 4,
                                   round % NB_SHEET_MOST_PUZZLES + 1, round, FALSE});
}

static void test_a_code_holds_its_sheet(void)
{
    for (guint round = 0; round < 600; round++) {
        const NbSheet made = draw_sheet(round);
        const NbSheet read = sheet_of(nb_sheet_get_name(made).str);

        g_assert_cmpmem(&read, sizeof read, &made, sizeof made);
    }
}

static void test_typing_is_forgiven(void)
{
    static const char *const texts[] = {"5rd1qa8eqa", " 5RD 1Q - A8 EQA\r\n", "5RDIQ–A8EQA",
                                        "5rdlq-a8eqa", "５ＲＤ１Ｑ－Ａ８ＥＱＡ"};

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        const NbBase32Text name = nb_sheet_get_name(sheet_of(texts[i]));

        g_assert_cmpstr(name.str, ==, CODE);
    }
    g_assert_cmpuint(sheet_of("O95XK-BVKRE").seed, ==, sheet_of("095XK-BVKRE").seed);
    g_assert_cmpuint(sheet_of(" ３０４０ ").seed, ==, 3040);
}

static void assert_slips_refused(NbBase32 right, guint place)
{
    NbBase32 typed = right;

    for (const char *symbol = alphabet; *symbol != '\0'; symbol++) {
        typed.str[place] = *symbol;
        if (*symbol != right.str[place]) {
            assert_refused(typed.str, NB_SHEET_ERROR_MISTYPED);
        }
    }
    if (place > 0 && right.str[place] != right.str[place - 1]) {
        typed.str[place] = right.str[place - 1];
        typed.str[place - 1] = right.str[place];
        assert_refused(typed.str, NB_SHEET_ERROR_MISTYPED);
    }
}

static void test_every_slip_is_refused(void)
{
    for (guint round = 0; round < 12; round++) {
        NbBase32 right = {0};

        nb_base32_gather(nb_sheet_get_name(draw_sheet(round)).str, &right);
        for (guint place = 0; place < NB_SYMBOL_COUNT; place++) {
            assert_slips_refused(right, place);
        }
    }
}

static void test_refusals_name_the_cause(void)
{
    g_autofree char *choice = NULL;

    assert_refused(" - ", NB_SHEET_ERROR_EMPTY);
    assert_refused("5ㄱㅇ1ㅂ-ㅁ8ㄷㅂㅁ", NB_SHEET_ERROR_SYMBOL);
    assert_refused("\xff", NB_SHEET_ERROR_SYMBOL);
    assert_refused("5RD1Q", NB_SHEET_ERROR_LENGTH);
    assert_refused(CODE "A", NB_SHEET_ERROR_LENGTH);
    assert_refused("5RD1Q-A8EQU", NB_SHEET_ERROR_MISTYPED);
    assert_refused("014QK-BAWTN", NB_SHEET_ERROR_CHALLENGE);
    assert_refused("3040", NB_SHEET_ERROR_MIXED_NUMBER);
    assert_refused(nb_base32_write(1000000000, 0x5EE75).str, NB_SHEET_ERROR_TOO_NEW);
    g_assert_null(nb_mode_find_invitation(CODE, &choice, NULL));
}

/* Of 504 secrets, 100 drawn freely would nearly always have a pair. */
static void test_no_answer_repeats(void)
{
    g_autoptr(NbSheetDraft) draft = nb_sheet_draft_new(sheet_of("NY662-8QF9P"), 100);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (guint number = 1; number <= 100; number++) {
        const guint index =
            nb_code_index(draft->sheet.rules, nb_sheet_draft_reach(draft, number)->secret);

        g_assert_true(g_hash_table_add(seen, GUINT_TO_POINTER(index)));
    }
}

static void test_each_level_has_its_own_seed(void)
{
    const NbSheet easy = nb_sheet_make((NbSheet){{3, FALSE}, NB_SHEET_EASY, 4, 7, FALSE});
    const NbSheet hard = nb_sheet_make((NbSheet){{3, FALSE}, NB_SHEET_HARD, 4, 7, FALSE});
    g_autoptr(NbSheetDraft) one = nb_sheet_draft_new(easy, 1);
    g_autoptr(NbSheetDraft) other = nb_sheet_draft_new(hard, 1);

    g_assert_cmpuint(easy.seed, !=, hard.seed);
    g_assert_false(nb_code_equal(nb_sheet_draft_reach(one, 1)->secret,
                                 nb_sheet_draft_reach(other, 1)->secret));
}

static void test_mixed_levels_rise(void)
{
    g_autoptr(NbSheetDraft) draft = nb_sheet_draft_new(sheet_of(CODE), 1);

    for (guint i = 0; i < 6; i++) {
        const NbClues clues = nb_clues_of_array(nb_sheet_draft_reach(draft, i + 1)->clues);

        g_assert_cmpint(nb_puzzle_grade(draft->sheet.rules, clues), ==, i / 2);
    }
}

static void check_game(const char *name, guint number, const char *secret, const char *caption)
{
    g_autoptr(PlayFixture) fixture = play_fixture_new(1, NULL);
    g_autoptr(NbSheetDraft) draft = nb_sheet_draft_new(sheet_of(name), number);
    g_autofree char *choice =
        nb_puzzle_dup_printed_choice(draft->sheet, number, nb_sheet_draft_reach(draft, number));

    play_fixture_enter(fixture, "puzzle", 5);
    play_fixture_deal(fixture, 5, choice);
    g_assert_true(play_fixture_survives_relaunch(fixture));
    g_assert_true(nb_game_manager_is_playing(fixture->manager, choice));
    g_assert_true(g_str_has_prefix(nb_property_get_text(fixture->manager, "caption"), caption));
    play_guesses(play_fixture_get_model(fixture), secret);
    g_assert_cmpint(nb_game_get_outcome(play_fixture_get_game(fixture)), ==, NB_OUTCOME_WON);
    g_assert_cmpuint(nb_property_get_number(fixture->manager, "total-stars"), ==, 0);
}

static void test_a_printed_puzzle_is_practice_and_resumes(void)
{
    check_game("095XK-BVKRE", 5, "298", "Puzzle 5 · Worksheet code 095XK-BVKRE\n");
    check_game("3040", 3, "913", "Puzzle 3 · Worksheet no. 3040\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sheet/round-trip", test_a_code_holds_its_sheet);
    g_test_add_func("/sheet/forgiven", test_typing_is_forgiven);
    g_test_add_func("/sheet/slips", test_every_slip_is_refused);
    g_test_add_func("/sheet/refusals", test_refusals_name_the_cause);
    g_test_add_func("/sheet/no-answer-repeats", test_no_answer_repeats);
    g_test_add_func("/sheet/own-seed", test_each_level_has_its_own_seed);
    g_test_add_func("/sheet/mixed", test_mixed_levels_rise);
    g_test_add_func("/sheet/as-a-game", test_a_printed_puzzle_is_practice_and_resumes);
    return g_test_run();
}
