#include "store/sample-games.h"

NbGameState *sample_game(const char *mode, const char *secret, const char *guesses)
{
    g_autoptr(NbGameModel) model = nb_game_model_new(NULL, &fake_time);

    nb_game_model_start(
        model, &(NbSetup){.rules = rules_of(secret), .secret = code_of(secret), .mode = mode});
    play_guesses(model, guesses);
    return nb_game_dup_state(NB_GAME(model));
}

static void add_judged(GArray *clues, NbCode secret, NbCode guess)
{
    const NbClue clue = nb_clue_judge(secret, guess);

    g_array_append_val(clues, clue);
}

static void miss(NbSide *side, NbRules rules, GRand *rand, guint times)
{
    while (side->turns->len < times) {
        const NbCode guess = nb_code_draw(rules, rand);

        if (!nb_code_equal(guess, side->secret)) {
            add_judged(side->turns, side->secret, guess);
        }
    }
}

NbGameState *sample_random_game(const char *mode, NbRules rules, GRand *rand)
{
    g_autoptr(GDateTime) now = nb_time_source_now(&fake_time);
    NbGameState *game = nb_game_state_new(mode, NULL, rules, now);
    NbSide *side = nb_game_state_add_side(game, nb_code_draw(rules, rand));

    miss(side, rules, rand, (guint)(g_rand_int_range(rand, 1, 5) + g_rand_int_range(rand, 0, 5)));
    side->advice_used = g_rand_int_range(rand, 0, 10) == 0;
    game->elapsed = g_rand_int_range(rand, 20, 300) * G_TIME_SPAN_SECOND;
    game->outcome = NB_OUTCOME_GAVE_UP;
    if (g_rand_int_range(rand, 0, 12) > 0) {
        add_judged(side->turns, side->secret, side->secret);
        game->outcome = NB_OUTCOME_WON;
    }
    return game;
}

/* Clues are "guess:SB", a space between them; the other side's secret may be NULL. */
typedef struct {
    const char *mode;
    const char *mode_text;
    NbRules rules;
    NbOutcome outcome;
    const char *date;
    const char *secret;
    const char *given;
    const char *turns;
    const char *other_turns;
    const char *other_secret;
} Shape;

static const Shape shapes[] = {
    {"solo",
     "",
     {3, FALSE},
     NB_OUTCOME_WON,
     "2026-12-25T04:52:00+09:00",
     .secret = "713",
     .turns = "123:11 145:01 671:02 216:10 713:30"},
    {"solo",
     "",
     {4, TRUE},
     NB_OUTCOME_WON,
     "2026-12-24T23:59:59-03:30",
     .secret = "0123",
     .turns = "3210:04 0123:40"},
    {"solo",
     "",
     {5, TRUE},
     NB_OUTCOME_GAVE_UP,
     "2028-02-29T00:00:00Z",
     .secret = "98765",
     .turns = "01234:00"},
    {"remembering",
     "2026-12-25",
     {3, FALSE},
     NB_OUTCOME_LOST,
     "2026-12-25T09:00:00+09:00",
     .secret = "123",
     .turns = "456:00 789:00"},
    {"two-sided",
     "에이스,\"=1\"\n|",
     {3, FALSE},
     NB_OUTCOME_DRAWN,
     "2026-12-25T10:00:00+09:00",
     .secret = "425",
     .turns = "123:10 425:30",
     .other_turns = "123:00 987:30",
     .other_secret = "987"},
    {"in-the-head",
     "",
     {3, FALSE},
     NB_OUTCOME_WON,
     "2026-12-25T11:00:00+09:00",
     .turns = "123:00 456:30"},
    {"solo",
     "",
     {5, FALSE},
     NB_OUTCOME_UNFINISHED,
     "2026-12-25T12:00:00+09:00",
     .secret = "97531",
     .turns = "12345:03"},
    {"two-sided",
     "friend",
     {4, FALSE},
     NB_OUTCOME_UNFINISHED,
     "2026-12-25T13:00:00+09:00",
     .secret = "1234",
     .other_turns = ""},
    {"in-the-head",
     "",
     {3, FALSE},
     NB_OUTCOME_UNFINISHED,
     "2026-12-25T14:00:00+09:00",
     .turns = "123:00 124:20 123:30"},
    {"given-clues",
     "",
     {3, FALSE},
     NB_OUTCOME_UNFINISHED,
     "2026-12-25T15:00:00+09:00",
     .secret = "425",
     .given = "123:10 456:11"},
};

static void add_written(GArray *clues, const char *text)
{
    g_auto(GStrv) words = NULL;

    if (text == NULL) {
        return;
    }
    words = g_strsplit_set(text, " :", -1);
    for (char **word = words; *word != NULL; word += 2) {
        const NbClue clue = {code_of(word[0]), {word[1][0] - '0', word[1][1] - '0'}};

        g_array_append_val(clues, clue);
    }
}

static NbSide *add_side(NbGameState *game, const char *secret, const char *turns)
{
    NbSide *side = nb_game_state_add_side(game, NB_CODE_UNKNOWN);

    if (secret != NULL) {
        side->secret = code_of(secret);
    }
    add_written(side->turns, turns);
    side->notes.marks[game->sides->len] = NB_MARK_IN;
    side->notes.marks[9] = NB_MARK_OUT;
    return side;
}

static NbGameState *game_of_shape(const Shape *shape, guint number)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(shape->date, NULL);
    NbGameState *game = nb_game_state_new(shape->mode, shape->mode_text, shape->rules, date);
    NbSide *side = add_side(game, shape->secret, shape->turns);

    g_free(game->id);
    game->id = g_strdup_printf("%08x-0000-4000-8000-000000000000", (number + 1) * 0x9e3779b9U);
    game->outcome = shape->outcome;
    game->elapsed = (number + 1) * (67 * G_TIME_SPAN_SECOND + 1);
    add_written(side->given, shape->given);
    side->advice_used = number % 2 * 12;
    if (shape->other_turns != NULL) {
        add_side(game, shape->other_secret, shape->other_turns);
    }
    return game;
}

GPtrArray *sample_every_shape(void)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)nb_game_state_free);

    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_ptr_array_add(games, game_of_shape(&shapes[i], i));
    }
    return games;
}

GPtrArray *sample_second_format(void)
{
    GPtrArray *games = sample_every_shape();
    NbNotes *notes = &nb_game_state_get_side(games->pdata[6], 0)->notes;

    notes->places[0][9] = NB_MARK_IN;
    notes->places[4][2] = NB_MARK_OUT;
    ((NbGameState *)games->pdata[4])->is_practice = TRUE;
    return games;
}

GPtrArray *sample_third_format(void)
{
    GPtrArray *games = sample_second_format();

    ((NbGameState *)games->pdata[0])->is_untimed = TRUE;
    ((NbGameState *)games->pdata[4])->is_untimed = TRUE;
    ((NbGameState *)games->pdata[9])->is_untimed = TRUE;
    return games;
}

/* One key is as long as a game's id, and one value runs over several pages. */
void sample_progress(NbProgress *progress)
{
    g_autoptr(GString) deck = g_string_new(NULL);

    for (guint i = 0; i < 1000; i++) {
        g_string_append_printf(deck, "%u 회\n", i);
    }
    nb_progress_set(progress, "best/", "solo 3", "5");
    nb_progress_set(progress, "lesson/", "cross-out", "done");
    nb_progress_set(progress, "tried/", "NB-014QK-BAWTN", "won 3 practice");
    nb_progress_set(progress, "later/", "012345678901234567890123456789", "'김'; \"--\" 100% ⚾");
    nb_progress_set(progress, "later/", "긴 값", deck->str);
    nb_progress_set(progress, "", "0", "");
    nb_progress_set(progress, "", "", "007");
}

NbGameState *sample_long_game(guint attempts)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(attempts);
    NbGameState *game = sample_game("solo", "71395", "");

    miss(nb_game_state_get_side(game, 0), game->rules, rand, attempts);
    game->outcome = NB_OUTCOME_GAVE_UP;
    return game;
}

static void assert_same_clues(NbClues actual, NbClues expected)
{
    g_assert_cmpuint(actual.count, ==, expected.count);
    for (guint i = 0; i < actual.count; i++) {
        g_assert_true(nb_code_equal(actual.items[i].guess, expected.items[i].guess));
        g_assert_true(nb_result_equal(actual.items[i].result, expected.items[i].result));
    }
}

static void assert_same_side(const NbSide *actual, const NbSide *expected)
{
    g_assert_true(nb_code_equal(actual->secret, expected->secret));
    assert_same_clues(nb_clues_of_array(actual->given), nb_clues_of_array(expected->given));
    assert_same_clues(nb_clues_of_array(actual->turns), nb_clues_of_array(expected->turns));
    g_assert_cmpmem(&actual->notes, sizeof(NbNotes), &expected->notes, sizeof(NbNotes));
    g_assert_cmpuint(actual->advice_used, ==, expected->advice_used);
}

void assert_same_game(const NbGameState *actual, const NbGameState *expected)
{
    g_assert_cmpstr(actual->id, ==, expected->id);
    g_assert_cmpstr(actual->mode, ==, expected->mode);
    g_assert_cmpstr(actual->mode_text, ==, expected->mode_text);
    g_assert_cmpint(actual->is_practice, ==, expected->is_practice);
    g_assert_cmpint(actual->is_untimed, ==, expected->is_untimed);
    g_assert_true(nb_rules_equal(actual->rules, expected->rules));
    g_assert_cmpint(actual->outcome, ==, expected->outcome);
    g_assert_true(g_date_time_equal(actual->date, expected->date));
    g_assert_cmpint(g_date_time_get_utc_offset(actual->date), ==,
                    g_date_time_get_utc_offset(expected->date));
    g_assert_cmpint(actual->elapsed, ==, expected->elapsed);
    g_assert_cmpuint(actual->sides->len, ==, expected->sides->len);
    for (guint i = 0; i < actual->sides->len; i++) {
        assert_same_side(nb_game_state_get_side(actual, i), nb_game_state_get_side(expected, i));
    }
}
