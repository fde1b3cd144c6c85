/* The ways to play: a constant table with a row for each. Nothing else knows a mode by name. */
#pragma once

#include "core/nb-game-model.h"
#include "core/nb-secret-source.h"

/* A board page's match is an NbGameModel. */
typedef enum { NB_PAGE_BOARD, NB_PAGE_DUEL, NB_PAGE_REVERSE } NbPageKind;

/* What a player may choose, in a dialog, for a new game. A day is only offered with a career. */
typedef enum { NB_CHOICE_NONE, NB_CHOICE_DAY, NB_CHOICE_CODE } NbChoiceKind;

/* What the lobby lends to a mode. It outlives the mode's match. */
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
} NbRequest;

/* Something that a mode says about a game: a new string, or NULL when there is nothing to say. */
typedef char *(*NbWordsFunc)(const NbGameState *game, const NbModeContext *context);

typedef struct {
    const char *name;  /* in --mode and in stored games */
    const char *title; /* this and the next four are yet to be translated */
    const char *blurb;
    const char *share_label; /* names the copying of dup_share's text */
    const char *choice_label;
    const char *give_up_question; /* NULL: the usual one */
    NbPageKind page;
    NbChoiceKind choice;
    gboolean has_coach;
    gboolean has_review;
    gboolean has_luck;
    gboolean remembers_result; /* a finished game must be stored even with the career off */
    gboolean bars_zero;
    gboolean sets_own_rules; /* even an untouched game is kept when other rules are wanted */

    NbMatch *(*new_match)(const NbModeContext *context);
    void (*deal)(NbMatch *match, const NbModeContext *context, const NbRequest *request);
    /* Whether a stored game could have come about by this mode's rules. */
    gboolean (*accepts)(const NbGameState *game);
    void (*restore)(NbMatch *match, const NbGameState *game);

    /* The rest may be NULL. */
    gboolean (*has_expired)(const NbGameState *game, const NbModeContext *context);
    gboolean (*counts)(const NbGameState *game); /* toward statistics; NULL: every game does */
    NbWordsFunc dup_caption;                     /* stands above the hints throughout */
    NbWordsFunc dup_remark;                      /* on the last guess */
    NbWordsFunc dup_share;                       /* to paste into a chat; a record has no context */
    char *(*dup_detail)(const NbGameState *game); /* what its record adds */
    char *(*dup_outcome)(
        const NbGameState *game); /* its record's tag; a NULL field: the usual one */
    char *(*dup_summary)(const GPtrArray *games); /* of NbSnapshots that count */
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
