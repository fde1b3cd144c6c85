#include "reasoning/nb-step.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    const char *title;
} Naming;

static const Naming namings[NB_TECHNIQUE_COUNT] = {
    [NB_TECHNIQUE_MATCHES_USED_UP] = {"matches-used-up", N_("Cross out the others")},
    [NB_TECHNIQUE_MATCHES_NEED_ALL] = {"matches-need-all", N_("Those left are in")},
    [NB_TECHNIQUE_STRIKES_USED_UP] = {"strikes-used-up", N_("No more strikes")},
    [NB_TECHNIQUE_STRIKES_NEED_ALL] = {"strikes-need-all", N_("Find the strike")},
    [NB_TECHNIQUE_BALLS_USED_UP] = {"balls-used-up", N_("No more balls")},
    [NB_TECHNIQUE_BALLS_NEED_ALL] = {"balls-need-all", N_("Find the ball")},
    [NB_TECHNIQUE_LAST_PLACE] = {"last-place", N_("The last place")},
    [NB_TECHNIQUE_LAST_DIGIT] = {"last-digit", N_("The last digit")},
    [NB_TECHNIQUE_NO_PLACE_LEFT] = {"no-place-left", N_("No place left")},
    [NB_TECHNIQUE_ENOUGH_DIGITS] = {"enough-digits", N_("Count the digits")},
    [NB_TECHNIQUE_THE_REST] = {"the-rest", N_("Digits outside a hint")},
    [NB_TECHNIQUE_COMPARE] = {"compare", N_("Compare two hints")},
    [NB_TECHNIQUE_COMPARE_STRIKES] = {"compare-strikes", N_("Compare the strikes")},
    [NB_TECHNIQUE_ADD_UP] = {"add-up", N_("Add up two hints")},
    [NB_TECHNIQUE_SUPPOSE] = {"suppose", N_("Suppose")},
    [NB_TECHNIQUE_THEREFORE] = {"therefore", N_("Take the supposition back")},
};

const char *nb_technique_get_name(NbTechnique technique)
{
    return namings[technique].name;
}

const char *nb_technique_get_title(NbTechnique technique)
{
    return _(namings[technique].title);
}

guint nb_technique_get_level(NbTechnique technique)
{
    if (technique >= NB_TECHNIQUE_SUPPOSE) {
        return NB_LEVEL_SUPPOSITION;
    }
    if (technique >= NB_TECHNIQUE_THE_REST) {
        return NB_LEVEL_TWO_HINTS;
    }
    return NB_LEVEL_ONE_HINT;
}

NbFactSet nb_step_get_after(const NbStep *step, NbRules rules)
{
    return nb_fact_set_close(nb_fact_set_join(step->before, step->facts), rules);
}

guint nb_steps_find_level(const GArray *steps)
{
    guint level = 0;

    for (guint i = 0; i < steps->len; i++) {
        level = MAX(level, g_array_index(steps, NbStep, i).level);
    }
    return level;
}

NbFactSet nb_steps_gather_facts(const GArray *steps)
{
    NbFactSet facts = NB_NO_FACTS;

    for (guint i = 0; i < steps->len; i++) {
        const NbStep *step = &g_array_index(steps, NbStep, i);

        if (step->depth == 0 && step->technique != NB_TECHNIQUE_SUPPOSE) {
            facts = nb_fact_set_join(facts, step->facts);
        }
    }
    return facts;
}
