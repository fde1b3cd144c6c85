#include "gui/pages/reverse/nb-reverse-words.h"

#include <glib/gi18n.h>

static char *list_innings(const GArray *doubts)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < doubts->len; i++) {
        if (i > 0) {
            g_string_append(text, ", ");
        }
        g_string_append_printf(text, C_("inning", "%u"), g_array_index(doubts, guint, i) + 1);
    }
    return g_string_free(text, FALSE);
}

char *nb_reverse_dup_complaint(NbReverse *reverse, const GArray *doubts)
{
    const NbCode told = nb_reverse_get_told(reverse);
    g_autofree char *innings = list_innings(doubts);

    if (nb_code_is_known(told)) {
        return g_strdup_printf(ngettext("If it is %1$s, the answer in inning %2$s is wrong.",
                                        "If it is %1$s, the answers in innings %2$s are wrong.",
                                        doubts->len),
                               nb_code_text(told).str, innings);
    }
    if (doubts->len == 0) {
        return g_strdup(_("No number fits. At least two of the answers are wrong."));
    }
    return g_strdup_printf(ngettext("No number fits. Check the answer in inning %s.",
                                    "No number fits. Check the answers in innings %s.",
                                    doubts->len),
                           innings);
}

char *nb_reverse_dup_flag(NbReverse *reverse, guint index)
{
    const NbCode told = nb_reverse_get_told(reverse);
    g_autofree char *truth = NULL;

    if (!nb_code_is_known(told)) {
        return g_strdup(_("May be wrong"));
    }
    truth =
        nb_result_describe(nb_code_judge(told, nb_reverse_get_clues(reverse).items[index].guess));
    return g_strdup_printf(_("Should be: %s"), truth);
}

char *nb_reverse_dup_verdict(const NbGameState *game)
{
    const guint attempts = nb_game_state_count_attempts(game);

    if (game->outcome != NB_OUTCOME_WON) {
        return g_strdup(_("The game was given up."));
    }
    return g_strdup_printf(ngettext("It is %1$s! The computer got it in %2$u try.",
                                    "It is %1$s! The computer got it in %2$u tries.", attempts),
                           nb_code_text(nb_game_state_get_side(game, 0)->secret).str, attempts);
}
