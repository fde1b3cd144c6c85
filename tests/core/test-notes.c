/* Notes by place, their bookkeeping, and undo. */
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
    return g_test_run();
}
