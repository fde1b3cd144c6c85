/* A game as plain data. This one shape serves every mode, finished or not, so that a new mode
 * needs no new stored format. */
#pragma once

#include "core/nb-clue.h"
#include "core/nb-notes.h"

#include <glib-object.h>

/* As the first side sees it. */
typedef enum {
    NB_OUTCOME_UNFINISHED,
    NB_OUTCOME_WON,
    NB_OUTCOME_GAVE_UP,
    NB_OUTCOME_LOST,
    NB_OUTCOME_DRAWN,
} NbOutcome;

#define NB_TYPE_OUTCOME (nb_outcome_get_type())
GType nb_outcome_get_type(void);

/* One guesser's hunt for one secret. */
typedef struct {
    NbCode secret; /* the one this side is after; unknown when a person keeps it in their head */
    GArray *given; /* NbClue: known before the first guess */
    GArray *turns; /* NbClue */
    NbNotes notes;
    guint advice_used;
} NbSide;

typedef struct {
    char *id; /* a UUID, the same from the first guess to the record */
    char *mode;
    char *mode_text; /* only the mode reads it; never NULL */
    NbRules rules;
    NbOutcome outcome;
    GDateTime *date; /* when it ended; until then, when it began */
    GTimeSpan elapsed;
    GPtrArray *sides;     /* NbSide; the player's comes first */
    gboolean is_practice; /* a replay, which counts for nothing */
    gboolean is_untimed;  /* its board was in view while its clock stood */
    gboolean is_erased;   /* from the career, and remembered only to stop a second try */
} NbGameState;

/* An unfinished game with a fresh id and no sides yet. A NULL text is stored as empty. */
NbGameState *nb_game_state_new(const char *mode, const char *mode_text, NbRules rules,
                               GDateTime *date);
NbGameState *nb_game_state_copy(const NbGameState *self);
void nb_game_state_free(NbGameState *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbGameState, nb_game_state_free)

/* Appends an empty side, or a copy of @side. The snapshot owns what is returned. */
NbSide *nb_game_state_add_side(NbGameState *self, NbCode secret);
NbSide *nb_game_state_add_side_copy(NbGameState *self, const NbSide *side);
NbSide *nb_game_state_get_side(const NbGameState *self, guint index);

void nb_game_state_finish(NbGameState *self, NbOutcome outcome, GDateTime *date);

/* The first side's. */
guint nb_game_state_count_attempts(const NbGameState *self);
gboolean nb_game_state_is_coached(const NbGameState *self);

/* Whether any side has a given clue or a turn. */
gboolean nb_game_state_has_clues(const NbGameState *self);

/* Unfinished, and holding some work of the player's: a guess, notes or advice on given clues, or
 * a secret hidden from an opponent. Only a game without progress may be replaced unasked. */
gboolean nb_game_state_has_progress(const NbGameState *self);

/* Unfinished, and no different from a game dealt afresh: not worth keeping. */
gboolean nb_game_state_is_blank(const NbGameState *self);

/* The given clues, then the turns, as a new GArray of NbClue. */
GArray *nb_side_list_clues(const NbSide *side);

gboolean nb_side_has_won(const NbSide *side);
