#include "modes/teams/nb-teams.h"

#include "core/nb-game-private.h"
#include "core/nb-signal.h"
#include "modes/nb-board-mode.h"
#include "solver/nb-coach.h"

#include <glib/gi18n.h>

/* A game's mode_text is one of the first two, and then the third if the class plays the teacher. It
 * is empty while there is no secret, and such a game is not stored. */
#define DRAWN "drawn"
#define TYPED "typed"
#define AS_ONE " class"

struct _NbTeams {
    GObject parent_instance;
    NbProgress *progress;
    NbSecretSource *secrets;
    NbGameModel *model;
    NbGameState *noted; /* the game as the series last saw it */
    NbCoach *umpire;
    char *grading; /* the key of the throw that the umpire has, or NULL */
};

G_DEFINE_FINAL_TYPE(NbTeams, nb_teams, G_TYPE_OBJECT)

enum { CHANGED, GRADED, N_SIGNALS };
static guint signals[N_SIGNALS];

static const NbGameState *game_of(const NbTeams *self)
{
    return nb_game_peek_state(NB_GAME(self->model));
}

static void tell_changed(NbTeams *self)
{
    nb_progress_commit(self->progress);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void grade_next(NbTeams *self)
{
    g_autoptr(NbReview) review = NULL;

    if (self->grading == NULL) {
        review = nb_series_dup_ungraded(self->progress, &self->grading);
    }
    if (review != NULL) {
        nb_coach_review(self->umpire, review);
    }
}

static void rated_cb(NbTeams *self, const NbInningRating *rating)
{
    g_autofree char *key = g_steal_pointer(&self->grading);
    const NbTeamThrow graded = nb_series_note_grade(self->progress, key, rating);

    grade_next(self);
    tell_changed(self);
    if (graded.call != NB_CALL_PENDING) {
        g_signal_emit(self, signals[GRADED], 0, &graded);
    }
}

static void note_news(NbTeams *self, const NbGameState *before, const NbGameState *game)
{
    if (nb_game_state_count_attempts(game) > nb_game_state_count_attempts(before)) {
        nb_series_note_throw(self->progress, game);
        grade_next(self);
    }
    if (game->outcome != before->outcome && game->outcome != NB_OUTCOME_WON) {
        nb_series_note_miss(self->progress);
    }
}

/* It comes before the game is saved, so a throw and its place in the series are one transaction. */
static void game_changed_cb(NbTeams *self)
{
    g_autoptr(NbGameState) before = g_steal_pointer(&self->noted);

    self->noted = nb_game_state_copy(game_of(self));
    if (before != NULL && g_str_equal(before->id, self->noted->id)) {
        note_news(self, before, self->noted);
    }
}

static void dispose(GObject *object)
{
    NbTeams *self = NB_TEAMS(object);

    g_clear_object(&self->umpire);
    g_clear_object(&self->model);
    g_clear_object(&self->progress);
    g_clear_pointer(&self->secrets, nb_secret_source_free);
    g_clear_pointer(&self->noted, nb_game_state_free);
    g_clear_pointer(&self->grading, g_free);
    G_OBJECT_CLASS(nb_teams_parent_class)->dispose(object);
}

static void nb_teams_class_init(NbTeamsClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    signals[CHANGED] = nb_signal_new(NB_TYPE_TEAMS, "changed", G_TYPE_NONE);
    signals[GRADED] = nb_signal_new(NB_TYPE_TEAMS, "graded", G_TYPE_POINTER);
}

static void nb_teams_init(NbTeams *self)
{
    self->umpire = nb_coach_new();
    g_signal_connect_object(self->umpire, "rated", G_CALLBACK(rated_cb), self, G_CONNECT_SWAPPED);
}

static GObject *new_activity(const NbModeContext *context)
{
    NbTeams *self = g_object_new(NB_TYPE_TEAMS, NULL);

    self->progress = g_object_ref(context->progress);
    self->secrets = nb_secret_source_share(context->secrets);
    self->model = nb_game_model_new(NULL, context->time);
    g_signal_connect_object(self->model, "changed", G_CALLBACK(game_changed_cb), self,
                            G_CONNECT_SWAPPED);
    grade_next(self);
    return G_OBJECT(self);
}

static NbGuessPolicy find_policy(const char *mode_text)
{
    if (g_str_has_suffix(mode_text, AS_ONE)) {
        return (NbGuessPolicy){.inning_limit = NB_INNINGS};
    }
    return (NbGuessPolicy){0};
}

static void start(NbTeams *self, NbRules rules, NbCode secret, const char *origin)
{
    g_autoptr(GString) text = g_string_new(origin);

    if (text->len > 0 && nb_line_up_count(self->progress) == 1) {
        g_string_append(text, AS_ONE);
    }
    nb_game_model_start(self->model, &(NbSetup){.rules = rules,
                                                .secret = secret,
                                                .policy = find_policy(text->str),
                                                .mode = "teams",
                                                .mode_text = text->str});
}

static void deal(NbTeams *self, NbRules rules)
{
    if (!nb_series_is_on(self->progress) || nb_line_up_teacher_types(self->progress)) {
        start(self, rules, nb_code_at(rules, 0), "");
    } else {
        start(self, rules, nb_secret_source_deal(self->secrets, rules), DRAWN);
    }
}

static void begin(GObject *activity, const NbRequest *request)
{
    deal(NB_TEAMS(activity), request->rules);
}

static NbGame *get_game(GObject *activity)
{
    return NB_GAME(NB_TEAMS(activity)->model);
}

static gboolean accepts(const NbGameState *game)
{
    return game->mode_text[0] != '\0' &&
           nb_board_mode_accepts(game, find_policy(game->mode_text).inning_limit) &&
           nb_game_state_get_side(game, 0)->given->len == 0;
}

static void restore(NbGame *game, const NbGameState *state)
{
    nb_game_model_restore(NB_GAME_MODEL(game), state, find_policy(state->mode_text));
}

static gboolean has_typed_secret(const NbGameState *game)
{
    return g_str_has_prefix(game->mode_text, TYPED);
}

static const NbGameKind game_kind = {
    .choice_label = N_("Line-up"),
    .choice = NB_CHOICE_LINE_UP,
    .has_coach = TRUE,
    .has_review = TRUE,
    .has_luck = TRUE,
    .accepts = accepts,
    .restore = restore,
    .has_typed_secret = has_typed_secret,
};

const NbActivityKind nb_teams_kind = {
    .is_shared = TRUE,
    .new_activity = new_activity,
    .begin = begin,
    .game = &game_kind,
    .get_game = get_game,
};

NbTeamsStage nb_teams_get_stage(const NbTeams *self)
{
    if (!nb_series_is_on(self->progress)) {
        return NB_TEAMS_COUNTING;
    }
    if (game_of(self)->mode_text[0] == '\0') {
        return NB_TEAMS_HIDING;
    }
    if (game_of(self)->outcome == NB_OUTCOME_UNFINISHED) {
        return NB_TEAMS_THROWING;
    }
    return NB_TEAMS_OVER;
}

NbGameModel *nb_teams_get_model(const NbTeams *self)
{
    return self->model;
}

const NbProgress *nb_teams_get_progress(const NbTeams *self)
{
    return self->progress;
}

void nb_teams_set_count(NbTeams *self, guint count)
{
    if (!nb_series_is_on(self->progress) && count >= 1 && count <= NB_MOST_TEAMS) {
        nb_line_up_set_count(self->progress, count);
        tell_changed(self);
    }
}

void nb_teams_begin_series(NbTeams *self)
{
    if (!nb_series_is_on(self->progress)) {
        nb_series_end(self->progress); /* whatever damage has left of one */
        nb_series_begin(self->progress);
        deal(self, game_of(self)->rules);
    }
}

void nb_teams_end_series(NbTeams *self)
{
    nb_coach_cancel(self->umpire);
    g_clear_pointer(&self->grading, g_free);
    nb_series_end(self->progress);
    deal(self, game_of(self)->rules);
}

guint nb_teams_set_line_up(NbTeams *self, const NbTeam *teams, GError **error)
{
    const guint sound = nb_line_up_set(self->progress, teams, error);

    tell_changed(self);
    return sound;
}

void nb_teams_set_teacher_types(NbTeams *self, gboolean types)
{
    if (types == nb_line_up_teacher_types(self->progress)) {
        return;
    }
    nb_line_up_set_teacher_types(self->progress, types);
    if (nb_series_is_on(self->progress) && nb_game_model_get_attempts(self->model) == 0 &&
        !has_typed_secret(game_of(self))) {
        deal(self, game_of(self)->rules);
    }
    tell_changed(self);
}

gboolean nb_teams_hide_draft(NbTeams *self, NbSecretDraft *draft, GError **error)
{
    NbCode secret;

    if (!nb_secret_draft_take(draft, game_of(self)->rules, &secret, error)) {
        return FALSE;
    }
    start(self, game_of(self)->rules, secret, TYPED);
    return TRUE;
}

void nb_teams_hide_random(NbTeams *self)
{
    const NbRules rules = game_of(self)->rules;

    start(self, rules, nb_secret_source_deal(self->secrets, rules), DRAWN);
}

gboolean nb_teams_is_advised(const NbTeams *self)
{
    return nb_series_is_advised(self->progress, game_of(self));
}

NbTeamThrow nb_teams_get_throw(const NbTeams *self, guint inning)
{
    return nb_series_get_throw(self->progress, game_of(self), inning);
}

gboolean nb_teams_is_grading(const NbTeams *self)
{
    return self->grading != NULL;
}
