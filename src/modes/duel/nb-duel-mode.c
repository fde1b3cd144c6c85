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

/* The duels of two friends so far. */
typedef struct {
    guint wins[NB_DUEL_SIDES]; /* by player */
    guint draws;
} Series;

/* The player who has won, or -1. */
static int find_winning_player(const NbGameState *game)
{
    const int side = nb_duel_mode_find_winner(game);

    if (side < 0) {
        return -1;
    }
    return (int)nb_opponent_find_player(opponent_of(game), (guint)side);
}

/* Each duel of two registered players is a key under this, in the file of whoever was up, with the
 * winner's id. NULL for any other two. */
static char *dup_series_prefix(const NbOpponent *friends)
{
    const char *first = nb_opponent_get_id(friends, 0);
    const char *second = nb_opponent_get_id(friends, 1);

    if (first == NULL || second == NULL) {
        return NULL;
    }
    if (strcmp(first, second) > 0) {
        return g_strdup_printf("series/%s %s/", second, first);
    }
    return g_strdup_printf("series/%s %s/", first, second);
}

static void note_result(const NbGameState *game, NbProgress *progress)
{
    g_autofree char *prefix = NULL;
    const char *winner = "draw";

    if (nb_duel_rules_accept(game)) {
        prefix = dup_series_prefix(opponent_of(game));
    }
    if (prefix == NULL) {
        return;
    }
    if (find_winning_player(game) >= 0) {
        winner = nb_opponent_get_id(opponent_of(game), (guint)find_winning_player(game));
    }
    nb_progress_set(progress, prefix, game->id, winner);
}

static void add_to_series(Series *series, int winner)
{
    if (winner < 0) {
        series->draws++;
    } else {
        series->wins[winner]++;
    }
}

static int find_player_of_id(const NbOpponent *friends, const char *id)
{
    for (guint i = 0; i < NB_DUEL_SIDES; i++) {
        if (g_str_equal(nb_opponent_get_id(friends, i), id)) {
            return (int)i;
        }
    }
    return -1;
}

static void add_noted(Series *series, const NbOpponent *friends, const NbProgress *progress)
{
    g_autofree char *prefix = dup_series_prefix(friends);
    g_auto(GStrv) duels = nb_progress_list(progress, prefix);

    for (char **duel = duels; *duel != NULL; duel++) {
        add_to_series(series, find_player_of_id(friends, nb_progress_get(progress, prefix, *duel)));
    }
}

static Series count_noted(const NbOpponent *friends)
{
    Series series = {0};

    for (guint slot = NB_FIRST_SLOT; slot <= NB_LAST_SLOT; slot++) {
        if (nb_player_at(slot) != NULL) {
            add_noted(&series, friends, nb_player_at(slot));
        }
    }
    return series;
}

static gboolean is_between(const NbGameState *game, const NbOpponent *friends)
{
    return g_str_equal(game->mode, "duel") && nb_opponent_is_friend(opponent_of(game)) &&
           nb_opponent_with_starter(opponent_of(game), friends->starter) == friends;
}

/* With a guest, the series is of the records since launch. */
static Series count_series(const NbOpponent *friends, NbRecordList *records)
{
    Series series = {0};

    if (nb_opponent_get_id(friends, 0) != NULL && nb_opponent_get_id(friends, 1) != NULL) {
        return count_noted(friends);
    }
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(records)); i++) {
        g_autoptr(NbRecord) record = g_list_model_get_item(G_LIST_MODEL(records), i);

        if (is_between(nb_record_get_game(record), friends)) {
            add_to_series(&series, find_winning_player(nb_record_get_game(record)));
        }
    }
    return series;
}

static guint count_duels(Series series)
{
    return series.wins[0] + series.wins[1] + series.draws;
}

static const char *name_player(const NbOpponent *friends, guint index)
{
    return nb_opponent_name_side(friends, nb_opponent_find_player(friends, index));
}

char *nb_duel_mode_dup_series(const NbOpponent *friends, NbRecordList *records)
{
    const Series series = count_series(friends, records);
    g_autoptr(GString) text = g_string_new(NULL);

    if (count_duels(series) == 0) {
        return NULL;
    }
    g_string_printf(text, _("Wins so far: %1$s has %2$u, %3$s has %4$u"), name_player(friends, 0),
                    series.wins[0], name_player(friends, 1), series.wins[1]);
    if (series.draws > 0) {
        g_string_append_printf(text, ngettext(", with %u draw", ", with %u draws", series.draws),
                               series.draws);
    }
    return g_strdup(text->str);
}

/* Friends start in turn. */
static const NbOpponent *choose_starter(const NbOpponent *opponent, const NbModeContext *context)
{
    const NbOpponent *friends = NULL;

    if (!nb_opponent_is_friend(opponent)) {
        return opponent;
    }
    friends = nb_opponent_with_host(opponent, context->progress);
    return nb_opponent_with_starter(friends, count_duels(count_series(friends, context->records)) %
                                                 NB_DUEL_SIDES);
}

/* Choosing the friend again keeps the two names. */
static const NbOpponent *choose_opponent(NbDuel *duel, const char *choice)
{
    const NbOpponent *present = nb_duel_get_opponent(duel);

    if (nb_opponent_find(choice) != NULL &&
        (present == NULL || !g_str_equal(choice, present->name))) {
        return nb_opponent_find(choice);
    }
    if (present != NULL) {
        return present;
    }
    return nb_opponent_at(NB_LEVEL_ROOKIE);
}

static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const NbOpponent *opponent =
        choose_starter(choose_opponent(NB_DUEL(game), request->choice), context);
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
    const NbOpponent *opponent = opponent_of(game);

    if (nb_opponent_is_friend(opponent)) {
        return g_strdup_printf(_("%1$s against %2$s"), name_player(opponent, 0),
                               name_player(opponent, 1));
    }
    return g_strdup_printf(_("Opponent: %s"), _(opponent->title));
}

/* Between friends, no side is the player's. */
static gboolean counts(const NbGameState *game)
{
    return opponent_of(game) != NULL && !nb_opponent_is_friend(opponent_of(game));
}

static void relabel(const NbGameState *game, NbRecordLabels *labels)
{
    const int winner = find_winning_player(game);

    if (nb_opponent_is_friend(opponent_of(game)) && winner >= 0) {
        g_autofree char *outcome =
            g_strdup_printf(_("%s won"), nb_opponent_name_player(opponent_of(game), (guint)winner));

        labels->outcome = g_intern_string(outcome);
        labels->side = (guint)nb_duel_mode_find_winner(game);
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
    .note_result = note_result,
    .dup_give_up_question = dup_give_up_question,
    .dup_detail = dup_detail,
    .relabel = relabel,
    .dup_summary = dup_summary,
};
