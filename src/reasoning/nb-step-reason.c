#include "reasoning/nb-step-words.h"

#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-pair-reason.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

static char *name_hint(const NbEvidence *evidence, guint index)
{
    if (index < evidence->given) {
        return g_strdup_printf(_("clue %u"), index + 1);
    }
    return g_strdup_printf(_("inning %u"), index - evidence->given + 1);
}

static NbCitedHint read_hint(const NbStep *step, const NbEvidence *evidence, guint which)
{
    NbClue clue;

    if (which >= step->hint_count) {
        return (NbCitedHint){0};
    }
    clue = evidence->clues.items[step->hints[which]];
    return (NbCitedHint){name_hint(evidence, step->hints[which]), clue.result,
                         clue.result.strikes + clue.result.balls, nb_code_digit_mask(clue.guess)};
}

static gulong count(guint mask)
{
    return (gulong)nb_cells_count(mask);
}

/* For a count that the digits found so far have used up. */
static void recall_found(const NbReasonDraft *self)
{
    const guint found = nb_cells_list_digits(self->step->grounds.yes);
    g_autofree char *list = nb_digits_describe(found);

    if (found == 0 || self->step->is_impossible) {
        nb_reason_draft_recall_grounds(self);
    } else {
        nb_sentence_add(self->text,
                        ngettext("We have found it already: %s.", "We have found them already: %s.",
                                 count(found)),
                        list);
    }
}

static void tell_matches(const NbReasonDraft *self)
{
    const NbCitedHint hint = self->first;
    g_autofree char *result = nb_result_describe(hint.result);
    g_autofree char *digits = nb_digits_describe(hint.digits);

    if (hint.matches == 0) {
        nb_sentence_add(self->text, _("%s is “Nothing”: not one of its digits matches."),
                        hint.name);
    } else if (hint.matches == self->length) {
        nb_sentence_add(self->text, _("%s is “%s”, so all its digits match."), hint.name, result);
    } else {
        nb_sentence_add(self->text,
                        ngettext("%s is “%s”, so %u of the digits %s is in.",
                                 "%s is “%s”, so %u of the digits %s are in.", hint.matches),
                        hint.name, result, hint.matches, digits);
    }
    recall_found(self);
}

static void tell_strikes(const NbReasonDraft *self)
{
    const guint strikes = self->first.result.strikes;
    const guint missed = nb_cells_list_digits(self->step->grounds.no);
    g_autofree char *list = nb_digits_describe(missed);

    if (strikes == 0) {
        nb_sentence_add(self->text, _("%s has no strike."), self->first.name);
    } else {
        nb_sentence_add(self->text, ngettext("%s has %u strike.", "%s has %u strikes.", strikes),
                        self->first.name, strikes);
    }
    recall_found(self);
    if (self->step->needs_all &&
        (missed & ~nb_cells_get_digits(self->step->before.no, NB_ANYWHERE)) != 0) {
        nb_sentence_add(
            self->text,
            ngettext("%s cannot be a strike, then.", "%s cannot be strikes, then.", count(missed)),
            list);
    }
}

static void recall_balls(const NbReasonDraft *self)
{
    const NbFactSet grounds = self->step->grounds;
    const guint balls = nb_cells_list_digits(grounds.yes) & nb_cells_list_digits(grounds.no);
    const NbCells told =
        nb_cells_in_every_place(self->length, balls) | nb_cells_in_place(NB_ANYWHERE, balls);
    g_autofree char *list = nb_digits_describe(balls);
    g_autofree char *others = nb_digits_describe(self->first.digits & ~balls);

    if (balls != 0) {
        nb_sentence_add(self->text,
                        ngettext("%s is in and belongs in another place, which makes it a ball.",
                                 "%s are in and belong in other places, which makes them balls.",
                                 count(balls)),
                        list);
    }
    if (!self->step->is_impossible) {
        nb_sentence_add(self->text,
                        ngettext("That leaves %s to be a strike or out.",
                                 "That leaves each of %s to be a strike or out.",
                                 count(self->first.digits & ~balls)),
                        others);
    }
    nb_reason_draft_recall(self, nb_fact_set_select(grounds, ~told));
}

static void recall_no_balls(const NbReasonDraft *self)
{
    const guint digits = nb_cells_list_digits(self->step->grounds.yes | self->step->grounds.no);
    g_autofree char *list = nb_digits_describe(digits);

    nb_reason_draft_recall(self, self->step->grounds);
    if (self->step->grounds.yes != 0) {
        nb_sentence_add(
            self->text,
            ngettext("%s cannot be a ball, then.", "%s cannot be balls, then.", count(digits)),
            list);
    }
}

static void tell_balls(const NbReasonDraft *self)
{
    const guint balls = self->first.result.balls;

    if (balls == 0) {
        nb_sentence_add(self->text, _("%s has no ball."), self->first.name);
    } else {
        nb_sentence_add(self->text, ngettext("%s has %u ball.", "%s has %u balls.", balls),
                        self->first.name, balls);
    }
    if (self->step->needs_all) {
        recall_no_balls(self);
    } else {
        recall_balls(self);
    }
}

static void tell_places_left(const NbReasonDraft *self)
{
    const NbStep *step = self->step;
    const guint digit = (guint)g_bit_nth_lsf(nb_cells_list_digits(step->counted), -1);
    g_autofree char *places = nb_places_describe_any(nb_cells_list_places(step->grounds.no, digit));

    if (step->technique == NB_TECHNIQUE_LAST_PLACE) {
        nb_sentence_add(self->text, _("%u is in, but it cannot be %s."), digit, places);
    } else if (step->is_impossible) {
        nb_sentence_add(self->text, _("%u is in, but no place is left for it."), digit);
    } else {
        nb_sentence_add(self->text, _("No place is left for %u."), digit);
    }
}

static void tell_digits_left(const NbReasonDraft *self)
{
    const NbCells row = self->step->counted;
    g_autofree char *place = nb_places_describe_any(nb_cells_list_places(row, NB_DIGIT_COUNT - 1));

    if (self->step->is_impossible) {
        nb_sentence_add(self->text, _("No digit is left that can be %s."), place);
    } else {
        nb_sentence_add(self->text, _("Only one digit is left that can be %s."), place);
    }
}

static void tell_enough(const NbReasonDraft *self)
{
    const NbStep *step = self->step;
    const guint left = nb_cells_list_digits(step->counted & ~step->grounds.no);
    g_autofree char *found = nb_digits_describe(nb_cells_list_digits(step->grounds.yes));

    if (step->grounds.yes != 0) {
        nb_sentence_add(self->text, _("The secret has %u digits, and we have found %s already."),
                        self->length, found);
    } else {
        nb_sentence_add(self->text, _("The secret has %u digits, and all but %u are crossed out."),
                        self->length, (guint)count(left));
    }
}

static void tell_the_rest(const NbReasonDraft *self)
{
    const NbCitedHint hint = self->first;
    const guint outs = self->length - hint.matches;
    g_autofree char *others = nb_digits_describe(nb_cells_list_digits(self->step->counted));

    if (outs == 0) {
        nb_sentence_add(self->text, _("%s found all %u digits of the secret."), hint.name,
                        self->length);
    } else {
        nb_sentence_add(self->text, _("%s found %u of the digits, so we need %u more from %s."),
                        hint.name, hint.matches, outs, others);
    }
    recall_found(self);
}

static void tell_supposition(const NbReasonDraft *self)
{
    NbFactSet facts = self->step->facts;
    NbFact fact;
    g_autofree char *clause = NULL;

    nb_fact_set_take(&facts, &fact);
    if (self->step->technique == NB_TECHNIQUE_THEREFORE) {
        clause = nb_fact_describe_supposed(nb_fact_negate(fact));
        nb_sentence_add(self->text, _("We supposed that %s, and it did not work out."), clause);
    } else {
        clause = nb_fact_describe_supposed(fact);
        nb_sentence_add(self->text, _("Suppose that %s."), clause);
    }
}

static void (*const tellers[NB_TECHNIQUE_COUNT])(const NbReasonDraft *self) = {
    [NB_TECHNIQUE_MATCHES_USED_UP] = tell_matches,
    [NB_TECHNIQUE_MATCHES_NEED_ALL] = tell_matches,
    [NB_TECHNIQUE_STRIKES_USED_UP] = tell_strikes,
    [NB_TECHNIQUE_STRIKES_NEED_ALL] = tell_strikes,
    [NB_TECHNIQUE_BALLS_USED_UP] = tell_balls,
    [NB_TECHNIQUE_BALLS_NEED_ALL] = tell_balls,
    [NB_TECHNIQUE_LAST_PLACE] = tell_places_left,
    [NB_TECHNIQUE_LAST_DIGIT] = tell_digits_left,
    [NB_TECHNIQUE_NO_PLACE_LEFT] = tell_places_left,
    [NB_TECHNIQUE_ENOUGH_DIGITS] = tell_enough,
    [NB_TECHNIQUE_THE_REST] = tell_the_rest,
    [NB_TECHNIQUE_COMPARE] = nb_pair_reason_compare,
    [NB_TECHNIQUE_COMPARE_STRIKES] = nb_pair_reason_compare_strikes,
    [NB_TECHNIQUE_ADD_UP] = nb_pair_reason_add_up,
    [NB_TECHNIQUE_SUPPOSE] = tell_supposition,
    [NB_TECHNIQUE_THEREFORE] = tell_supposition,
};

char *nb_step_dup_reason(const NbStep *step, const NbEvidence *evidence)
{
    const NbReasonDraft reason = {step, evidence->rules.length, read_hint(step, evidence, 0),
                                  read_hint(step, evidence, 1), g_string_new(NULL)};

    tellers[step->technique](&reason);
    g_free(reason.first.name);
    g_free(reason.second.name);
    return g_string_free(reason.text, FALSE);
}
