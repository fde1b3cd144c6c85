/* A whole game, in which the coach reads each hint and keeps the notes. */
#include "modes/lesson/nb-exercise.h"
#include "reasoning/nb-explanation.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

/* After one hint. More would keep a beginner from playing. */
enum { MOST_STEPS = 3 };

static void pose(NbExercise *self)
{
    self->problem = (NbProblem){.secret = nb_secret_source_deal(self->secrets, self->rules),
                                .clues = nb_clues_to_array((NbClues){0})};
    nb_exercise_set_board(self, NB_NO_FACTS, NB_OUTCOME_UNFINISHED);
    nb_exercise_ask(
        self, NB_REPLY_GUESS,
        nb_phrase_format(
            _("I have hidden %1$u different digits from %2$u to 9. Each guess gets a hint."),
            self->rules.length, nb_rules_lowest_digit(self->rules)),
        nb_phrase_format(_("Throw any number, such as %s."),
                         nb_code_text(nb_code_at((NbRules){.length = self->rules.length}, 0)).str));
}

static void show_answer(NbExercise *self)
{
    g_autoptr(GArray) candidates = nb_exercise_list_candidates(self);
    const int index = g_rand_int_range(nb_exercise_get_rand(self), 0, (int)candidates->len);
    const NbCodeText guess = nb_code_text(g_array_index(candidates, NbCode, index));

    nb_exercise_ask(self, NB_REPLY_GUESS,
                    g_strdup(_("A number that fits every hint could be the secret.")),
                    nb_phrase_format(_("How about %s?"), guess.str));
}

static char *dup_meaning(NbResult result)
{
    GString *text = g_string_new(NULL);

    if (result.strikes > 0) {
        nb_sentence_add(text,
                        ngettext("%u digit is in its right place.",
                                 "%u digits are in their right places.", result.strikes),
                        result.strikes);
    }
    if (result.balls > 0) {
        nb_sentence_add(text,
                        ngettext("%u digit is in the secret, but in another place.",
                                 "%u digits are in the secret, but in other places.", result.balls),
                        result.balls);
    }
    if (nb_result_is_nothing(result)) {
        nb_sentence_add(text, "%s", _("None of these digits is in the secret."));
    }
    return g_string_free(text, FALSE);
}

static void read_hint(NbExercise *self, NbClue clue)
{
    g_autofree char *result = nb_result_describe(clue.result);
    NbCard *card = nb_exercise_say(
        self,
        nb_phrase_format(_("The hint for %1$s is “%2$s”."), nb_code_text(clue.guess).str, result),
        dup_meaning(clue.result));

    card->hint_count = 1;
    card->hints[0] = self->problem.clues->len - 1;
}

/* Places wait for the lesson that brings their grid. */
static gboolean is_easy(const GArray *steps, NbFactSet of_digits)
{
    return nb_steps_find_level(steps) <= NB_LEVEL_TWO_HINTS &&
           nb_fact_set_includes(of_digits, nb_steps_gather_facts(steps));
}

/* Tells the next deduction if it is easy and fits in @room steps. Returns the room that is left. */
static guint deduce(NbExercise *self, guint room)
{
    const NbEvidence evidence = nb_exercise_get_evidence(self);
    const NbFactSet of_digits = {NB_DIGIT_CELLS, NB_DIGIT_CELLS};
    g_autoptr(GArray) steps = nb_explain_any(&evidence, self->problem.known, of_digits);

    if (steps->len == 0 || steps->len > room || !is_easy(steps, of_digits)) {
        return 0;
    }
    nb_exercise_explain(self, steps);
    self->problem.known = nb_fact_set_join(self->problem.known, nb_steps_gather_facts(steps));
    return room - steps->len;
}

static void ask_again(NbExercise *self)
{
    g_autoptr(GArray) candidates = nb_exercise_list_candidates(self);
    const char *const questions[] = {_("Throw a number that you think fits the hints."),
                                     _("Can you find it?")};
    GString *text = g_string_new(NULL);

    if (nb_cells_count(self->problem.known.yes) == (int)self->rules.length) {
        nb_sentence_add(text, "%s", _("Every digit is found. Now for their places!"));
    } else if (self->problem.known.no != 0) {
        nb_sentence_add(text, "%s", _("Leave out the digits that I have crossed out."));
    }
    nb_sentence_add(
        text,
        ngettext("Only %u number fits every hint.", "%u numbers fit every hint.", candidates->len),
        candidates->len);
    nb_exercise_ask(self, NB_REPLY_GUESS, g_string_free(text, FALSE),
                    g_strdup(questions[candidates->len == 1]));
}

static void coach(NbExercise *self)
{
    NbNotes notes = {0};

    read_hint(self, g_array_index(self->problem.clues, NbClue, self->problem.clues->len - 1));
    for (guint room = MOST_STEPS; room > 0;) {
        room = deduce(self, room);
    }
    nb_fact_set_write_notes(self->problem.known, &notes);
    nb_game_model_add_notes(self->board, &notes);
    ask_again(self);
}

static gboolean judge(NbExercise *self, const char *reply, GError **error)
{
    const guint attempts = self->problem.clues->len + 1;

    if (!nb_game_model_guess(self->board, reply, error)) {
        return FALSE;
    }
    g_array_unref(self->problem.clues);
    self->problem.clues = nb_game_model_list_clues(self->board);
    if (!nb_game_is_over(NB_GAME(self->board))) {
        coach(self);
        return FALSE;
    }
    nb_exercise_say(self, g_strdup(_("Every digit is a strike.")),
                    nb_phrase_format(ngettext("You found the secret in %u try!",
                                              "You found the secret in %u tries!", attempts),
                                     attempts));
    return TRUE;
}

const NbExerciseKind nb_first_game_exercise = {
    pose, show_answer, judge, .has_notes = TRUE, .has_scoreboard = TRUE, .is_game = TRUE};
