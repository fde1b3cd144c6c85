/* The ways to play: a constant table with a row for each. Nothing else knows a mode by name. */
#pragma once

#include "core/nb-game-model.h"
#include "core/nb-secret-source.h"
#include "core/nb-summary.h"

/* A board page's game is an NbGameModel. */
typedef enum { NB_PAGE_BOARD, NB_PAGE_DUEL, NB_PAGE_REVERSE, NB_PAGE_LESSON } NbPageKind;

/* What a player may choose for a new game. A day is only offered with a career. */
typedef enum { NB_CHOICE_NONE, NB_CHOICE_DAY, NB_CHOICE_CODE, NB_CHOICE_LEVEL } NbChoiceKind;

/* What the game manager lends to a mode. It outlives the mode's game. */
typedef struct {
    NbSecretSource *secrets;
    const NbTimeSource *time;
    NbRecordList *records;
    GPtrArray *results; /* NbGameState: the mode's finished games, if it remembers them */
    gboolean has_career;
} NbModeContext;

typedef struct {
    NbRules rules;
    const char *choice;          /* the mode's own, or NULL */
    const NbGameState *previous; /* the game in hand; NULL on entering the mode */
    const char *level;           /* the name of the one last played, or NULL */
} NbRequest;

/* What a finished game leads to. */
typedef struct {
    const char *text; /* translated, or NULL */
    guint length;     /* of another game that is worth playing now, or 0 */
} NbOffer;

/* Something that a mode says about a game: a new string, or NULL when there is nothing to say. */
typedef char *(*NbWordsFunc)(const NbGameState *game, const NbModeContext *context);

typedef struct {
    const char *name;        /* in --mode and in stored games */
    const char *title;       /* this and the next four are yet to be translated */
    const char *short_title; /* for the title's button, where the title is too long; or NULL */
    const char *blurb;
    const char *share_label; /* names the copying of dup_share's text */
    const char *choice_label;

    NbPageKind page;
    NbChoiceKind choice;
    gboolean has_coach;
    gboolean has_solution; /* the coach can go through it after the game */
    gboolean has_review;
    gboolean has_luck;
    gboolean remembers_result;      /* a finished game must be stored even with the career off */
    gboolean only_first_try_counts; /* of the games with the same dup_try_key() */
    gboolean bars_zero;
    gboolean is_no_game;     /* it has no number, no record and nothing to store */
    gboolean sets_own_rules; /* its game stays when other rules are wanted */

    NbGame *(*new_game)(const NbModeContext *context);
    void (*deal)(NbGame *game, const NbModeContext *context, const NbRequest *request);
    /* Whether a stored game could have come about by this mode's rules. */
    gboolean (*accepts)(const NbGameState *game);
    void (*restore)(NbGame *game, const NbGameState *state);

    /* The rest may be NULL. */
    gboolean (*has_expired)(const NbGameState *game, const NbModeContext *context);
    gboolean (*counts)(const NbGameState *game); /* practice aside; NULL: every game does */
    /* Names the challenge that @game is a try at, the same in every mode that can play it. */
    char *(*dup_try_key)(const NbGameState *game);
    NbGameLevel (*find_level)(const NbGameState *game);
    NbOffer (*find_offer)(const NbGameState *game, const NbModeContext *context);
    NbWordsFunc dup_caption;          /* stands above the hints throughout */
    NbWordsFunc dup_remark;           /* on the last guess */
    NbWordsFunc dup_share;            /* to paste into a chat; a record has no context */
    NbWordsFunc dup_give_up_question; /* NULL: the usual one */
    char *(*dup_detail)(const NbGameState *game); /* what its record adds */
    void (*relabel)(const NbGameState *game, NbRecordLabels *labels);
    char *(*dup_summary)(const GPtrArray *games); /* of the NbGameState items that count */
    /* The choice that @text invites to, or NULL; with an error if it tries to and fails. */
    char *(*read_invitation)(const char *text, GError **error);
} NbMode;

const NbMode *nb_mode_default(void);

/* Both return NULL when there is no such mode. */
const NbMode *nb_mode_find(const char *name);
const NbMode *nb_mode_at(guint index);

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

/* Takes @text, and adds "(practice)" to it if @game is. */
char *nb_mode_note_practice(const NbGameState *game, char *text);
