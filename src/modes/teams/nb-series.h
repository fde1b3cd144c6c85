/* The teams' series, in the class's progress: whose turn it is, what each throw scores, and the
 * throws that wait for their grade. Each function makes one whole change, so what is stored counts
 * every throw once. */
#pragma once

#include "core/nb-game-state.h"
#include "modes/teams/nb-line-up.h"
#include "solver/nb-review.h"

/* What a throw is called. */
typedef enum {
    NB_CALL_FOUL,
    NB_CALL_HIT,
    NB_CALL_HOME_RUN,
    NB_CALL_OPENING,
    NB_CALL_ADVISED,
    NB_CALL_PENDING,
    NB_CALL_COUNT,
} NbCall;

guint nb_call_get_points(NbCall call);

/* "home-run", as it is stored and styled. */
const char *nb_call_get_name(NbCall call);

typedef struct {
    guint team;
    NbCall call;
} NbTeamThrow;

/* Ending forgets all of it. */
void nb_series_begin(NbProgress *progress);
void nb_series_end(NbProgress *progress);
gboolean nb_series_is_on(const NbProgress *progress);

/* Those that have had a throw. */
guint nb_series_count_games(const NbProgress *progress);

guint nb_series_get_team_up(const NbProgress *progress);
guint nb_series_get_points(const NbProgress *progress, guint team);

/* The secrets that a team has found; for the teacher, those that nobody has. */
guint nb_series_get_wins(const NbProgress *progress, guint team);

/* Of the @game in hand: whether its next throw is advised, and the throw of an @inning, from 1. */
gboolean nb_series_is_advised(const NbProgress *progress, const NbGameState *game);
NbTeamThrow nb_series_get_throw(const NbProgress *progress, const NbGameState *game, guint inning);

/* Each once: for the last throw of @game, and for a game that ends with its secret not found. */
void nb_series_note_throw(NbProgress *progress, const NbGameState *game);
void nb_series_note_miss(NbProgress *progress);

/* A review of just the oldest throw that waits, with its key in @found; or NULL. Drops those that
 * cannot be read. */
NbReview *nb_series_dup_ungraded(NbProgress *progress, char **found);

/* Scores that throw. If it waits no longer, nothing happens and the call is "pending". */
NbTeamThrow nb_series_note_grade(NbProgress *progress, const char *key,
                                 const NbInningRating *rating);
