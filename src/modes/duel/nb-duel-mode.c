#include "modes/duel/nb-duel-mode.h"

#include "modes/duel/nb-duel.h"

#include <glib/gi18n.h>

static NbMatch *new_match(const NbModeContext *context)
{
    return NB_MATCH(nb_duel_new(context));
}

static const NbOpponent *choose_opponent(const NbDuel *duel, const char *choice)
{
    if (nb_opponent_find(choice) != NULL) {
        return nb_opponent_find(choice);
    }
    if (nb_duel_get_opponent(duel) != NULL) {
        return nb_duel_get_opponent(duel);
    }
    return nb_opponent_at(0);
}

static void deal(NbMatch *match, const NbModeContext *context, const NbRequest *request)
{
    const NbOpponent *opponent = choose_opponent(NB_DUEL(match), request->choice);
    g_autofree char *text =
        nb_opponent_dup_text(opponent, g_rand_int(nb_secret_source_get_rand(context->secrets)));
    g_autoptr(GDateTime) now = nb_time_source_now(context->time);
    g_autoptr(NbGameState) game = nb_game_state_new(nb_duel_mode.name, text, request->rules, now);

    nb_game_state_add_side(game, NB_CODE_UNKNOWN);
    nb_game_state_add_side(game, NB_CODE_UNKNOWN);
    nb_duel_restore(NB_DUEL(match), game);
}

static void restore(NbMatch *match, const NbGameState *game)
{
    nb_duel_restore(NB_DUEL(match), game);
}

static const NbOpponent *opponent_of(const NbGameState *game)
{
    guint32 seed = 0;

    return nb_opponent_read_text(game->mode_text, &seed);
}

char *nb_duel_mode_dup_verdict(const NbGameState *game)
{
    const NbOpponent *opponent = opponent_of(game);
    const guint winner = game->outcome == NB_OUTCOME_LOST;

    if (game->outcome == NB_OUTCOME_GAVE_UP) {
        return g_strdup(_("The duel was given up."));
    }
    if (game->outcome == NB_OUTCOME_DRAWN) {
        return g_strdup(_("It is a draw."));
    }
    if (winner == NB_DUEL_TOP && !opponent->is_person) {
        return g_strdup(_("Congratulations! You win."));
    }
    return g_strdup_printf(_("%s wins!"), nb_opponent_name_side(opponent, winner));
}

static char *dup_detail(const NbGameState *game)
{
    const NbOpponent *opponent = opponent_of(game);

    if (opponent == NULL) {
        return NULL;
    }
    return g_strdup_printf(_("Opponent: %s"), _(opponent->title));
}

/* Between friends, no side is the player's. */
static gboolean counts(const NbGameState *game)
{
    return opponent_of(game) != NULL && !opponent_of(game)->is_person;
}

static char *dup_outcome(const NbGameState *game)
{
    static const char *const words[] = {
        [NB_OUTCOME_WON] = N_("Won"),
        [NB_OUTCOME_GAVE_UP] = N_("Given up"),
        [NB_OUTCOME_LOST] = N_("Lost"),
        [NB_OUTCOME_DRAWN] = N_("Draw"),
    };
    const NbOpponent *opponent = opponent_of(game);
    const gboolean is_lost = game->outcome == NB_OUTCOME_LOST;

    if (opponent != NULL && opponent->is_person && (is_lost || game->outcome == NB_OUTCOME_WON)) {
        return g_strdup_printf(_("%s won"), nb_opponent_name_side(opponent, (guint)is_lost));
    }
    return g_strdup(_(words[game->outcome]));
}

static void append_standing(GString *text, const NbOpponent *opponent, const GPtrArray *games)
{
    guint ends[NB_OUTCOME_DRAWN + 1] = {0};
    guint losses = 0;

    for (guint i = 0; i < games->len; i++) {
        const NbGameState *game = g_ptr_array_index(games, i);

        ends[game->outcome] += opponent_of(game) == opponent;
    }
    losses = ends[NB_OUTCOME_LOST] + ends[NB_OUTCOME_GAVE_UP];
    if (ends[NB_OUTCOME_WON] + ends[NB_OUTCOME_DRAWN] + losses > 0) {
        g_string_append_printf(text, _("%s: %u won, %u drawn, %u lost"), _(opponent->title),
                               ends[NB_OUTCOME_WON], ends[NB_OUTCOME_DRAWN], losses);
        g_string_append_c(text, '\n');
    }
}

static char *dup_summary(const GPtrArray *games)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; nb_opponent_at(i) != NULL; i++) {
        append_standing(text, nb_opponent_at(i), games);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

const NbMode nb_duel_mode = {
    .name = "duel",
    .title = N_("Duel"),
    .blurb = N_("Race the computer or a friend to find each other’s number."),
    .give_up_question = N_("Give up the duel and see both secrets?"),
    .page = NB_PAGE_DUEL,
    .has_review = TRUE,
    .has_luck = TRUE,
    .new_match = new_match,
    .deal = deal,
    .accepts = nb_duel_rules_accept,
    .restore = restore,
    .counts = counts,
    .dup_detail = dup_detail,
    .dup_outcome = dup_outcome,
    .dup_summary = dup_summary,
};
