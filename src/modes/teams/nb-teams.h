/* Teams on one screen: they throw in turn at the secret of one NbGameModel, game after game. A
 * throw is judged at once, and graded off the main thread while the next team is up.
 *
 * Signals: "changed", for the line-up or the score; and after it "graded" (const NbTeamThrow *). A
 * new stage comes with the model's "started" or "finished". */
#pragma once

#include "modes/nb-mode.h"
#include "modes/nb-secret-draft.h"
#include "modes/teams/nb-series.h"

extern const NbActivityKind nb_teams_kind;

#define NB_TYPE_TEAMS (nb_teams_get_type())
G_DECLARE_FINAL_TYPE(NbTeams, nb_teams, NB, TEAMS, GObject)

/* In the first two, the model's game only holds the rules. */
typedef enum { NB_TEAMS_COUNTING, NB_TEAMS_HIDING, NB_TEAMS_THROWING, NB_TEAMS_OVER } NbTeamsStage;

NbTeamsStage nb_teams_get_stage(const NbTeams *self);
NbGameModel *nb_teams_get_model(const NbTeams *self);

/* For the getters of the line-up and the series. */
const NbProgress *nb_teams_get_progress(const NbTeams *self);

/* The first two only while the teams are counted. */
void nb_teams_set_count(NbTeams *self, guint count);
void nb_teams_begin_series(NbTeams *self);

/* Drops the score and the game in hand, so ask first. The teams are then counted anew. */
void nb_teams_end_series(NbTeams *self);

/* As nb_line_up_set(). */
guint nb_teams_set_line_up(NbTeams *self, const NbTeam *teams, GError **error);

/* It holds from the first game that has neither a throw nor the teacher's secret. */
void nb_teams_set_teacher_types(NbTeams *self, gboolean types);

/* Both only while the secret is to be hidden. */
gboolean nb_teams_hide_draft(NbTeams *self, NbSecretDraft *draft, GError **error);
void nb_teams_hide_random(NbTeams *self);

/* As in nb-series.h, of the game in hand. */
gboolean nb_teams_is_advised(const NbTeams *self);
NbTeamThrow nb_teams_get_throw(const NbTeams *self, guint inning);

gboolean nb_teams_is_grading(const NbTeams *self);
