/* The player finds a guess whose hint tells a few candidates apart. */
#include "core/nb-candidates.h"
#include "core/nb-input.h"
#include "modes/lesson/nb-exercise.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

enum { FEWEST_CANDIDATES = 3, MOST_CANDIDATES = 4 };

typedef struct {
    NbCode first;
    NbCode second;
} Pair;

/* Two candidates that answer @guess alike, or two unknown codes. */
static Pair find_alike(const GArray *candidates, NbCode guess)
{
    NbCode by_result[NB_MAX_LENGTH + 1][NB_MAX_LENGTH + 1] = {0};

    for (guint i = 0; i < candidates->len; i++) {
        const NbCode candidate = g_array_index(candidates, NbCode, i);
        const NbResult result = nb_code_judge(candidate, guess);

        if (nb_code_is_known(by_result[result.strikes][result.balls])) {
            return (Pair){by_result[result.strikes][result.balls], candidate};
        }
        by_result[result.strikes][result.balls] = candidate;
    }
    return (Pair){0};
}

static gboolean tells_apart(const GArray *candidates, NbCode guess)
{
    return !nb_code_is_known(find_alike(candidates, guess).first);
}

/* The first of @guesses that does or does not tell the candidates apart, or an unknown code. */
static NbCode find_guess(const GArray *guesses, const GArray *candidates, gboolean is_good)
{
    for (guint i = 0; i < guesses->len; i++) {
        if (tells_apart(candidates, g_array_index(guesses, NbCode, i)) == is_good) {
            return g_array_index(guesses, NbCode, i);
        }
    }
    return NB_CODE_UNKNOWN;
}

static NbCode find_good_guess(const NbExercise *self, const GArray *candidates)
{
    g_autoptr(GArray) all = NULL;

    if (!self->is_last) {
        return find_guess(candidates, candidates, TRUE);
    }
    all = nb_candidates_list(self->rules, (NbClues){0});
    return find_guess(all, candidates, TRUE);
}

/* The choice must matter: some candidate is a poor guess, and in the last round each is. */
static gboolean is_suitable(const NbExercise *self)
{
    g_autoptr(GArray) candidates = nb_exercise_list_candidates(self);

    return candidates->len >= FEWEST_CANDIDATES &&
           candidates->len <= MOST_CANDIDATES - (guint)(self->is_last || self->round == 0) &&
           nb_code_is_known(find_guess(candidates, candidates, FALSE)) &&
           nb_code_is_known(find_guess(candidates, candidates, TRUE)) != self->is_last &&
           nb_code_is_known(find_good_guess(self, candidates));
}

static char *dup_situation(const NbExercise *self)
{
    g_autoptr(GArray) candidates = nb_exercise_list_candidates(self);
    g_autoptr(GString) list = g_string_new(nb_code_text(g_array_index(candidates, NbCode, 0)).str);

    for (guint i = 1; i < candidates->len; i++) {
        g_string_append_printf(list, ", %s",
                               nb_code_text(g_array_index(candidates, NbCode, i)).str);
    }
    return nb_phrase_format(_("The candidates are %s."), list->str);
}

static void pose(NbExercise *self)
{
    const char *const instructions[] = {
        _("Try each candidate in your head."),
        _("This time no candidate will do. Mix the digits in which they differ.")};

    do {
        nb_problem_clear(&self->problem);
        self->problem =
            nb_problem_draw(self->rules, self->rules.length, nb_exercise_get_rand(self));
    } while (!is_suitable(self));
    nb_exercise_set_board(self, NB_NO_FACTS, NB_OUTCOME_UNFINISHED);
    nb_exercise_ask(self, NB_REPLY_GUESS, dup_situation(self),
                    g_strdup(_("Which guess gets a different hint from each?")));
    nb_exercise_instruct(self, g_strdup(instructions[self->is_last]));
}

static void explain_poor(NbExercise *self, const GArray *candidates, NbCode guess)
{
    const Pair alike = find_alike(candidates, guess);
    g_autofree char *result = nb_result_describe(nb_code_judge(alike.first, guess));

    nb_exercise_say(
        self,
        nb_phrase_format(
            _("If you throw %1$s, the hint is “%4$s” whether the secret is %2$s or %3$s."),
            nb_code_text(guess).str, nb_code_text(alike.first).str, nb_code_text(alike.second).str,
            result),
        g_strdup(_("You still could not tell those two apart.")));
}

static void explain_good(NbExercise *self, const GArray *candidates, NbCode guess)
{
    GString *text = g_string_new(NULL);

    nb_sentence_add(text, _("Throw %s, and each candidate gives its own hint."),
                    nb_code_text(guess).str);
    for (guint i = 0; i < candidates->len; i++) {
        const NbCode candidate = g_array_index(candidates, NbCode, i);
        g_autofree char *result = nb_result_describe(nb_code_judge(candidate, guess));

        nb_sentence_add(text, _("With %1$s it is “%2$s”."), nb_code_text(candidate).str, result);
    }
    nb_exercise_say(self, g_string_free(text, FALSE),
                    g_strdup(_("Whichever comes, you know the secret.")));
}

static void show_answer(NbExercise *self)
{
    g_autoptr(GArray) candidates = nb_exercise_list_candidates(self);
    g_autofree char *situation = dup_situation(self);

    explain_poor(self, candidates, find_guess(candidates, candidates, FALSE));
    explain_good(self, candidates, find_good_guess(self, candidates));
    nb_card_lead_with(g_queue_peek_head(&self->cards), situation);
}

static gboolean judge(NbExercise *self, const char *reply, GError **error)
{
    g_autoptr(GArray) candidates = nb_exercise_list_candidates(self);
    NbCode guess;

    if (!nb_input_read_code(self->rules, reply, -1, &guess, error)) {
        return FALSE;
    }
    if (!tells_apart(candidates, guess)) {
        self->mistakes++;
        explain_poor(self, candidates, guess);
        return FALSE;
    }
    explain_good(self, candidates, guess);
    return TRUE;
}

const NbExerciseKind nb_choosing_exercise = {
    .pose = pose, .show_answer = show_answer, .judge = judge};
