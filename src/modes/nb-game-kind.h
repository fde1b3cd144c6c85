/* A kind of game: how it is dealt, which stored games can be its own, and what it says of them.
 * A game's mode_text is written and read in its kind's file, and nowhere else. */
#pragma once

#include "core/nb-game-model.h"
#include "core/nb-progress.h"
#include "core/nb-secret-source.h"
#include "core/nb-summary.h"

/* What the game manager lends to every mode. It outlives them all. */
typedef struct {
    NbSecretSource *secrets;
    const NbTimeSource *time;
    NbRecordList *records;
    NbProgress *progress;
    GPtrArray *results; /* NbGameState: the remembered ones, of the modes that were entered */
} NbModeContext;

typedef struct NbStage NbStage;

typedef struct {
    NbRules rules;
    const char *choice;          /* the mode's own, or NULL */
    const NbGameState *previous; /* the game in hand; NULL on entering the mode */
    const char *level;           /* the name of the one last played, or NULL */
    const NbStage *stage;        /* of the season, that it is dealt for; or NULL */
} NbRequest;

/* What a player may choose for a new game. */
typedef enum {
    NB_CHOICE_NONE,
    NB_CHOICE_DAY,
    NB_CHOICE_CODE,
    NB_CHOICE_LEVEL,
    NB_CHOICE_LINE_UP
} NbChoiceKind;

/* What a finished game leads to. */
typedef struct {
    const char *text; /* translated, or NULL */
    guint length;     /* of another game that is worth playing now, or 0 */
    gboolean repeats; /* a new game would be this number again */
} NbOffer;

/* Who shares a game, and its stars so far. */
typedef struct {
    const NbProgress *player;
    guint stars;
    gboolean is_pending; /* the review may add one */
} NbSharer;

/* Something that is said about a game: a new string, or NULL when there is nothing to say. */
typedef char *(*NbWordsFunc)(const NbGameState *game, const NbModeContext *context);

typedef struct {
    const char *share_label; /* names the copying of dup_share's text; yet to be translated */
    const char *choice_label;
    NbChoiceKind choice;
    gboolean has_coach;
    gboolean has_solution; /* the coach can go through it after the game */
    gboolean has_review;
    gboolean has_luck;
    gboolean shares_stars;          /* in a challenge */
    gboolean remembers_result;      /* a finished game must be stored even with the career off */
    gboolean only_first_try_counts; /* of the games with the same dup_try_key() */
    gboolean bars_zero;
    gboolean sets_own_rules; /* its game stays when other rules are wanted */

    NbGame *(*new_game)(const NbModeContext *context);
    void (*deal)(NbGame *game, const NbModeContext *context, const NbRequest *request);
    /* Whether a stored game could have come about by these rules. */
    gboolean (*accepts)(const NbGameState *game);
    void (*restore)(NbGame *game, const NbGameState *state);

    /* The rest may be NULL. */
    gboolean (*has_expired)(const NbGameState *game, const NbModeContext *context);
    gboolean (*has_typed_secret)(const NbGameState *game); /* which is progress, before any guess */
    gboolean (*counts)(const NbGameState *game); /* practice aside; NULL: every game does */
    /* What a finished game adds to the progress; the same however often it is asked. */
    void (*note_result)(const NbGameState *game, NbProgress *progress);
    /* Names the number that @game is a try at, the same in every kind that can play it. */
    char *(*dup_try_key)(const NbGameState *game);
    char *(*dup_choice)(const NbGameState *game); /* the day, code or level that deals it */
    NbGameLevel (*find_level)(const NbGameState *game);
    NbOffer (*find_offer)(const NbGameState *game, const NbModeContext *context);
    /* Why to come and play now, translated; or NULL. */
    const char *(*find_reminder)(const NbModeContext *context);
    NbWordsFunc dup_caption;          /* stands above the hints throughout */
    NbWordsFunc dup_remark;           /* on the last guess */
    NbWordsFunc dup_give_up_question; /* NULL: the usual one */
    /* To paste into a chat; a record has no context. */
    char *(*dup_share)(const NbGameState *game, const NbModeContext *context, NbSharer sharer);
    /* Of a finished game with a rival: who won, and under it a line for each side. */
    char *(*dup_contest)(const NbGameState *game, NbSharer sharer);
    char *(*dup_detail)(const NbGameState *game); /* what its record adds */
    void (*relabel)(const NbGameState *game, NbRecordLabels *labels);
    char *(*dup_summary)(const GPtrArray *games); /* of the NbGameState items that count */
    /* The choice that @text invites to, or NULL; with an error if it tries to and fails. */
    char *(*read_invitation)(const char *text, GError **error);
} NbGameKind;
