#include "modes/nb-solo.h"

#include "modes/challenge/nb-challenge.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const NbSetup setup = {
        .rules = request->rules,
        .secret = nb_secret_source_deal(context->secrets, request->rules),
        .mode = "solo",
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

static char *dup_share(const NbGameState *game, G_GNUC_UNUSED const NbModeContext *context,
                       NbSharer sharer)
{
    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return NULL;
    }
    return nb_challenge_dup_message_of_game(game, sharer);
}

const NbGameKind nb_solo_kind = {
    .share_label = N_("Copy Challenge"),
    .has_coach = TRUE,
    .has_review = TRUE,
    .has_luck = TRUE,
    .shares_stars = TRUE,
    .new_game = nb_board_mode_new_game,
    .deal = deal,
    .accepts = nb_board_mode_accepts_plain,
    .restore = nb_board_mode_restore_plain,
    .dup_try_key = nb_challenge_dup_code_of_game,
    .dup_share = dup_share,
};
