/* Notes by place, their bookkeeping, undo, and conflicts. */
#include "support/games.h"

static NbNotes read_shown(NbGameModel *model)
{
    return nb_notes_complete(nb_game_model_get_notes(model));
}

static guint count_cells(const NbNotes *notes, NbMark mark)
{
    guint count = 0;

    for (guint i = 0; i < 3 * NB_DIGIT_COUNT; i++) {
        count += notes->places[i / NB_DIGIT_COUNT][i % NB_DIGIT_COUNT] == mark;
    }
    return count;
}

static void place_digit(NbGameModel *model, guint place, guint digit)
{
    while (read_shown(model).places[place][digit] != NB_MARK_IN) {
        g_assert_true(nb_game_model_cycle_place(model, place, digit));
    }
}

static void test_a_cell_cycles(void)
{
    static const NbMark order[] = {NB_MARK_OUT, NB_MARK_IN, NB_MARK_NONE};
    g_autoptr(NbGameModel) model = new_game("713");

    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        g_assert_true(nb_game_model_cycle_place(model, 1, 5));
        g_assert_cmpint(read_shown(model).places[1][5], ==, order[i]);
    }
    g_assert_true(nb_notes_are_empty(nb_game_model_get_notes(model)));
}

static void test_a_placed_digit_takes_its_row_and_column(void)
{
    g_autoptr(NbGameModel) model = new_game("713");
    NbNotes shown;

    place_digit(model, 1, 5);
    shown = read_shown(model);
    g_assert_cmpint(shown.marks[5], ==, NB_MARK_IN);
    g_assert_cmpuint(count_cells(&shown, NB_MARK_OUT), ==, 9 + 2);
    g_assert_cmpuint(count_cells(nb_game_model_get_notes(model), NB_MARK_OUT), ==, 0);
}

static void test_bookkeeping_goes_with_its_cause(void)
{
    g_autoptr(NbGameModel) model = new_game("713");
    NbNotes shown;

    nb_game_model_cycle_place(model, 0, 4);
    nb_game_model_cycle_mark(model, 4);
    shown = read_shown(model);
    g_assert_cmpuint(count_cells(&shown, NB_MARK_OUT), ==, 3);
    nb_game_model_cycle_mark(model, 4);
    shown = read_shown(model);
    g_assert_cmpuint(count_cells(&shown, NB_MARK_OUT), ==, 1);
}

static void test_nothing_is_deduced(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    nb_game_model_cycle_mark(model, 4);
    nb_game_model_cycle_mark(model, 4);
    nb_game_model_cycle_place(model, 0, 4);
    nb_game_model_cycle_place(model, 1, 4);
    g_assert_cmpint(read_shown(model).places[2][4], ==, NB_MARK_NONE);
}

/* Clearing a cell passes through "here", which must cost the row's other mark nothing. */
static void test_cycling_erases_no_other_mark(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    place_digit(model, 0, 7);
    place_digit(model, 0, 2);
    nb_game_model_cycle_place(model, 0, 2);
    g_assert_cmpint(read_shown(model).places[0][7], ==, NB_MARK_IN);
    g_assert_cmpint(read_shown(model).places[0][2], ==, NB_MARK_OUT);
}

static void test_only_cells_of_the_game_are_marked(void)
{
    g_autoptr(NbGameModel) model = new_game("713");
    const NbNotes beyond = {.marks[0] = NB_MARK_OUT, .places[3][1] = NB_MARK_IN};

    g_assert_false(nb_game_model_cycle_place(model, 3, 1));
    g_assert_false(nb_game_model_cycle_place(model, G_MAXUINT, 1));
    g_assert_false(nb_game_model_cycle_place(model, 0, 0));
    g_assert_false(nb_game_model_cycle_place(model, 0, 10));
    g_assert_false(nb_game_model_add_notes(model, &beyond));
    g_assert_false(nb_game_model_undo_note(model));
}

static void test_several_notes_are_one_step(void)
{
    g_autoptr(NbGameModel) model = new_game("713");
    const NbNotes more = {.marks = {[4] = NB_MARK_IN, [5] = NB_MARK_OUT},
                          .places[0][1] = NB_MARK_OUT};
    const NbNotes first = {.marks[4] = NB_MARK_OUT};

    nb_game_model_cycle_mark(model, 4);
    g_assert_true(nb_game_model_add_notes(model, &more));
    g_assert_false(nb_game_model_add_notes(model, &more));
    g_assert_cmpmem(nb_game_model_get_notes(model), sizeof more, &more, sizeof more);
    play_guesses(model, "123");
    g_assert_true(nb_game_model_undo_note(model));
    g_assert_cmpmem(nb_game_model_get_notes(model), sizeof first, &first, sizeof first);
}

static void test_undo_stays_within_its_game(void)
{
    g_autoptr(NbGameModel) model = new_game("713");

    nb_game_model_cycle_mark(model, 4);
    nb_game_model_cycle_mark(model, 5);
    play_guesses(model, "713");
    g_assert_false(nb_game_model_undo_note(model));
    g_assert_false(nb_game_model_cycle_place(model, 0, 1));
    start_game(model, "425");
    g_assert_false(nb_game_model_undo_note(model));
}

/* "-4" is out and "+4" in; "2-4" is not in the second place, and "2+4" is. */
static NbNotes parse_notes(const char *text)
{
    static const char signs[] = {[NB_MARK_NONE] = ' ', [NB_MARK_OUT] = '-', [NB_MARK_IN] = '+', 0};
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    NbNotes notes = {0};

    for (guint i = 0; words[i] != NULL; i++) {
        const char *sign = strpbrk(words[i], "+-");
        NbMark *row = notes.marks;

        if (sign > words[i]) {
            row = notes.places[words[i][0] - '1'];
        }
        for (const char *digit = sign + 1; *digit != '\0'; digit++) {
            row[*digit - '0'] = (NbMark)(strchr(signs, *sign) - signs);
        }
    }
    return notes;
}

static void test_each_conflict_is_named(void)
{
    static const struct {
        const char *notes;
        NbConflictKind kind;
    } cases[] = {
        {"1+4 2+5 +6 -123789", NB_CONFLICT_NONE}, {"2+45", NB_CONFLICT_SHARED_PLACE},
        {"1+4 3+4", NB_CONFLICT_TWO_PLACES},      {"-4 2+4", NB_CONFLICT_OUT_YET_PLACED},
        {"+123 1+4", NB_CONFLICT_TOO_MANY_IN},    {"-1234567", NB_CONFLICT_TOO_FEW_LEFT},
        {"+4 1-4 2-4 3+5", NB_CONFLICT_NO_PLACE}, {"-1234 2-5678 3+9", NB_CONFLICT_NO_DIGIT},
        {"+45 1-45 2-45", NB_CONFLICT_NO_NUMBER},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const NbNotes notes = parse_notes(cases[i].notes);

        g_assert_cmpint(nb_notes_find_conflict(&notes, rules_of("123")).kind, ==, cases[i].kind);
    }
}

static gboolean agrees(NbMark mark, gboolean is_so)
{
    return mark == NB_MARK_NONE || (mark == NB_MARK_IN) == is_so;
}

static gboolean fits_notes(NbCode code, const NbNotes *notes)
{
    gboolean fits = TRUE;

    for (guint digit = 0; digit < NB_DIGIT_COUNT; digit++) {
        fits &= agrees(notes->marks[digit], (nb_code_digit_mask(code) & 1U << digit) != 0);
        for (guint place = 0; place < code.length; place++) {
            fits &= agrees(notes->places[place][digit], code.digits[place] == digit);
        }
    }
    return fits;
}

static gboolean some_number_fits(const NbNotes *notes, NbRules rules)
{
    for (guint i = 0; i < nb_rules_count_codes(rules); i++) {
        if (fits_notes(nb_code_at(rules, i), notes)) {
            return TRUE;
        }
    }
    return FALSE;
}

static void mark_at_random(NbNotes *notes, NbRules rules, GRand *rand)
{
    const int digit = g_rand_int_range(rand, (int)nb_rules_lowest_digit(rules), NB_DIGIT_COUNT);
    const int place = g_rand_int_range(rand, -1, (int)rules.length);

    if (place < 0) {
        notes->marks[digit] = (NbMark)g_rand_int_range(rand, NB_MARK_OUT, NB_MARK_IN + 1);
    } else if (g_rand_int_range(rand, 0, 12) == 0) {
        notes->places[place][digit] = NB_MARK_IN;
    } else {
        notes->places[place][digit] = NB_MARK_OUT;
    }
}

static void test_notes_conflict_when_no_number_fits(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(18);

    for (guint game = 0; game < 200; game++) {
        const NbRules rules = {NB_MIN_LENGTH + game % 2, game % 3 == 0};
        NbNotes notes = {0};

        while (nb_notes_find_conflict(&notes, rules).kind == NB_CONFLICT_NONE) {
            g_assert_true(some_number_fits(&notes, rules));
            mark_at_random(&notes, rules, rand);
        }
        g_assert_false(some_number_fits(&notes, rules));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notes/a-cell-cycles", test_a_cell_cycles);
    g_test_add_func("/notes/a-placed-digit-takes-its-row-and-column",
                    test_a_placed_digit_takes_its_row_and_column);
    g_test_add_func("/notes/bookkeeping-goes-with-its-cause", test_bookkeeping_goes_with_its_cause);
    g_test_add_func("/notes/nothing-is-deduced", test_nothing_is_deduced);
    g_test_add_func("/notes/cycling-erases-no-other-mark", test_cycling_erases_no_other_mark);
    g_test_add_func("/notes/only-cells-of-the-game-are-marked",
                    test_only_cells_of_the_game_are_marked);
    g_test_add_func("/notes/several-notes-are-one-step", test_several_notes_are_one_step);
    g_test_add_func("/notes/undo-stays-within-its-game", test_undo_stays_within_its_game);
    g_test_add_func("/notes/each-conflict-is-named", test_each_conflict_is_named);
    g_test_add_func("/notes/conflict-when-no-number-fits", test_notes_conflict_when_no_number_fits);
    return g_test_run();
}
