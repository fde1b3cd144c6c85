/* The threads of one search. A thread offers what it is working on, and those with nothing to do
 * join in. No thread is started before the first offer, so a quick search pays for none. */
#pragma once

#include "solver/search/nb-search-context.h"

/* Works with the calling thread's @context until nothing is left to take. */
typedef void (*NbOfferFunc)(NbSearchContext *context, gpointer data);

typedef struct {
    NbOfferFunc func;
    gpointer data;
    guint size;    /* work on this offer leads only to smaller ones */
    guint helpers; /* the crew's to count */
} NbOffer;

/* Gives @context a crew, unless it has one thread or a limit on work, which must stop the search at
 * the same step every time. */
void nb_crew_start(NbSearchContext *context);

/* Ends the threads, and adds their work to that of @context. */
void nb_crew_end(NbSearchContext *context);

void nb_crew_offer(NbCrew *self, NbOffer *offer);

/* Returns once the last helper has left @offer, and helps with smaller ones until then. */
void nb_crew_withdraw(NbSearchContext *context, NbOffer *offer);
