#include "modes/nb-mode.h"

#include "modes/nb-challenge.h"
#include "modes/nb-daily.h"
#include "modes/nb-duel-mode.h"
#include "modes/nb-evasive.h"
#include "modes/nb-puzzle.h"
#include "modes/nb-reverse-mode.h"
#include "modes/nb-solo.h"

static const NbMode *const modes[] = {
    &nb_solo_mode,   &nb_duel_mode,    &nb_reverse_mode,   &nb_daily_mode,
    &nb_puzzle_mode, &nb_evasive_mode, &nb_challenge_mode,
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
