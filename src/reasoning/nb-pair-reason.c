#include "reasoning/nb-pair-reason.h"

#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

void nb_reason_draft_recall(const NbReasonDraft *self, NbFactSet facts)
{
    g_autofree char *clause = nb_fact_set_describe(facts);

    if (!nb_fact_set_is_empty(facts)) {
        nb_sentence_add(self->text, _("But %s."), clause);
    }
}

/* A digit that is out, or placed elsewhere, is recalled as that and not as "not here". */
void nb_reason_draft_recall_grounds(const NbReasonDraft *self)
{
    const NbFactSet before = self->step->before;
    const NbFactSet grounds = self->step->grounds;
    const guint denied = nb_cells_list_digits(grounds.no);
    const guint out = denied & nb_cells_get_digits(before.no, NB_ANYWHERE);
    const NbCells placed = before.yes & nb_cells_in_every_place(self->length, denied);
    const NbCells told = nb_cells_in_every_place(self->length, out | nb_cells_list_digits(placed));

    nb_reason_draft_recall(self,
                           (NbFactSet){grounds.yes | placed,
                                       nb_cells_in_place(NB_ANYWHERE, out) | (grounds.no & ~told)});
}

static void tell_both_matches(const NbReasonDraft *self)
{
    nb_sentence_add(self->text, _("%s found %u of the digits, and %s found %u."), self->first.name,
                    self->first.matches, self->second.name, self->second.matches);
}

static void tell_change(const NbReasonDraft *self)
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

void nb_pair_reason_compare(const NbReasonDraft *self)
{
    tell_both_matches(self);
    tell_change(self);
    nb_reason_draft_recall_grounds(self);
}

static guint list_changed_places(const NbReasonDraft *self)
{
    guint changed = 0;

    for (guint place = 0; place < self->length; place++) {
        changed |= (guint)(nb_cells_get_digits(self->step->counted, place) != 0) << place;
    }
    return changed;
}

static void tell_changed_places(const NbReasonDraft *self)
{
    const int gap = ABS(self->first.result.strikes - self->second.result.strikes);
    const guint changed = list_changed_places(self);
    g_autofree char *places = nb_places_describe_all(changed);

    if (changed == 0) {
        nb_sentence_add(self->text, _("But both have the very same digits."));
    } else if (gap == 0) {
        nb_sentence_add(
            self->text,
            ngettext("They differ only in the %s place, so they have equally many strikes there.",
                     "They differ only in the %s places, so they have equally many strikes there.",
                     (gulong)nb_cells_count(changed)),
            places);
    } else {
        nb_sentence_add(
            self->text,
            ngettext("They differ only in the %s place, so the gap of %d comes from there.",
                     "They differ only in the %s places, so the gap of %d comes from there.",
                     (gulong)nb_cells_count(changed)),
            places, gap);
    }
}

void nb_pair_reason_compare_strikes(const NbReasonDraft *self)
{
    nb_sentence_add(self->text, _("Count the strikes: %s has %u, and %s has %u."), self->first.name,
                    self->first.result.strikes, self->second.name, self->second.result.strikes);
    tell_changed_places(self);
    nb_reason_draft_recall_grounds(self);
}

static void tell_known_digits(const NbReasonDraft *self, guint outside, guint out)
{
    g_autofree char *outside_list = nb_digits_describe(outside);
    g_autofree char *out_list = nb_digits_describe(out);

    if (outside != 0) {
        nb_sentence_add(self->text, _("Outside these hints we have also found %s."), outside_list);
    }
    if (out != 0) {
        nb_sentence_add(self->text, _("Both have %s, but a digit that is out is never counted."),
                        out_list);
    }
}

/* The two hints leave no room for another digit, even with all that they share counted once. */
static void tell_surplus(const NbReasonDraft *self)
{
    const guint out = nb_cells_list_digits(self->step->grounds.no);
    const guint twice = self->first.digits & self->second.digits & ~out;
    const guint outside = nb_cells_list_digits(self->step->grounds.yes);
    const guint total = self->first.matches + self->second.matches + (guint)nb_cells_count(outside);
    g_autofree char *list = nb_digits_describe(twice);

    tell_known_digits(self, outside, out);
    if (total == self->length) {
        nb_sentence_add(self->text, _("That makes all %u already."), total);
    } else {
        nb_sentence_add(self->text, _("That makes %u, but the secret has only %u."), total,
                        self->length);
    }
    if (twice != 0) {
        nb_sentence_add(
            self->text,
            _("Only what both have can be counted twice: %s. Taking that off still leaves %u."),
            list, total - (guint)nb_cells_count(twice));
    }
}

static void tell_digits_outside(const NbReasonDraft *self, guint total)
{
    const guint shared = self->first.digits & self->second.digits;
    const guint left =
        nb_cells_list_digits(self->step->counted & ~self->step->grounds.no) & ~shared;
    g_autofree char *list = nb_digits_describe(left);

    if (total < self->length) {
        nb_sentence_add(self->text, _("That makes only %u, but the secret has %u."), total,
                        self->length);
    } else {
        nb_sentence_add(self->text, _("That makes just %u."), total);
    }
    if (left != 0) {
        nb_sentence_add(self->text, _("Outside these hints, we have only %s to fill up with."),
                        list);
    } else {
        nb_sentence_add(self->text, _("Outside these hints, no digit can be in."));
    }
}

/* The two hints need every digit outside them, and can afford to count no more twice. */
static void tell_shortfall(const NbReasonDraft *self)
{
    const guint twice = nb_cells_list_digits(self->step->grounds.yes);
    const guint denied = nb_cells_list_digits(self->step->facts.no);
    g_autofree char *twice_list = nb_digits_describe(twice);
    g_autofree char *denied_list = nb_digits_describe(denied);

    if (twice != 0) {
        nb_sentence_add(self->text, _("Both found %s, which we must count only once."), twice_list);
    }
    tell_digits_outside(self,
                        self->first.matches + self->second.matches - (guint)nb_cells_count(twice));
    if (denied != 0) {
        nb_sentence_add(self->text,
                        _("Both have %s, and counting that twice would leave us short."),
                        denied_list);
    }
}

void nb_pair_reason_add_up(const NbReasonDraft *self)
{
    tell_both_matches(self);
    if (self->step->needs_all) {
        tell_surplus(self);
    } else {
        tell_shortfall(self);
    }
}
