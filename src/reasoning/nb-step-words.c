#include "reasoning/nb-step-words.h"

#include "reasoning/nb-fact-words.h"
#include "reasoning/nb-sentence.h"

#include <glib/gi18n.h>

static char *ask_in_or_out(guint digits)
{
    g_autofree char *list = nb_digits_describe(digits);

    return nb_phrase_format(
        ngettext("So is %s in or out?", "So are %s in or out?", (gulong)nb_cells_count(digits)),
        list);
}

static char *ask_where(const NbStep *step, guint digits)
{
    g_autofree char *list = nb_digits_describe(digits);

    if (step->facts.yes == 0) {
        return nb_phrase_format(_("So where could %s go?"), list);
    }
    return nb_phrase_format(
        ngettext("So where does %s go?", "So where do %s go?", (gulong)nb_cells_count(digits)),
        list);
}

static char *ask_about_digits(const NbStep *step)
{
    const NbCells cells = step->facts.yes | step->facts.no;
    g_autofree char *thrown = NULL;

    if (nb_cells_get_digits(cells, NB_ANYWHERE) != 0) {
        return ask_in_or_out(nb_cells_get_digits(cells, NB_ANYWHERE));
    }
    if (step->facts.yes != 0 || step->technique == NB_TECHNIQUE_BALLS_USED_UP) {
        return ask_where(step, nb_cells_list_digits(cells));
    }
    thrown = nb_cells_describe_digits(cells);
    return nb_phrase_format(_("So where can %s not go?"), thrown);
}

char *nb_step_dup_question(const NbStep *step)
{
    if (step->is_impossible) {
        return g_strdup(_("Can that be?"));
    }
    if (step->technique == NB_TECHNIQUE_SUPPOSE) {
        return g_strdup(_("What would follow?"));
    }
    if (step->technique == NB_TECHNIQUE_THEREFORE) {
        return g_strdup(_("So what do we know now?"));
    }
    if (step->technique == NB_TECHNIQUE_LAST_DIGIT) {
        return g_strdup(_("Which one is it?"));
    }
    if (step->technique == NB_TECHNIQUE_STRIKES_NEED_ALL) {
        return g_strdup(_("So where is the strike?"));
    }
    return ask_about_digits(step);
}

static char *describe_balls(guint digits)
{
    g_autofree char *list = nb_digits_describe(digits);

    return nb_phrase_format(ngettext("%s is a ball: it is in, but not where the hint has it",
                                     "%s are balls: they are in, but not where the hint has them",
                                     (gulong)nb_cells_count(digits)),
                            list);
}

/* Of a digit that is no ball, the one place that is left is easier to say than all the others. */
static char *describe_facts(const NbStep *step)
{
    const NbCells places = nb_cells_in_place(NB_ANYWHERE, 1) - 1;
    const guint confined = nb_cells_list_digits(step->facts.no & places);

    if (step->technique == NB_TECHNIQUE_BALLS_NEED_ALL) {
        return describe_balls(nb_cells_list_digits(step->counted) &
                              ~nb_cells_list_digits(step->grounds.yes | step->grounds.no));
    }
    if (step->technique != NB_TECHNIQUE_BALLS_USED_UP) {
        return nb_fact_set_describe(step->facts);
    }
    return nb_fact_set_describe_with_only(nb_fact_set_select_major(step->facts),
                                          step->counted &
                                              nb_cells_in_every_place(NB_MAX_LENGTH, confined));
}

static const char *describe_impossible(const NbStep *step)
{
    static const char *const breaches[] = {
        [NB_TECHNIQUE_MATCHES_USED_UP] = N_("More digits would be in than the hint says!"),
        [NB_TECHNIQUE_MATCHES_NEED_ALL] = N_("Fewer digits would be in than the hint says!"),
        [NB_TECHNIQUE_STRIKES_USED_UP] = N_("There would be more strikes than the hint says!"),
        [NB_TECHNIQUE_STRIKES_NEED_ALL] = N_("There would be fewer strikes than the hint says!"),
        [NB_TECHNIQUE_BALLS_USED_UP] = N_("There would be more balls than the hint says!"),
        [NB_TECHNIQUE_BALLS_NEED_ALL] = N_("There would be fewer balls than the hint says!"),
    };

    if (step->technique > NB_TECHNIQUE_BALLS_NEED_ALL) {
        return _("That cannot be!");
    }
    if (step->total == 0 && step->technique == NB_TECHNIQUE_STRIKES_USED_UP) {
        return _("There must be no strike, yet there would be one!");
    }
    if (step->total == 0 && step->technique == NB_TECHNIQUE_BALLS_USED_UP) {
        return _("There must be no ball, yet there would be one!");
    }
    return _(breaches[step->technique]);
}

char *nb_step_dup_conclusion(const NbStep *step)
{
    g_autofree char *facts = describe_facts(step);

    if (step->is_impossible) {
        return g_strdup(describe_impossible(step));
    }
    if (step->technique == NB_TECHNIQUE_SUPPOSE) {
        return g_strdup(_("Let us see what follows."));
    }
    if (step->depth > 0) {
        return nb_phrase_format(_("Then %s."), facts);
    }
    return nb_phrase_format(_("So %s."), facts);
}

char *nb_step_describe(const NbStep *step, const NbEvidence *evidence)
{
    g_autofree char *reason = nb_step_dup_reason(step, evidence);
    g_autofree char *conclusion = nb_step_dup_conclusion(step);

    if (step->technique == NB_TECHNIQUE_SUPPOSE) {
        return g_steal_pointer(&reason);
    }
    return g_strjoin(" ", reason, conclusion, NULL);
}
