#include "modes/daily/nb-daily.h"

#include "modes/daily/nb-daily-results.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

static const NbGuessPolicy policy = {.inning_limit = NB_INNINGS};

static NbDailyResults results_of(const NbModeContext *context, NbRules rules)
{
    return (NbDailyResults){.games = context->results, .length = rules.length};
}

static void start(NbGame *game, NbDay day, guint length, gboolean counts)
{
    g_autofree char *text = nb_daily_dup_text(day, counts);
    const NbSetup setup = {
        .rules = {.length = length},
        .secret = nb_day_secret(day, length),
        .policy = policy,
        .mode = nb_daily_mode.name,
        .mode_text = text,
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

static void restore(NbGame *game, const NbGameState *state)
{
    nb_game_model_restore(NB_GAME_MODEL(game), state, policy);
}

static gboolean asks_for_replay(const NbRequest *request, NbDay today)
{
    return request->previous != NULL && nb_daily_get_day(request->previous) == today &&
           request->previous->rules.length == request->rules.length;
}

/* Whoever comes back to a day that is done finds its result; only a new game then replays it. */
static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const NbDailyResults results = results_of(context, request->rules);
    const NbDay today = nb_day_today(context->time);
    const NbDay chosen = nb_day_parse(request->choice);
    const NbGameState *result = nb_daily_results_find(results, today);

    if (chosen != NB_DAY_NONE && chosen < today) {
        start(game, chosen, results.length, FALSE);
    } else if (result != NULL && !asks_for_replay(request, today)) {
        restore(game, result);
    } else {
        start(game, today, results.length, nb_daily_results_is_open(results, today));
    }
}

static gboolean belongs_to_day(const NbGameState *game, NbDay day)
{
    g_autofree char *text = nb_daily_dup_text(day, nb_mode_counts(game));
    const NbSide *side = nb_game_state_get_side(game, 0);

    return g_str_equal(game->mode_text, text) && side->given->len == 0 && side->advice_used == 0 &&
           nb_code_equal(side->secret, nb_day_secret(day, game->rules.length));
}

static gboolean accepts(const NbGameState *game)
{
    const NbDay day = nb_daily_get_day(game);

    return day != NB_DAY_NONE && !game->rules.allow_zero &&
           nb_board_mode_accepts(game, NB_INNINGS) && belongs_to_day(game, day);
}

/* A game in progress keeps its day. Any other makes way for the next day's. */
static gboolean has_expired(const NbGameState *game, const NbModeContext *context)
{
    return !nb_game_state_has_progress(game) &&
           nb_day_of(game->date) != nb_day_today(context->time);
}

static char *dup_try_key(const NbGameState *game)
{
    g_autofree char *day = nb_game_state_dup_choice(game);

    return g_strdup_printf("%s %u", day, game->rules.length);
}

static gboolean is_open_today(const NbModeContext *context, guint length)
{
    return nb_daily_results_is_open(results_of(context, (NbRules){.length = length}),
                                    nb_day_today(context->time));
}

static guint find_unplayed_length(const NbModeContext *context)
{
    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        if (is_open_today(context, length)) {
            return length;
        }
    }
    return 0;
}

gboolean nb_daily_is_waiting(const NbModeContext *context)
{
    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        if (!is_open_today(context, length)) {
            return FALSE;
        }
    }
    return TRUE;
}

static NbOffer find_offer(const NbGameState *game, const NbModeContext *context)
{
    if (is_open_today(context, game->rules.length)) {
        return (NbOffer){_("Today’s number is waiting. A new game starts it."), 0};
    }
    if (nb_daily_get_day(game) != nb_day_today(context->time)) {
        return (NbOffer){NULL, find_unplayed_length(context)};
    }
    return (NbOffer){_("A new game is practice, with the same number."),
                     find_unplayed_length(context)};
}

static char *dup_standing(const NbGameState *game, const NbModeContext *context)
{
    const guint streak = nb_daily_results_count_streak(results_of(context, game->rules),
                                                       nb_day_today(context->time));

    if (!nb_mode_counts(game)) {
        return g_strdup(_("Practice: this game does not count"));
    }
    if (context->has_career && streak > 0) {
        return g_strdup_printf(ngettext("Won %u day in a row", "Won %u days in a row", streak),
                               streak);
    }
    return g_strdup(_("Nine innings, and only the first try counts"));
}

static char *dup_caption(const NbGameState *game, const NbModeContext *context)
{
    g_autofree char *date = nb_day_describe(nb_daily_get_day(game));
    g_autofree char *standing = dup_standing(game, context);

    return g_strjoin("\n", date, standing, NULL);
}

static char *dup_remark(const NbGameState *game, G_GNUC_UNUSED const NbModeContext *context)
{
    if (game->outcome == NB_OUTCOME_LOST) {
        return g_strdup(_("All nine innings are played."));
    }
    if (game->outcome == NB_OUTCOME_UNFINISHED &&
        nb_game_state_count_attempts(game) == NB_INNINGS - 1) {
        return g_strdup(_("One inning is left."));
    }
    return NULL;
}

static char *dup_detail(const NbGameState *game)
{
    return nb_mode_note_practice(game, nb_game_state_dup_choice(game));
}

static void append_repeated(GString *text, const char *piece, guint times)
{
    for (guint i = 0; i < times; i++) {
        g_string_append(text, piece);
    }
}

/* Only the results: the guesses would give the secret away. */
static void append_inning(GString *text, NbResult result, guint length)
{
    g_autofree char *words = nb_result_describe(result);

    g_string_append_c(text, '\n');
    append_repeated(text, "🟢", result.balls);
    append_repeated(text, "🟡", result.strikes);
    append_repeated(text, "⚪", nb_result_count_outs(result, length));
    g_string_append_printf(text, " %s", words);
}

static char *dup_score(const NbGameState *game)
{
    if (game->outcome != NB_OUTCOME_WON) {
        return g_strdup_printf("X/%d", NB_INNINGS);
    }
    return g_strdup_printf("%u/%d", nb_game_state_count_attempts(game), NB_INNINGS);
}

static char *dup_result(const NbGameState *game)
{
    const NbClues turns = nb_clues_of_array(nb_game_state_get_side(game, 0)->turns);
    g_autofree char *day = dup_detail(game);
    g_autofree char *rules = nb_rules_describe(game->rules);
    g_autofree char *score = dup_score(game);
    GString *text = g_string_new(NULL);

    g_string_printf(text, "⚾ %s %s · %s · %s", _("Number Baseball"), day, rules, score);
    for (guint i = 0; i < turns.count; i++) {
        append_inning(text, turns.items[i].result, game->rules.length);
    }
    return g_string_free(text, FALSE);
}

/* A replay shares the try that counted, unless that was erased. */
static char *dup_share(const NbGameState *game, const NbModeContext *context)
{
    const NbGameState *first = NULL;

    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return NULL;
    }
    if (context != NULL) {
        first = nb_daily_results_find_any(results_of(context, game->rules), nb_daily_get_day(game));
    }
    if (first == NULL) {
        return dup_result(game);
    }
    return dup_result(first);
}

const NbMode nb_daily_mode = {
    .name = "daily",
    .title = N_("Daily Number"),
    .blurb = N_("One number a day, the same for everyone. Share how you did."),
    .share_label = N_("Copy Result"),
    .choice_label = N_("Earlier Days"),
    .page = NB_PAGE_BOARD,
    .choice = NB_CHOICE_DAY,
    .has_review = TRUE,
    .has_luck = TRUE,
    .remembers_result = TRUE,
    .only_first_try_counts = TRUE,
    .bars_zero = TRUE,
    .new_game = nb_board_mode_new_game,
    .deal = deal,
    .accepts = accepts,
    .restore = restore,
    .has_expired = has_expired,
    .dup_try_key = dup_try_key,
    .find_offer = find_offer,
    .dup_caption = dup_caption,
    .dup_remark = dup_remark,
    .dup_share = dup_share,
    .dup_detail = dup_detail,
};
