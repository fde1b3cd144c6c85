/* A position in its canonical form, with the best that is known for it so far. */
#pragma once

#include "core/nb-clue.h"
#include "solver/book/nb-book.h"
#include "solver/nb-mapping.h"
#include "solver/search/nb-search.h"

typedef struct {
    NbMapping form;
    GArray *members; /* NbIndex */
    NbChoice best;
    gboolean proven;
} NbPosition;

/* Starts with the entry of @book, which may be NULL, or else with a strategy made in passing. */
NbPosition nb_position_open(const NbSearchContext *context, NbRules rules, NbClues clues,
                            NbBook *book);

void nb_position_clear(NbPosition *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbPosition, nb_position_clear)

/* Searches at @width, and takes what it finds unless that is worse. */
void nb_position_improve(NbPosition *self, NbSearchContext *context, NbWidth width);

/* In the form of the clues that it was opened with. */
NbAdvice nb_position_advise(const NbPosition *self, const NbSpace *space);
