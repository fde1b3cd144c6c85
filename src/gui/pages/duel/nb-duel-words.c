#include "gui/pages/duel/nb-duel-words.h"

#include "modes/duel/nb-duel-mode.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

static const char *name_side(NbDuel *duel, guint side)
{
    return nb_opponent_name_side(nb_duel_get_opponent(duel), side);
}

char *nb_duel_dup_owner(NbDuel *duel, guint side)
{
    if (side == NB_DUEL_TOP && !nb_duel_shares_keyboard(duel)) {
        return g_strdup(_("Your number"));
    }
    return g_strdup_printf(_("%s’s number"), name_side(duel, side));
}

char *nb_duel_dup_series(NbDuel *duel)
{
    if (!nb_duel_shares_keyboard(duel)) {
        return NULL;
    }
    return nb_duel_mode_dup_series(nb_duel_get_opponent(duel), nb_game_get_records(NB_GAME(duel)));
}

char *nb_duel_dup_prompt(NbDuel *duel)
{
    if (nb_duel_shares_keyboard(duel)) {
        return g_strdup_printf(_("Guess %s’s number"),
                               name_side(duel, NB_DUEL_BOTTOM - nb_duel_get_actor(duel)));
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
    if (nb_duel_shares_keyboard(duel)) {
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
    if (nb_duel_shares_keyboard(duel)) {
        return g_steal_pointer(&last); /* the handover has the call */
    }
    return g_strjoin(" ", last, call, NULL);
}

static void append_secret(GString *text, NbDuel *duel, guint player)
{
    const guint side = nb_opponent_find_player(nb_duel_get_opponent(duel), player);
    g_autofree char *owner = nb_duel_dup_owner(duel, side);

    g_string_append_printf(text, _("%1$s is %2$s"), owner,
                           nb_code_text(nb_duel_get_open_target(duel, NB_DUEL_BOTTOM - side)).str);
}

char *nb_duel_dup_details(NbDuel *duel, const NbRecord *record)
{
    g_autoptr(GString) secrets = g_string_new(NULL);
    g_autofree char *standing = nb_duel_dup_series(duel);

    append_secret(secrets, duel, 0);
    g_string_append(secrets, " · ");
    append_secret(secrets, duel, 1);
    if (standing == NULL && record != NULL) {
        standing = nb_record_dup_heading(record);
    }
    return g_strjoin("\n", secrets->str, standing, NULL);
}
