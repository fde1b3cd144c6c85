#include "gui/nb-rules-clash.h"

#include <glib/gi18n.h>

static gboolean meets(NbRules rules, NbRules demanded)
{
    return (demanded.length == 0 || rules.length == demanded.length) &&
           (!demanded.allow_zero || rules.allow_zero);
}

void nb_rules_clash_settle(NbWindow *window, NbRules demanded, NbRules rules)
{
    const NbLobby *lobby = nb_window_get_lobby(window);
    g_autoptr(NbGameState) game = nb_match_snapshot(nb_lobby_get_match(lobby));
    g_autofree char *saved = nb_rules_describe(game->rules);
    g_autofree char *asked = nb_rules_describe(rules);
    g_autofree char *question = g_strdup_printf(
        _("Give up your last game (%1$s) and start a new one (%2$s)?"), saved, asked);

    demanded.allow_zero = demanded.allow_zero && !nb_lobby_get_mode(lobby)->bars_zero;
    if (game->outcome == NB_OUTCOME_UNFINISHED && !nb_game_state_is_blank(game) &&
        !nb_lobby_get_mode(lobby)->sets_own_rules && !meets(game->rules, demanded)) {
        nb_game_actions_change_rules(nb_window_get_game_actions(window), rules, question);
    }
}
