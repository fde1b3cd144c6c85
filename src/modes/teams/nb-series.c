#include "modes/teams/nb-series.h"

#include "modes/practice/nb-innings-text.h"

#define SERIES "teams/series/"
#define POINTS SERIES "points/"
#define WINS SERIES "wins/"
#define CALLS SERIES "call/" /* of the last game that has had a throw */
#define UNGRADED SERIES "ungraded/"

/* Its game's number, its team from 1, and the innings up to it. */
#define UNGRADED_TYPE "(uus)"

static const struct {
    const char *name;
    guint points;
} calls[NB_CALL_COUNT] = {
    [NB_CALL_FOUL] = {"foul", 0},         [NB_CALL_HIT] = {"hit", 1},
    [NB_CALL_HOME_RUN] = {"home-run", 3}, [NB_CALL_OPENING] = {"opening", 0},
    [NB_CALL_ADVISED] = {"advised", 0},   [NB_CALL_PENDING] = {"pending", 0},
};

guint nb_call_get_points(NbCall call)
{
    return calls[call].points;
}

const char *nb_call_get_name(NbCall call)
{
    return calls[call].name;
}

typedef struct {
    char str[sizeof "4294967295"];
} Key;

static Key key_of(guint number)
{
    Key key;

    g_snprintf(key.str, sizeof key.str, "%u", number);
    return key;
}

static void add(NbProgress *progress, const char *prefix, const char *name, guint more)
{
    nb_progress_set_number(progress, prefix, name,
                           nb_progress_get_number(progress, prefix, name) + more);
}

void nb_series_begin(NbProgress *progress)
{
    nb_progress_set_number(progress, SERIES, "throws", 0);
}

void nb_series_end(NbProgress *progress)
{
    nb_progress_clear(progress, SERIES);
}

gboolean nb_series_is_on(const NbProgress *progress)
{
    return nb_progress_get(progress, SERIES, "throws") != NULL;
}

guint nb_series_count_games(const NbProgress *progress)
{
    return nb_progress_get_number(progress, SERIES, "games");
}

/* The order runs on from game to game. */
guint nb_series_get_team_up(const NbProgress *progress)
{
    return nb_progress_get_number(progress, SERIES, "throws") % nb_line_up_count(progress);
}

guint nb_series_get_points(const NbProgress *progress, guint team)
{
    return nb_progress_get_number(progress, POINTS, key_of(team + 1).str);
}

guint nb_series_get_wins(const NbProgress *progress, guint team)
{
    return nb_progress_get_number(progress, WINS, key_of(team + 1).str);
}

static guint count_advice(const NbGameState *game)
{
    return nb_game_state_get_side(game, 0)->advice_used;
}

gboolean nb_series_is_advised(const NbProgress *progress, const NbGameState *game)
{
    return nb_game_state_count_attempts(game) > 0 &&
           count_advice(game) > nb_progress_get_number(progress, SERIES, "advice");
}

NbTeamThrow nb_series_get_throw(const NbProgress *progress, const NbGameState *game, guint inning)
{
    const guint count = nb_line_up_count(progress);
    const guint turns_ago = (nb_game_state_count_attempts(game) - inning + 1) % count;
    const char *name = nb_progress_get(progress, CALLS, key_of(inning).str);
    NbTeamThrow found = {(nb_series_get_team_up(progress) + count - turns_ago) % count,
                         NB_CALL_FOUL};

    for (NbCall call = 0; call < NB_CALL_COUNT; call++) {
        if (g_strcmp0(name, calls[call].name) == 0) {
            found.call = call;
        }
    }
    return found;
}

/* Luck and the coach earn nothing, even where they find the secret. */
static NbCall call_at_once(const NbProgress *progress, const NbGameState *game)
{
    if (nb_game_state_count_attempts(game) == 1) {
        return NB_CALL_OPENING;
    }
    if (nb_series_is_advised(progress, game)) {
        return NB_CALL_ADVISED;
    }
    if (game->outcome == NB_OUTCOME_WON) {
        return NB_CALL_HOME_RUN;
    }
    return NB_CALL_PENDING;
}

/* Its key sorts in the order of the throws. */
static void note_ungraded(NbProgress *progress, const NbGameState *game, guint team)
{
    g_autofree char *key =
        g_strdup_printf("%06u", nb_progress_get_number(progress, SERIES, "throws"));
    g_autofree char *innings = nb_innings_text_write(
        game->rules, nb_clues_of_array(nb_game_state_get_side(game, 0)->turns));

    nb_progress_set_variant(
        progress, UNGRADED, key,
        g_variant_new(UNGRADED_TYPE, nb_series_count_games(progress), team + 1, innings));
}

void nb_series_note_throw(NbProgress *progress, const NbGameState *game)
{
    const guint team = nb_series_get_team_up(progress);
    const NbCall call = call_at_once(progress, game);

    if (call == NB_CALL_OPENING) {
        nb_progress_clear(progress, CALLS);
        add(progress, SERIES, "games", 1);
    }
    add(progress, SERIES, "throws", 1);
    add(progress, POINTS, key_of(team + 1).str, calls[call].points);
    nb_progress_set(progress, CALLS, key_of(nb_game_state_count_attempts(game)).str,
                    calls[call].name);
    nb_progress_set_number(progress, SERIES, "advice", count_advice(game));
    if (game->outcome == NB_OUTCOME_WON) {
        add(progress, WINS, key_of(team + 1).str, 1);
    } else if (call == NB_CALL_PENDING) {
        note_ungraded(progress, game, team);
    }
}

void nb_series_note_miss(NbProgress *progress)
{
    add(progress, WINS, key_of(NB_TEACHER + 1).str, 1);
}

typedef struct {
    guint game;
    guint team;
    NbReview *innings; /* NULL if the value cannot be read */
} Ungraded;

static Ungraded read_ungraded(const NbProgress *progress, const char *key)
{
    g_autoptr(GVariant) value = nb_progress_dup_variant(progress, UNGRADED, key, UNGRADED_TYPE);
    g_autofree char *innings = NULL;
    Ungraded found = {0};

    if (value != NULL) {
        g_variant_get(value, UNGRADED_TYPE, &found.game, &found.team, &innings);
        found.team = (found.team - 1) % NB_MOST_TEAMS;
        found.innings = nb_innings_text_read(innings);
    }
    return found;
}

/* With the earlier innings as given clues, only the last is searched. */
static NbReview *review_last(const NbReview *all)
{
    const guint last = all->innings->len - 1;

    return nb_review_new(all->rules, nb_review_get_clues_before(all, last),
                         (NbClues){&nb_review_get_inning(all, last)->clue, 1});
}

NbReview *nb_series_dup_ungraded(NbProgress *progress, char **found)
{
    g_auto(GStrv) keys = nb_progress_list(progress, UNGRADED);

    for (char **key = keys; *key != NULL; key++) {
        g_autoptr(NbReview) all = read_ungraded(progress, *key).innings;

        if (all != NULL) {
            *found = g_strdup(*key);
            return review_last(all);
        }
        nb_progress_set(progress, UNGRADED, *key, NULL);
    }
    return NULL;
}

/* What is only an estimate is never held against a team. */
static NbCall call_by_grade(const NbInningRating *rating)
{
    if (!rating->proven || nb_inning_rating_grade(rating) <= NB_GRADE_GOOD) {
        return NB_CALL_HIT;
    }
    return NB_CALL_FOUL;
}

NbTeamThrow nb_series_note_grade(NbProgress *progress, const char *key,
                                 const NbInningRating *rating)
{
    const Ungraded waiting = read_ungraded(progress, key);
    g_autoptr(NbReview) all = waiting.innings;
    const NbCall call = call_by_grade(rating);

    if (all == NULL) {
        return (NbTeamThrow){.call = NB_CALL_PENDING};
    }
    nb_progress_set(progress, UNGRADED, key, NULL);
    add(progress, POINTS, key_of(waiting.team + 1).str, calls[call].points);
    if (waiting.game == nb_series_count_games(progress)) {
        nb_progress_set(progress, CALLS, key_of(all->innings->len).str, calls[call].name);
    }
    return (NbTeamThrow){waiting.team, call};
}
