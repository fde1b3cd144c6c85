#include "modes/season/nb-season.h"

#include "modes/nb-stars.h"
#include "reasoning/nb-explanation.h"

#include <glib/gi18n.h>

#define PASSED "season/"
#define LAST "season/", "last"

enum { LEAGUES = NB_MAX_LENGTH - NB_MIN_LENGTH + 1, STAGES = LEAGUES * NB_LEAGUE_STAGES };

/* The lessons are in the course's order, and each league's clubs in the order of their strength. */
static const NbStage stages[STAGES] = {
    {"3-1", "lesson", "first-game"}, {"3-2", "duel", "chick"},
    {"3-3", "lesson", "read-hint"},  {"3-4", "solo", NULL},
    {"3-5", "lesson", "cross-out"},  {"3-6", "duel", "rookie"},
    {"3-7", "lesson", "find-in"},    {"3-8", "evasive", NULL},
    {"3-9", "lesson", "strikes"},    {"3-10", "puzzle", "easy"},
    {"3-11", "duel", "pig"},

    {"4-1", "lesson", "balls"},      {"4-2", "puzzle", "easy"},
    {"4-3", "duel", "frog"},         {"4-4", "lesson", "what-is-left"},
    {"4-5", "puzzle", "easy"},       {"4-6", "duel", "fox"},
    {"4-7", "lesson", "the-rest"},   {"4-8", "puzzle", "normal"},
    {"4-9", "lesson", "add-up"},     {"4-10", "puzzle", "normal"},
    {"4-11", "duel", "panda"},

    {"5-1", "lesson", "compare"},    {"5-2", "puzzle", "normal"},
    {"5-3", "solo", NULL},           {"5-4", "duel", "bear"},
    {"5-5", "lesson", "suppose"},    {"5-6", "puzzle", "hard"},
    {"5-7", "duel", "regular"},      {"5-8", "lesson", "good-guess"},
    {"5-9", "solo", NULL},           {"5-10", "evasive", NULL},
    {"5-11", "duel", "ace"},
};

const NbStage *nb_stage_at(guint length, guint index)
{
    return &stages[(length - NB_MIN_LENGTH) * NB_LEAGUE_STAGES + index];
}

const NbStage *nb_stage_find(const char *name)
{
    for (guint i = 0; i < STAGES; i++) {
        if (g_strcmp0(stages[i].name, name) == 0) {
            return &stages[i];
        }
    }
    return NULL;
}

guint nb_stage_get_index(const NbStage *self)
{
    return (guint)(self - stages) % NB_LEAGUE_STAGES;
}

NbRules nb_stage_get_rules(const NbStage *self)
{
    return (NbRules){.length = NB_MIN_LENGTH + (guint)(self - stages) / NB_LEAGUE_STAGES};
}

const NbLesson *nb_stage_get_lesson(const NbStage *self)
{
    if (nb_mode_find(self->mode) != nb_mode_of_lessons()) {
        return NULL;
    }
    return nb_lesson_find(self->choice);
}

const NbOpponent *nb_stage_get_club(const NbStage *self)
{
    return nb_opponent_find(self->choice);
}

const char *nb_stage_get_title(const NbStage *self)
{
    const NbLesson *lesson = nb_stage_get_lesson(self);
    const NbOpponent *club = nb_stage_get_club(self);

    if (lesson != NULL) {
        return _(lesson->title);
    }
    if (club != NULL) {
        return _(club->title);
    }
    return _(nb_mode_find(self->mode)->title);
}

const char *nb_stage_get_blurb(const NbStage *self)
{
    const NbLesson *lesson = nb_stage_get_lesson(self);
    const NbOpponent *club = nb_stage_get_club(self);

    if (lesson != NULL) {
        return _(lesson->blurb);
    }
    if (club != NULL) {
        return _(club->blurb);
    }
    return _(nb_mode_find(self->mode)->blurb);
}

const char *nb_league_get_title(guint length)
{
    static const char *const titles[LEAGUES] = {N_("Town League"), N_("Country League"),
                                                N_("Pro League")};

    return _(titles[length - NB_MIN_LENGTH]);
}

/* Nearly every solution takes the last place that is left, which needs no lesson. */
gboolean nb_stage_suits_puzzle(const NbStage *self, NbClues clues)
{
    const NbEvidence evidence = {nb_stage_get_rules(self), clues, clues.count};
    g_autoptr(GArray) steps = nb_explain_all(&evidence, NB_NO_FACTS);
    const NbLesson *taught = nb_stage_get_lesson(self - 1);
    gboolean is_needed = FALSE;

    for (guint i = 0; i < steps->len; i++) {
        const NbLesson *lesson = nb_lesson_for_technique(g_array_index(steps, NbStep, i).technique);

        if (lesson > taught && lesson != nb_lesson_for_technique(NB_TECHNIQUE_LAST_PLACE)) {
            return FALSE;
        }
        is_needed |= lesson == taught;
    }
    return is_needed;
}

void nb_stage_note_pass(const NbStage *self, guint stars, NbProgress *progress)
{
    nb_stars_note_most(progress, PASSED, self->name, stars);
}

void nb_stage_note_entered(const NbStage *self, NbProgress *progress)
{
    nb_progress_set(progress, LAST, self->name);
}

gboolean nb_stage_is_passed(const NbStage *self, const NbProgress *progress)
{
    if (nb_stage_get_lesson(self) != NULL) {
        return nb_lesson_is_done(nb_stage_get_lesson(self), progress);
    }
    return nb_progress_get(progress, PASSED, self->name) != NULL;
}

guint nb_stage_count_stars(const NbStage *self, const NbProgress *progress)
{
    if (nb_stage_get_lesson(self) != NULL) {
        return nb_lesson_count_stars(nb_stage_get_lesson(self), progress);
    }
    return nb_stars_get_most(progress, PASSED, self->name);
}

const NbStage *nb_season_find_last(const NbProgress *progress)
{
    return nb_stage_find(nb_progress_get(progress, LAST));
}

/* A stage that was skipped comes round again after the last. */
NbLeagueStanding nb_league_get_standing(guint length, const NbProgress *progress)
{
    const NbStage *last = nb_season_find_last(progress);
    NbLeagueStanding standing = {0};
    guint first = 0;

    if (last != NULL && nb_stage_get_rules(last).length == length) {
        first = nb_stage_get_index(last);
    }
    for (guint i = 0; i < NB_LEAGUE_STAGES; i++) {
        const NbStage *stage = nb_stage_at(length, (first + i) % NB_LEAGUE_STAGES);

        standing.stars += nb_stage_count_stars(stage, progress);
        if (nb_stage_is_passed(stage, progress)) {
            standing.passed++;
        } else if (standing.marker == NULL) {
            standing.marker = stage;
        }
    }
    return standing;
}

const NbStage *nb_season_find_next(const NbProgress *progress)
{
    const NbStage *next = NULL;
    guint first = 0;

    if (nb_season_find_last(progress) != NULL) {
        first = nb_stage_get_rules(nb_season_find_last(progress)).length - NB_MIN_LENGTH;
    }
    for (guint i = 0; i < LEAGUES && next == NULL; i++) {
        next = nb_league_get_standing(NB_MIN_LENGTH + (first + i) % LEAGUES, progress).marker;
    }
    return next;
}

static NbRules find_opening_rules(const NbModeContext *context)
{
    const NbStage *next = nb_season_find_next(context->progress);

    if (next == NULL) {
        return (NbRules){.length = NB_MAX_LENGTH};
    }
    return nb_stage_get_rules(next);
}

/* All that the map shows is in the progress. */
static GObject *new_activity(const NbModeContext *context)
{
    return g_object_ref(G_OBJECT(context->progress));
}

static void begin(G_GNUC_UNUSED GObject *activity, G_GNUC_UNUSED const NbRequest *request) {}

const NbActivityKind nb_season_kind = {
    .new_activity = new_activity,
    .begin = begin,
    .find_opening_rules = find_opening_rules,
};
