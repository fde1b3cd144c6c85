/* What is said of the teams. A name is plain text, and any result that is not const is new. */
#pragma once

#include "modes/teams/nb-teams.h"

/* "Hit +1", for the screen; and "Hit, 1 point". */
char *nb_call_dup_tag(NbCall call);
char *nb_call_describe(NbCall call);

/* Fit for a sentence. */
const char *nb_teams_name(const NbTeams *teams, guint team);

/* How many sides the score has, and which team each is: one team has the teacher against it. */
guint nb_teams_count_sides(const NbTeams *teams);
guint nb_teams_side_at(const NbTeams *teams, guint index);

/* What decides the series: the points, or against the teacher the games won. */
guint nb_teams_get_score(const NbTeams *teams, guint team);

/* With something, and alone or not. */
gboolean nb_teams_is_leading(const NbTeams *teams, guint team);
guint nb_teams_count_leaders(const NbTeams *teams);

/* What stands after a score that is not points; or NULL. */
const char *nb_teams_get_score_unit(const NbTeams *teams);

char *nb_teams_describe_score(const NbTeams *teams);

/* Who leads; NULL while nobody has scored. */
char *nb_teams_dup_lead(const NbTeams *teams);

/* Who has decided a game that is over. */
char *nb_teams_dup_outcome(const NbTeams *teams);

/* Whether the next three are of the leaders, as after a game of several teams that have points. */
gboolean nb_teams_shows_leaders(const NbTeams *teams);

/* Who is up, leads or has decided the game; and the large and the small line on that. */
guint nb_teams_find_star(const NbTeams *teams);
char *nb_teams_dup_headline(const NbTeams *teams);
char *nb_teams_dup_byline(const NbTeams *teams);

/* Why the throw of @inning is a foul, with no word of the secret; NULL if it is none. */
char *nb_teams_explain_foul(const NbTeams *teams, guint inning);

/* The aim of the game. */
const char *nb_teams_get_premise(const NbTeams *teams);

/* How wide @text is, in halves of a Hangul syllable. Long names are set smaller. */
guint nb_teams_count_columns(const char *text);
