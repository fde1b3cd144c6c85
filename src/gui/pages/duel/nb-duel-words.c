#include "gui/pages/duel/nb-duel-words.h"

#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

static const char *name_side(NbDuel *duel, guint side)
{
    return nb_opponent_name_side(nb_duel_get_opponent(duel), side);
}

char *nb_duel_dup_prompt(NbDuel *duel)
{
    if (nb_duel_get_opponent(duel)->is_person) {
        return g_strdup_printf(_("%s, enter a number"), name_side(duel, nb_duel_get_actor(duel)));
    }
    return g_strdup(_("Enter a number"));
}

char *nb_duel_dup_call(NbDuel *duel)
{
    const guint actor = nb_duel_get_actor(duel);
    const guint attempts = nb_game_model_get_attempts(nb_duel_get_side(duel, actor));

    if (nb_duel_awaits_computer(duel)) {
        return g_strdup(_("The computer is thinking…"));
    }
    if (nb_game_is_over(NB_GAME(nb_duel_get_side(duel, NB_DUEL_TOP)))) {
        return g_strdup_printf(_("%s has one throw to draw level."), name_side(duel, actor));
    }
    if (nb_duel_get_opponent(duel)->is_person) {
        return g_strdup_printf(_("%s is up."), name_side(duel, actor));
    }
    if (attempts == NB_INNINGS - 1) {
        return g_strdup(_("One inning is left."));
    }
    return NULL;
}

static char *dup_throw(const char *name, NbClue clue)
{
    g_autofree char *words = nb_result_describe(clue.result);

    return g_strdup_printf(_("%1$s threw %2$s: %3$s."), name, nb_code_text(clue.guess).str, words);
}

char *nb_duel_dup_news(NbDuel *duel)
{
    const guint other = NB_DUEL_BOTTOM - nb_duel_get_actor(duel);
    g_autoptr(GArray) turns = nb_game_model_list_clues(nb_duel_get_side(duel, other));
    g_autofree char *call = nb_duel_dup_call(duel);
    g_autofree char *last = NULL;

    if (turns->len == 0) {
        return NULL;
    }
    last = dup_throw(name_side(duel, other), g_array_index(turns, NbClue, turns->len - 1));
    return g_strjoin(" ", last, call, NULL);
}

char *nb_duel_dup_details(NbDuel *duel, const NbRecord *record)
{
    const NbCodeText of_top = nb_code_text(nb_duel_get_open_target(duel, NB_DUEL_BOTTOM));
    const NbCodeText of_bottom = nb_code_text(nb_duel_get_open_target(duel, NB_DUEL_TOP));
    g_autofree char *secrets =
        g_strdup_printf(_("%1$s hid %2$s · %3$s hid %4$s"), name_side(duel, NB_DUEL_TOP),
                        of_top.str, name_side(duel, NB_DUEL_BOTTOM), of_bottom.str);
    g_autofree char *heading = NULL;

    if (record != NULL) {
        heading = nb_record_dup_heading(record);
    }
    return g_strjoin("\n", secrets, heading, NULL);
}
