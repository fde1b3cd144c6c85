/* With the secret in view, the player says which digit of a guess is the strike, ball or out. */
#include "core/nb-input.h"
#include "modes/lesson/nb-exercise.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

typedef enum { CALL_STRIKE, CALL_BALL, CALL_OUT } Call;

/* The example shows each of the three. */
static const Call asked_by_round[] = {CALL_STRIKE, CALL_STRIKE, CALL_BALL, CALL_OUT, CALL_BALL};

static NbClue clue_of(const NbExercise *self)
{
    return g_array_index(self->problem.clues, NbClue, 0);
}

static Call call_place(const NbExercise *self, guint place)
{
    const guint digit = clue_of(self).guess.digits[place];

    if (self->problem.secret.digits[place] == digit) {
        return CALL_STRIKE;
    }
    if ((nb_code_digit_mask(self->problem.secret) & 1U << digit) != 0) {
        return CALL_BALL;
    }
    return CALL_OUT;
}

static gboolean is_suitable(const NbExercise *self)
{
    const NbResult result = clue_of(self).result;
    const guint counts[] = {result.strikes, result.balls,
                            nb_result_count_outs(result, self->rules.length)};

    return counts[asked_by_round[self->round]] == 1 && (self->round > 0 || result.balls == 1);
}

static char *dup_situation(const NbExercise *self)
{
    return nb_phrase_format(_("The secret is %1$s, and the guess is %2$s."),
                            nb_code_text(self->problem.secret).str,
                            nb_code_text(clue_of(self).guess).str);
}

static void pose(NbExercise *self)
{
    const char *const questions[] = {_("Which digit is the strike?"), _("Which digit is the ball?"),
                                     _("Which digit is the out?")};

    do {
        nb_problem_clear(&self->problem);
        self->problem = nb_problem_draw(self->rules, 1, nb_exercise_get_rand(self));
    } while (!is_suitable(self));
    nb_exercise_set_board(self, NB_NO_FACTS, NB_OUTCOME_GAVE_UP);
    nb_exercise_ask(self, NB_REPLY_DIGIT, dup_situation(self),
                    g_strdup(questions[asked_by_round[self->round]]));
    self->answers = nb_cells_in_place(NB_ANYWHERE, nb_code_digit_mask(clue_of(self).guess));
    nb_exercise_instruct(self, g_strdup(_("Press that digit.")));
}

static char *dup_reason(Call call, guint digit)
{
    if (call == CALL_STRIKE) {
        return nb_phrase_format(_("The secret has %u too, and in the same place."), digit);
    }
    if (call == CALL_BALL) {
        return nb_phrase_format(_("The secret has %u too, but in another place."), digit);
    }
    return nb_phrase_format(_("The secret has no %u."), digit);
}

static void explain_place(NbExercise *self, guint place)
{
    const char *const verdicts[] = {_("So it is a strike."), _("So it is a ball."),
                                    _("So it is an out.")};
    const guint digit = clue_of(self).guess.digits[place];
    const Call call = call_place(self, place);

    nb_exercise_say(self, dup_reason(call, digit), g_strdup(verdicts[call]))->digits = 1U << digit;
}

static void show_answer(NbExercise *self)
{
    g_autofree char *situation = dup_situation(self);

    for (guint place = 0; place < self->rules.length; place++) {
        explain_place(self, place);
    }
    nb_card_lead_with(g_queue_peek_head(&self->cards), situation);
}

static gboolean judge(NbExercise *self, const char *reply, G_GNUC_UNUSED GError **error)
{
    const NbCode guess = clue_of(self).guess;
    const guint8 *digit = memchr(guess.digits, nb_input_read_choice(reply, -1), guess.length);

    if (digit == NULL) {
        nb_exercise_instruct(
            self, nb_phrase_format(_("Press one of the digits of %s."), nb_code_text(guess).str));
        return FALSE;
    }
    explain_place(self, (guint)(digit - guess.digits));
    if (call_place(self, (guint)(digit - guess.digits)) != asked_by_round[self->round]) {
        self->mistakes++;
        nb_card_lead_with(g_queue_peek_tail(&self->cards), _("Not that one."));
        return FALSE;
    }
    return TRUE;
}

const NbExerciseKind nb_reading_exercise = {pose, show_answer, judge, .has_scoreboard = TRUE};
