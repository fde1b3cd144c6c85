/* The season: a league for each length, and in each a path of stages. A stage is a lesson or a game
 * of another mode, so nothing here is a rule of play. */
#pragma once

#include "modes/duel/nb-opponent.h"
#include "modes/lesson/nb-lesson.h"
#include "modes/nb-mode.h"

enum { NB_LEAGUE_STAGES = 11 };

struct NbStage {
    const char *name;   /* in win.stage, in the progress and in stored games; never used anew */
    const char *mode;   /* that plays it */
    const char *choice; /* that mode's own, or NULL */
};

/* The map. It opens on the league of the next stage. */
extern const NbActivityKind nb_season_kind;

/* @index is below NB_LEAGUE_STAGES. */
const NbStage *nb_stage_at(guint length, guint index);

/* NULL when there is no such stage. */
const NbStage *nb_stage_find(const char *name);

guint nb_stage_get_index(const NbStage *self);
NbRules nb_stage_get_rules(const NbStage *self);

/* NULL for a stage of any other kind. */
const NbLesson *nb_stage_get_lesson(const NbStage *self);
const NbOpponent *nb_stage_get_club(const NbStage *self);

/* These three are translated. */
const char *nb_stage_get_title(const NbStage *self);
const char *nb_stage_get_blurb(const NbStage *self);
const char *nb_league_get_title(guint length);

/* Whether the solution of these clues needs the lesson before the stage, and no later one
 * that reasons from a hint. */
gboolean nb_stage_suits_puzzle(const NbStage *self, NbClues clues);

/* What follows is in the progress: a lesson's under "lesson/", and the rest under "season/". */

/* Only stars beyond the stage's most add to the player's total. */
void nb_stage_note_pass(const NbStage *self, guint stars, NbProgress *progress);
void nb_stage_note_entered(const NbStage *self, NbProgress *progress);
gboolean nb_stage_is_passed(const NbStage *self, const NbProgress *progress);
guint nb_stage_count_stars(const NbStage *self, const NbProgress *progress);

typedef struct {
    guint passed; /* all of them win the trophy */
    guint stars;
    const NbStage *marker; /* the first not passed, from the last entered on; NULL once won */
} NbLeagueStanding;

NbLeagueStanding nb_league_get_standing(guint length, const NbProgress *progress);

/* The stage that was entered last, or NULL. */
const NbStage *nb_season_find_last(const NbProgress *progress);

/* The marker of that stage's league, or else of the next that is not won. NULL when all are. */
const NbStage *nb_season_find_next(const NbProgress *progress);
