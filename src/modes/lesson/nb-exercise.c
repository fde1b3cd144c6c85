#include "modes/lesson/nb-exercise.h"

#include "core/nb-candidates.h"
#include "reasoning/nb-step-words.h"

static NbCard *new_card(char *text, char *point)
{
    NbCard *card = g_new0(NbCard, 1);

    card->text = text;
    card->point = point;
    return card;
}

void nb_card_free(NbCard *self)
{
    g_free(self->text);
    g_free(self->point);
    g_free(self);
}

void nb_card_cite(NbCard *self, const NbStep *step)
{
    self->hint_count = step->hint_count;
    memcpy(self->hints, step->hints, sizeof self->hints);
    self->digits = nb_cells_list_digits(step->facts.yes | step->facts.no);
}

void nb_exercise_clear(NbExercise *self)
{
    nb_problem_clear(&self->problem);
    g_queue_clear_full(&self->cards, (GDestroyNotify)nb_card_free);
    g_clear_pointer(&self->question, nb_card_free);
    g_clear_pointer(&self->instruction, g_free);
}

GRand *nb_exercise_get_rand(const NbExercise *self)
{
    return nb_secret_source_get_rand(self->secrets);
}

NbEvidence nb_exercise_get_evidence(const NbExercise *self)
{
    return (NbEvidence){self->rules, nb_clues_of_array(self->problem.clues), 0};
}

GArray *nb_exercise_list_candidates(const NbExercise *self)
{
    return nb_candidates_list(self->rules, nb_clues_of_array(self->problem.clues));
}

void nb_exercise_set_board(NbExercise *self, NbFactSet notes, NbOutcome outcome)
{
    g_autoptr(GDateTime) now = nb_time_source_now(nb_game_get_clock(NB_GAME(self->board))->time);
    g_autoptr(NbGameState) game = nb_game_state_new(NULL, NULL, self->rules, now);
    NbSide *side = nb_game_state_add_side(game, self->problem.secret);

    game->outcome = outcome;
    g_array_append_vals(side->turns, self->problem.clues->data, self->problem.clues->len);
    nb_fact_set_write_notes(notes, &side->notes);
    nb_game_model_restore(self->board, game, (NbGuessPolicy){0});
}

NbCard *nb_exercise_ask(NbExercise *self, NbReply reply, char *text, char *point)
{
    g_clear_pointer(&self->question, nb_card_free);
    self->reply = reply;
    self->chooses = FALSE;
    self->answers = nb_cells_of_rules(self->rules);
    self->question = new_card(text, point);
    return self->question;
}

void nb_exercise_instruct(NbExercise *self, char *instruction)
{
    g_free(self->instruction);
    self->instruction = instruction;
}

NbCard *nb_exercise_say(NbExercise *self, char *text, char *point)
{
    g_queue_push_tail(&self->cards, new_card(text, point));
    return g_queue_peek_tail(&self->cards);
}

void nb_exercise_explain(NbExercise *self, const GArray *steps)
{
    const NbEvidence evidence = nb_exercise_get_evidence(self);
    NbFactSet facts = NB_NO_FACTS;
    NbFactSet supposed = NB_NO_FACTS;

    for (guint i = 0; i < steps->len; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);
        NbCard *card = nb_exercise_say(self, nb_step_dup_reason(step, &evidence),
                                       nb_step_dup_conclusion(step));

        if (step->depth > 0 || step->technique == NB_TECHNIQUE_SUPPOSE) {
            supposed = nb_fact_set_join(supposed, step->facts);
        } else {
            facts = nb_fact_set_join(facts, step->facts);
            supposed = NB_NO_FACTS;
        }
        nb_card_cite(card, step);
        card->facts = facts;
        card->supposed = supposed;
    }
}

void nb_card_lead_with(NbCard *self, const char *text)
{
    g_autofree char *rest = self->text;

    self->text = g_strjoin(" ", text, rest, NULL);
}
