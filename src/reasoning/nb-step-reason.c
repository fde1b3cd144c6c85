#include "reasoning/nb-step-reason.h"

#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

typedef struct {
    char *name; /* "inning 2" */
    NbResult result;
    guint matches;
    NbCells cells;
    guint digits;
} Hint;

typedef struct {
    const NbStep *step;
    guint length;
    Hint first;
    Hint second;
    GString *text;
} Reason;

static char *name_hint(const NbEvidence *evidence, guint index)
{
    if (index < evidence->given) {
        return g_strdup_printf(_("clue %u"), index + 1);
    }
    return g_strdup_printf(_("inning %u"), index - evidence->given + 1);
}

static Hint read_hint(const NbStep *step, const NbEvidence *evidence, guint which)
{
    NbClue clue;

    if (which >= step->hint_count) {
        return (Hint){0};
    }
    clue = evidence->clues.items[step->hints[which]];
    return (Hint){name_hint(evidence, step->hints[which]), clue.result,
                  clue.result.strikes + clue.result.balls, nb_cells_of_code(clue.guess),
                  nb_code_digit_mask(clue.guess)};
}

static gulong count(guint mask)
{
    return (gulong)nb_cells_count(mask);
}

static void recall(const Reason *self, NbFactSet facts)
{
    g_autofree char *clause = nb_fact_set_describe(facts);

    if (!nb_fact_set_is_empty(facts)) {
        nb_sentence_add(self->text, _("But %s."), clause);
    }
}

/* A digit that is out, or placed elsewhere, is recalled as that and not as "not here". */
static void recall_grounds(const Reason *self)
{
    const NbFactSet before = self->step->before;
    const NbFactSet grounds = self->step->grounds;
    const guint denied = nb_cells_list_digits(grounds.no);
    const guint out = denied & nb_cells_get_digits(before.no, NB_ANYWHERE);
    const NbCells placed = before.yes & nb_cells_in_every_place(self->length, denied);
    const NbCells told = nb_cells_in_every_place(self->length, out | nb_cells_list_digits(placed));

    recall(self, (NbFactSet){grounds.yes | placed,
                             nb_cells_in_place(NB_ANYWHERE, out) | (grounds.no & ~told)});
}

/* For a count that the digits found so far have used up. */
static void recall_found(const Reason *self)
{
    const guint found = nb_cells_list_digits(self->step->grounds.yes);
    g_autofree char *list = nb_digits_describe(found);

    if (found == 0 || self->step->is_impossible) {
        recall_grounds(self);
    } else {
        nb_sentence_add(self->text,
                        ngettext("We have found it already: %s.", "We have found them already: %s.",
                                 count(found)),
                        list);
    }
}

static void tell_matches(const Reason *self)
{
    const Hint hint = self->first;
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

static void tell_strikes(const Reason *self)
{
    const guint strikes = self->first.result.strikes;

    if (strikes == 0) {
        nb_sentence_add(self->text, _("%s has no strike."), self->first.name);
    } else {
        nb_sentence_add(self->text, ngettext("%s has %u strike.", "%s has %u strikes.", strikes),
                        self->first.name, strikes);
    }
    recall_found(self);
}

static void recall_balls(const Reason *self)
{
    const NbFactSet grounds = self->step->grounds;
    const guint balls = nb_cells_list_digits(grounds.yes) & nb_cells_list_digits(grounds.no);
    const NbCells told =
        nb_cells_in_every_place(self->length, balls) | nb_cells_in_place(NB_ANYWHERE, balls);
    g_autofree char *list = nb_digits_describe(balls);

    if (balls != 0 && self->step->is_impossible) {
        nb_sentence_add(
            self->text,
            ngettext("But %s is in and belongs in another place, which makes it a ball.",
                     "But %s are in and belong in other places, which makes them balls.",
                     count(balls)),
            list);
    } else if (balls != 0) {
        nb_sentence_add(self->text,
                        ngettext("The ball is %s, so any other digit is a strike or out.",
                                 "The balls are %s, so any other digit is a strike or out.",
                                 count(balls)),
                        list);
    }
    recall(self, nb_fact_set_select(grounds, ~told));
}

static void tell_balls(const Reason *self)
{
    const guint balls = self->first.result.balls;

    if (balls == 0) {
        nb_sentence_add(self->text, _("%s has no ball, so each of its digits is a strike or out."),
                        self->first.name);
    } else {
        nb_sentence_add(self->text, ngettext("%s has %u ball.", "%s has %u balls.", balls),
                        self->first.name, balls);
    }
    recall_balls(self);
}

static void tell_places_left(const Reason *self)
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

static void tell_digits_left(const Reason *self)
{
    const NbCells row = self->step->counted;
    g_autofree char *place = nb_places_describe_any(nb_cells_list_places(row, NB_DIGIT_COUNT - 1));

    if (self->step->is_impossible) {
        nb_sentence_add(self->text, _("No digit is left that can be %s."), place);
    } else {
        nb_sentence_add(self->text, _("Only one digit is left that can be %s."), place);
    }
}

static void tell_enough(const Reason *self)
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

static void tell_the_rest(const Reason *self)
{
    const Hint hint = self->first;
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

static void tell_both_matches(const Reason *self)
{
    nb_sentence_add(self->text, _("%s found %u of the digits, and %s found %u."), self->first.name,
                    self->first.matches, self->second.name, self->second.matches);
}

static void tell_change(const Reason *self)
{
    const int change = (int)self->second.matches - (int)self->first.matches;
    g_autofree char *gone = nb_digits_describe(self->first.digits & ~self->second.digits);
    g_autofree char *come = nb_digits_describe(self->second.digits & ~self->first.digits);

    if (self->first.digits == self->second.digits) {
        nb_sentence_add(self->text, _("But both have the very same digits."));
    } else if (change > 0) {
        nb_sentence_add(self->text, _("Swapping %s for %s gained %d."), gone, come, change);
    } else if (change < 0) {
        nb_sentence_add(self->text, _("Swapping %s for %s lost %d."), gone, come, -change);
    } else {
        nb_sentence_add(self->text, _("Swapping %s for %s changed nothing."), gone, come);
    }
}

static void tell_comparison(const Reason *self)
{
    tell_both_matches(self);
    tell_change(self);
    recall_grounds(self);
}

static void tell_strike_comparison(const Reason *self)
{
    guint changed = 0;
    g_autofree char *places = NULL;

    for (guint place = 0; place < self->length; place++) {
        changed |= (guint)(nb_cells_get_digits(self->step->counted, place) != 0) << place;
    }
    places = nb_places_describe_all(changed);
    nb_sentence_add(self->text, _("Count the strikes: %s has %u, and %s has %u."), self->first.name,
                    self->first.result.strikes, self->second.name, self->second.result.strikes);
    if (changed == 0) {
        nb_sentence_add(self->text, _("But both have the very same digits."));
    } else {
        nb_sentence_add(self->text,
                        ngettext("They differ only in the %s place.",
                                 "They differ only in the %s places.", count(changed)),
                        places);
    }
    recall_grounds(self);
}

static void tell_total(const Reason *self)
{
    const guint total = self->first.matches + self->second.matches;

    if (total == self->length && (self->first.digits & self->second.digits) == 0) {
        nb_sentence_add(self->text, _("That makes all %u already."), total);
    } else if (total == self->length) {
        nb_sentence_add(self->text, _("That makes %u, just as many as the secret has."), total);
    } else if (total > self->length) {
        nb_sentence_add(self->text, _("That makes %u, but the secret has only %u."), total,
                        self->length);
    } else {
        nb_sentence_add(self->text, _("That makes only %u, but the secret has %u."), total,
                        self->length);
    }
}

static void tell_sum(const Reason *self)
{
    const guint shared = self->first.digits & self->second.digits;
    const guint neither = nb_cells_list_digits(self->step->counted) & ~shared;
    const guint needed = nb_cells_list_digits(self->step->facts.yes | self->step->grounds.no);
    g_autofree char *shared_list = nb_digits_describe(shared);
    g_autofree char *neither_list = nb_digits_describe(neither);

    tell_both_matches(self);
    tell_total(self);
    if (shared != 0) {
        nb_sentence_add(self->text, _("Both hints have %s, and a digit in both is counted twice."),
                        shared_list);
    }
    if ((neither & needed) != 0) {
        nb_sentence_add(self->text, _("The missing ones can only come from %s."), neither_list);
    }
    recall_grounds(self);
}

static void tell_supposition(const Reason *self)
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

static void (*const tellers[NB_TECHNIQUE_COUNT])(const Reason *self) = {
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
    [NB_TECHNIQUE_COMPARE] = tell_comparison,
    [NB_TECHNIQUE_COMPARE_STRIKES] = tell_strike_comparison,
    [NB_TECHNIQUE_ADD_UP] = tell_sum,
    [NB_TECHNIQUE_SUPPOSE] = tell_supposition,
    [NB_TECHNIQUE_THEREFORE] = tell_supposition,
};

char *nb_step_dup_reason(const NbStep *step, const NbEvidence *evidence)
{
    const Reason reason = {step, evidence->rules.length, read_hint(step, evidence, 0),
                           read_hint(step, evidence, 1), g_string_new(NULL)};

    tellers[step->technique](&reason);
    g_free(reason.first.name);
    g_free(reason.second.name);
    return g_string_free(reason.text, FALSE);
}
