#include "modes/duel/nb-duel-mode.h"

#include "modes/duel/nb-duel.h"

#include <glib/gi18n.h>

static NbGame *new_game(const NbModeContext *context)
{
    return NB_GAME(nb_duel_new(context));
}

static const NbOpponent *opponent_of(const NbGameState *game)
{
    guint32 seed = 0;

    return nb_opponent_read_text(game->mode_text, &seed);
}

/* The friends' duels among the records since launch. */
typedef struct {
    guint wins[NB_DUEL_SIDES]; /* by player */
    guint draws;
    guint next_starter;
} Series;

static void add_to_series(Series *series, const NbGameState *game)
{
    const NbOpponent *opponent = opponent_of(game);
    const int winner = nb_duel_mode_find_winner(game);

    series->next_starter = nb_opponent_find_player(opponent, NB_DUEL_BOTTOM);
    if (winner < 0) {
        series->draws++;
    } else {
        series->wins[nb_opponent_find_player(opponent, (guint)winner)]++;
    }
}

static Series count_series(NbRecordList *records)
{
    Series series = {0};

    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(records)); i++) {
        g_autoptr(NbRecord) record = g_list_model_get_item(G_LIST_MODEL(records), i);
        const NbGameState *game = nb_record_get_game(record);

        if (g_str_equal(game->mode, "duel") && nb_opponent_is_friend(opponent_of(game))) {
            add_to_series(&series, game);
        }
    }
    return series;
}

char *nb_duel_mode_dup_series(NbRecordList *records)
{
    const Series series = count_series(records);
    g_autoptr(GString) text = g_string_new(NULL);

    if (series.wins[0] + series.wins[1] + series.draws == 0) {
        return NULL;
    }
    g_string_printf(text, _("Wins so far: Player 1 has %1$u, Player 2 has %2$u"), series.wins[0],
                    series.wins[1]);
    if (series.draws > 0) {
        g_string_append_printf(text, ngettext(", with %u draw", ", with %u draws", series.draws),
                               series.draws);
    }
    return g_strdup(text->str);
}

static const NbOpponent *choose_starter(const NbOpponent *opponent, NbRecordList *records)
{
    if (!nb_opponent_is_friend(opponent)) {
        return opponent;
    }
    return nb_opponent_get_friend(count_series(records).next_starter);
}

static const NbOpponent *choose_opponent(NbDuel *duel, const char *choice)
{
    if (nb_opponent_find(choice) != NULL) {
        return nb_opponent_find(choice);
    }
    if (nb_duel_get_opponent(duel) != NULL) {
        return nb_duel_get_opponent(duel);
    }
    return nb_opponent_at(0);
}

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const NbOpponent *opponent =
        choose_starter(choose_opponent(NB_DUEL(game), request->choice), context->records);
    g_autofree char *text =
        nb_opponent_dup_text(opponent, g_rand_int(nb_secret_source_get_rand(context->secrets)));
    g_autoptr(GDateTime) now = nb_time_source_now(context->time);
    g_autoptr(NbGameState) state = nb_game_state_new("duel", text, request->rules, now);

    nb_game_state_add_side(state, NB_CODE_UNKNOWN);
    nb_game_state_add_side(state, NB_CODE_UNKNOWN);
    nb_duel_restore(NB_DUEL(game), state);
}

static void restore(NbGame *game, const NbGameState *state)
{
    nb_duel_restore(NB_DUEL(game), state);
}

/* Between friends, whoever is up is the one who gives up. */
int nb_duel_mode_find_winner(const NbGameState *game)
{
    if (game->outcome == NB_OUTCOME_GAVE_UP && nb_opponent_is_friend(opponent_of(game))) {
        return NB_DUEL_BOTTOM - (int)nb_duel_rules_actor(game);
    }
    if (game->outcome == NB_OUTCOME_WON || game->outcome == NB_OUTCOME_LOST) {
        return game->outcome == NB_OUTCOME_LOST;
    }
    return -1;
}

static char *dup_concession(const NbOpponent *opponent, int winner)
{
    if (winner < 0) {
        return g_strdup(_("The duel was given up."));
    }
    return g_strdup_printf(_("%1$s gave up. %2$s wins!"),
                           nb_opponent_name_side(opponent, NB_DUEL_BOTTOM - (guint)winner),
                           nb_opponent_name_side(opponent, (guint)winner));
}

char *nb_duel_mode_dup_verdict(const NbGameState *game)
{
    const NbOpponent *opponent = opponent_of(game);
    const int winner = nb_duel_mode_find_winner(game);

    if (game->outcome == NB_OUTCOME_GAVE_UP) {
        return dup_concession(opponent, winner);
    }
    if (winner < 0) {
        return g_strdup(_("It is a draw."));
    }
    if (winner == NB_DUEL_TOP && !nb_opponent_is_friend(opponent)) {
        return g_strdup(_("Congratulations! You win."));
    }
    return g_strdup_printf(_("%s wins!"), nb_opponent_name_side(opponent, (guint)winner));
}

static char *dup_give_up_question(const NbGameState *game,
                                  G_GNUC_UNUSED const NbModeContext *context)
{
    const NbOpponent *opponent = opponent_of(game);
    const guint actor = nb_duel_rules_actor(game);

    if (!nb_opponent_is_friend(opponent)) {
        return g_strdup(_("Give up the duel and see both secrets?"));
    }
    return g_strdup_printf(_("%1$s, give up and let %2$s win?"),
                           nb_opponent_name_side(opponent, actor),
                           nb_opponent_name_side(opponent, NB_DUEL_BOTTOM - actor));
}

static char *dup_detail(const NbGameState *game)
{
    return g_strdup_printf(_("Opponent: %s"), _(opponent_of(game)->title));
}

/* Between friends, no side is the player's. */
static gboolean counts(const NbGameState *game)
{
    return opponent_of(game) != NULL && !nb_opponent_is_friend(opponent_of(game));
}

static void relabel(const NbGameState *game, NbRecordLabels *labels)
{
    const char *const wins[] = {_("Player 1 won"), _("Player 2 won")};
    const int winner = nb_duel_mode_find_winner(game);

    if (nb_opponent_is_friend(opponent_of(game)) && winner >= 0) {
        labels->outcome = wins[nb_opponent_find_player(opponent_of(game), (guint)winner)];
        labels->side = (guint)winner;
    }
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

const NbGameKind nb_duel_kind = {
    .has_review = TRUE,
    .has_luck = TRUE,
    .new_game = new_game,
    .deal = deal,
    .accepts = nb_duel_rules_accept,
    .restore = restore,
    .counts = counts,
    .dup_give_up_question = dup_give_up_question,
    .dup_detail = dup_detail,
    .relabel = relabel,
    .dup_summary = dup_summary,
};
