/* The ways to play: a constant table with a row for each. Nothing else knows a mode by name. */
#pragma once

#include "core/nb-dealer.h"
#include "core/nb-game-model.h"

/* A board page's match is an NbGameModel. */
typedef enum { NB_PAGE_BOARD, NB_PAGE_DUEL, NB_PAGE_REVERSE } NbPageKind;

/* What the lobby lends to a mode. It outlives the mode's match. */
typedef struct {
    NbDealer *dealer;
    const NbTimeSource *time;
    NbRecordList *records;
    GPtrArray *results; /* NbSnapshot: the mode's finished games, if it remembers them */
    gboolean has_career;
} NbVenue;

typedef struct {
    NbRules rules;
    const char *choice;         /* the mode's own, or NULL */
    const NbSnapshot *previous; /* the game in hand; NULL on entering the mode */
} NbRequest;

/* Something that a mode says about a game: a new string, or NULL when there is nothing to say. */
typedef char *(*NbWordsFunc)(const NbSnapshot *game, const NbVenue *venue);

typedef struct {
    const char *name;  /* in --mode and in stored games */
    const char *title; /* this and the next two are yet to be translated */
    const char *blurb;
    const char *share_label; /* names the copying of dup_share's text */
    NbPageKind page;
    gboolean has_coach;
    gboolean has_review;
    gboolean has_luck;
    gboolean remembers_result; /* a finished game must be stored even with the career off */
    gboolean sets_own_rules;   /* even an untouched game is kept when other rules are wanted */

    NbMatch *(*new_match)(const NbVenue *venue);
    void (*deal)(NbMatch *match, const NbVenue *venue, const NbRequest *request);
    /* Whether a stored game could have come about by this mode's rules. */
    gboolean (*accepts)(const NbSnapshot *game);
    void (*restore)(NbMatch *match, const NbSnapshot *game);

    /* The rest may be NULL. */
    gboolean (*has_expired)(const NbSnapshot *game, const NbVenue *venue);
    gboolean (*counts)(const NbSnapshot *game);  /* toward statistics; NULL: every game does */
    NbWordsFunc dup_caption;                     /* stands above the hints throughout */
    NbWordsFunc dup_remark;                      /* on the last guess */
    NbWordsFunc dup_share;                       /* to paste into a chat */
    char *(*dup_detail)(const NbSnapshot *game); /* what its record adds */
} NbMode;

const NbMode *nb_mode_default(void);

/* Both return NULL when there is no such mode. */
const NbMode *nb_mode_find(const char *name);
const NbMode *nb_mode_at(guint index);
