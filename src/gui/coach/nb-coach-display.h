/* What the coach shows on the board: its panel, the hints and keys that it speaks of, and its facts
 * on the grid. Each call replaces what was there. */
#pragma once

#include "gui/coach/nb-coach-panel.h"
#include "gui/widgets/nb-guess-panel.h"
#include "gui/widgets/nb-hint-list.h"
#include "reasoning/nb-tutor.h"
#include "solver/nb-facts.h"

/* The ids of the panel's buttons. */
typedef enum {
    NB_REQUEST_REASON,
    NB_REQUEST_STEP_BACK,
    NB_REQUEST_WRITE_NOTES,
    NB_REQUEST_CANDIDATES,
    NB_REQUEST_GUESS,
    NB_REQUEST_CLOSE,
} NbCoachRequest;

enum { NB_CANDIDATES_PER_PAGE = 30 };

typedef struct {
    NbHintList *hints;
    NbGuessPanel *controls;
    GCallback requested; /* (gpointer listener, NbCoachRequest request) */
    GObject *listener;
    NbFactSet certain; /* stays on the grid from one call to the next */
} NbCoachDisplay;

/* The state of a game, as far as the panel's caption and buttons depend on it. */
typedef struct {
    const NbFacts *facts;
    gboolean is_puzzle;  /* its one candidate would be the answer */
    const char *purpose; /* of the best guess; may be NULL */
} NbCoachContext;

/* All that is certain, with no reasons. */
void nb_coach_display_show_facts(NbCoachDisplay *self, const NbFacts *facts, NbFactSet certain);

/* These two are silent, since they also bring a view up to date. */
void nb_coach_display_show_reasoning(NbCoachDisplay *self, const NbTutorView *view,
                                     NbCoachContext context);
void nb_coach_display_show_purpose(NbCoachDisplay *self, NbCoachContext context);

void nb_coach_display_show_solution(NbCoachDisplay *self, const NbTutorView *view);

/* One page of @candidates, a GArray of NbCode, from @first on. */
void nb_coach_display_show_candidates(NbCoachDisplay *self, const GArray *candidates, guint first);

void nb_coach_display_clear(NbCoachDisplay *self);
