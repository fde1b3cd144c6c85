#include "core/nb-tally.h"

#include <glib/gi18n.h>

void nb_tally_add(NbTally *tally, const NbGameState *game)
{
    const guint attempts = nb_game_state_count_attempts(game);

    tally->games++;
    if (game->outcome != NB_OUTCOME_WON) {
        return;
    }
    tally->wins++;
    tally->attempts += attempts;
    if (tally->wins == 1 || attempts < tally->fewest) {
        tally->fewest = attempts;
    }
}

char *nb_tally_describe(const NbTally *tally)
{
    g_autofree char *games =
        g_strdup_printf(ngettext("%u game", "%u games", tally->games), tally->games);

    if (tally->wins == 0) {
        return g_steal_pointer(&games);
    }
    return g_strdup_printf(_("%1$s · mean %2$.1f · fewest %3$u"), games,
                           (double)tally->attempts / tally->wins, tally->fewest);
}
