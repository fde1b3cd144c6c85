#include "modes/nb-mode.h"

#include "modes/nb-solo.h"

static const NbMode *const modes[] = {
    &nb_solo_mode,
};

const NbMode *nb_mode_default(void)
{
    return modes[0];
}

const NbMode *nb_mode_find(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        if (g_strcmp0(modes[i]->name, name) == 0) {
            return modes[i];
        }
    }
    return NULL;
}

const NbMode *nb_mode_at(guint index)
{
    if (index >= G_N_ELEMENTS(modes)) {
        return NULL;
    }
    return modes[index];
}
