#include "modes/nb-mode-career.h"

#include "solver/nb-solver.h"

#include <glib/gi18n.h>

const char *nb_mode_title_of(const char *name)
{
    const NbMode *mode = nb_mode_find(name);

    if (mode == NULL) {
        return name;
    }
    return _(mode->title);
}

double nb_mode_get_par(const NbMode *mode, NbRules rules)
{
    if (!mode->has_luck) {
        return 0;
    }
    return nb_solver_par(rules);
}
