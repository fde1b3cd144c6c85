#include "modes/daily/nb-daily.h"

#include "modes/daily/nb-streak.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

/* A try further ahead than this came from a wrong clock, and must not lock the player out. */
enum { SET_BACK_DAYS = 7 };

static const NbGuessPolicy policy = {.inning_limit = NB_INNINGS};

static NbDay day_of(const NbGameState *game)
{
    return nb_day_parse(game->mode_text);
}

static char *dup_choice(const NbGameState *game)
{
    return g_strdup(game->mode_text);
}

/* The game that counted on @day, if it is still there. */
static const NbGameState *find_result(const NbModeContext *context, NbDay day, guint length)
{
    for (guint i = 0; i < context->results->len; i++) {
        const NbGameState *game = g_ptr_array_index(context->results, i);

        if (nb_game_kind_of(game) == &nb_daily_kind && day_of(game) == day &&
            game->rules.length == length && !game->is_practice) {
            return game;
        }
    }
    return NULL;
}

/* Not a second time, nor on a clock that was set back. */
static gboolean is_open_today(const NbModeContext *context, guint length)
{
    const NbDailyTries tries = {context->progress, length};
    const NbDay today = nb_day_today(context->time);

    for (NbDay day = today; day <= today + SET_BACK_DAYS; day++) {
        if (nb_daily_find_try(tries, day).state > NB_TRY_BEGUN) {
            return FALSE;
        }
    }
    return TRUE;
}

static void start(NbGame *game, NbDay day, guint length, gboolean counts)
{
    const NbDayText text = nb_day_text(day);
    const NbSetup setup = {
        .rules = {.length = length},
        .secret = nb_day_secret(day, length),
        .policy = policy,
        .mode = "daily",
        .mode_text = text.str,
        .is_practice = !counts,
    };

    nb_game_model_start(NB_GAME_MODEL(game), &setup);
}

static void restore(NbGame *game, const NbGameState *state)
{
    nb_game_model_restore(NB_GAME_MODEL(game), state, policy);
}

static gboolean asks_for_replay(const NbRequest *request, NbDay today)
{
    return request->previous != NULL && day_of(request->previous) == today &&
           request->previous->rules.length == request->rules.length;
}

/* Whoever comes back to a day that is done finds its result; only a new game then replays it. */
static void deal(NbGame *game, const NbModeContext *context, const NbRequest *request)
{
    const guint length = request->rules.length;
    const NbDay today = nb_day_today(context->time);
    const NbDay chosen = nb_day_parse(request->choice);
    const NbGameState *result = find_result(context, today, length);

    if (chosen != NB_DAY_NONE && chosen < today) {
        start(game, chosen, length, FALSE);
    } else if (result != NULL && !asks_for_replay(request, today)) {
        restore(game, result);
    } else {
        start(game, today, length, is_open_today(context, length));
    }
}

static gboolean belongs_to_day(const NbGameState *game, NbDay day)
{
    const NbSide *side = nb_game_state_get_side(game, 0);

    return g_str_equal(game->mode_text, nb_day_text(day).str) && side->given->len == 0 &&
           side->advice_used == 0 &&
           nb_code_equal(side->secret, nb_day_secret(day, game->rules.length));
}

static gboolean accepts(const NbGameState *game)
{
    const NbDay day = day_of(game);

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
    return nb_daily_dup_try_key(game->mode_text, game->rules.length);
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

static const char *find_reminder(const NbModeContext *context)
{
    for (guint length = NB_MIN_LENGTH; length <= NB_MAX_LENGTH; length++) {
        if (!is_open_today(context, length)) {
            return NULL;
        }
    }
    return _("Try Today’s Number");
}

static NbOffer find_offer(const NbGameState *game, const NbModeContext *context)
{
    if (is_open_today(context, game->rules.length)) {
        return (NbOffer){.text = _("Today’s number is waiting. A new game starts it.")};
    }
    return (NbOffer){.length = find_unplayed_length(context), .repeats = TRUE};
}

static char *dup_standing(const NbGameState *game, const NbModeContext *context)
{
    const guint streak = nb_daily_count_streak(
        (NbDailyTries){context->progress, game->rules.length}, nb_day_today(context->time));

    if (!nb_mode_counts(game)) {
        return g_strdup(_("Practice: this game does not count"));
    }
    if (streak > 0) {
        return g_strdup_printf(ngettext("Won %u day in a row", "Won %u days in a row", streak),
                               streak);
    }
    return g_strdup(_("Nine innings, and only the first try counts"));
}

static char *dup_caption(const NbGameState *game, const NbModeContext *context)
{
    g_autofree char *date = nb_day_describe(day_of(game));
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
    return nb_mode_note_practice(game->is_practice, dup_choice(game));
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
static char *dup_share(const NbGameState *game, const NbModeContext *context,
                       G_GNUC_UNUSED NbSharer sharer)
{
    const NbGameState *first = NULL;

    if (game->outcome == NB_OUTCOME_UNFINISHED) {
        return NULL;
    }
    if (context != NULL) {
        first = find_result(context, day_of(game), game->rules.length);
    }
    if (first == NULL) {
        return dup_result(game);
    }
    return dup_result(first);
}

const NbGameKind nb_daily_kind = {
    .share_label = N_("Copy Result"),
    .choice_label = N_("Earlier Days"),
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
    .dup_choice = dup_choice,
    .find_offer = find_offer,
    .find_reminder = find_reminder,
    .dup_caption = dup_caption,
    .dup_remark = dup_remark,
    .dup_share = dup_share,
    .dup_detail = dup_detail,
};
