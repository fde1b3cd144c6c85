/* What the chooser opens: a constant table with a row for each way to play. */
#pragma once

#include "modes/nb-game-kind.h"

/* A board page's game is an NbGameModel. */
typedef enum {
    NB_PAGE_BOARD,
    NB_PAGE_DUEL,
    NB_PAGE_REVERSE,
    NB_PAGE_LESSON,
    NB_PAGE_SEASON,
    NB_PAGE_TEAMS,
    NB_PAGE_ROOM,
    NB_PAGE_PRACTICE
} NbPageKind;

typedef enum { NB_GROUP_ALONE, NB_GROUP_LEARNING, NB_GROUP_TOGETHER } NbModeGroup;

/* What a mode is that is no single game. It has no number and no record, and keeps what it must in
 * the progress. */
typedef struct {
    gboolean has_coach;
    /* It is no player's. The run has one, whose context has the class's progress, and neither
     * records nor results. */
    gboolean is_shared;
    GObject *(*new_activity)(const NbModeContext *context);
    void (*begin)(GObject *activity, const NbRequest *request);

    /* These may be NULL. */
    /* Of one that is played game by game. Its one game is stored, taken up again, given up and
     * asked about like any other, but it deals in begin(), and no game of it has a record. */
    const NbGameKind *game;
    NbGame *(*get_game)(GObject *activity);
    gboolean (*is_over)(GObject *activity);                      /* of one that can be a stage */
    NbRules (*find_opening_rules)(const NbModeContext *context); /* in place of the player's wish */
    NbRules (*get_rules)(GObject *activity); /* of what it shows; they change with its "moved-on" */
} NbActivityKind;

typedef struct {
    const char *name;        /* in --mode and in stored games */
    const char *title;       /* this and the next two are yet to be translated */
    const char *short_title; /* for the title's button, where the title is too long; or NULL */
    const char *blurb;
    NbModeGroup group;
    NbPageKind page;
    const NbGameKind *game; /* it has this or the next */
    const NbActivityKind *activity;
    gboolean is_minor; /* the chooser shows it smaller */
} NbMode;

const NbMode *nb_mode_default(void);

/* Both return NULL when there is no such mode. */
const NbMode *nb_mode_find(const char *name);
const NbMode *nb_mode_at(guint index);

/* Its own or its activity's; or NULL. */
const NbGameKind *nb_mode_get_kind(const NbMode *self);

/* See NbActivityKind. */
gboolean nb_mode_is_shared(const NbMode *self);

/* NULL for a game of a mode that this version lacks. */
const NbGameKind *nb_game_kind_of(const NbGameState *game);

/* Where the lessons are. Its choice is a lesson's name. */
const NbMode *nb_mode_of_lessons(void);

/* The map of the stages. */
const NbMode *nb_mode_of_season(void);

/* Its activity is an NbRoom. Entering it opens no socket. */
const NbMode *nb_mode_of_room(void);

/* Its choice is an inning to throw again: see nb-practice.h. */
const NbMode *nb_mode_of_practice(void);

/* The mode that @text invites to, with its @choice; or NULL. See read_invitation. */
const NbMode *nb_mode_find_invitation(const char *text, char **choice, GError **error);

/* A line on those of the finished @games, all of @self, that count. NULL when none does. */
char *nb_mode_dup_summary(const NbMode *self, const GPtrArray *games);

/* Whether @game belongs in summaries, streaks and bests, and may be shared as a score. */
gboolean nb_mode_counts(const NbGameState *game);

/* With its level. */
NbScore nb_mode_score(const NbGameState *game);

/* As nb_mode_counts(), for a pass over a whole career of @self. */
NbCounting nb_mode_get_counting(const NbMode *self);

/* The coach's mean attempts; 0 for a mode whose secret is not left to chance. */
double nb_mode_get_par(const NbMode *self, NbRules rules);

/* Takes @text, and adds "(practice)" to it if it @is_practice. */
char *nb_mode_note_practice(gboolean is_practice, char *text);
