#include "modes/nb-solo.h"

#include "modes/nb-board.h"
#include "modes/nb-challenge.h"

#include <glib/gi18n.h>

static void deal(NbMatch *match, const NbVenue *venue, const NbRequest *request)
{
    const NbSetup setup = {
        .rules = request->rules,
        .secret = nb_dealer_deal(venue->dealer, request->rules),
        .mode = nb_solo_mode.name,
    };

    nb_game_model_start(NB_GAME_MODEL(match), &setup);
}

static char *dup_share(const NbSnapshot *game, G_GNUC_UNUSED const NbVenue *venue)
{
    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return NULL;
    }
    return nb_challenge_dup_message_of_game(game);
}

const NbMode nb_solo_mode = {
    .name = "solo",
    .title = N_("Solo"),
    .blurb = N_("Find the computer’s number in as few innings as you can."),
    .share_label = N_("Copy Challenge"),
    .page = NB_PAGE_BOARD,
    .has_coach = TRUE,
    .has_review = TRUE,
    .has_luck = TRUE,
    .new_match = nb_board_new_match,
    .deal = deal,
    .accepts = nb_board_accepts_plain,
    .restore = nb_board_restore_plain,
    .dup_share = dup_share,
};
