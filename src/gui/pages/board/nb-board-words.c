#include "gui/pages/board/nb-board-words.h"

#include <glib/gi18n.h>

char *nb_board_dup_verdict(NbGameModel *model)
{
    const guint attempts = nb_game_model_get_attempts(model);
    const NbCodeText secret = nb_code_text(nb_game_model_get_secret(model));

    if (nb_game_get_outcome(NB_GAME(model)) != NB_OUTCOME_WON) {
        return g_strdup_printf(_("The secret was %s."), secret.str);
    }
    return g_strdup_printf(ngettext("Congratulations! You got it in %u try.",
                                    "Congratulations! You got it in %u tries.", attempts),
                           attempts);
}

char *nb_board_dup_details(NbGameModel *model, const NbRecord *record)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) lines = NULL;

    if (nb_game_get_outcome(NB_GAME(model)) == NB_OUTCOME_WON) {
        g_autofree char *game_over = g_strdup_printf(_("You got all %u digits! Game over"),
                                                     nb_game_get_rules(NB_GAME(model)).length);
        g_strv_builder_add(builder, game_over);
    }
    if (record != NULL) {
        g_autofree char *heading = nb_record_dup_heading(record);
        g_strv_builder_add(builder, heading);
    }
    lines = g_strv_builder_end(builder);
    return g_strjoinv("\n", lines);
}
