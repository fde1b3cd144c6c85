/* Explanations held against every number, with none of the engine's reasoning. */
#pragma once

#include "reasoning/nb-explanation.h"

/* "123=1,0 456=0,2": each guess with its strikes and balls. A GArray of NbClue. */
GArray *clues_of(const char *text);

/* "+4 -7 4@2 5!1" */
NbFactSet facts_of(const char *text);

/* What every number that fits has in common. FALSE where none fits. */
gboolean find_certain_naively(const NbEvidence *evidence, NbFactSet *certain);

/* Each step must follow from the hints that it names, @known, and the facts before it. Returns all
 * that is known at the end. */
NbFactSet assert_sound(const NbEvidence *evidence, NbFactSet known, const GArray *steps);

/* What single steps give from the hints alone, when every fact that settles one of @avoided is
 * forgotten as soon as it is found. */
NbFactSet find_without(const NbEvidence *evidence, NbFactSet avoided);

/* No step may rest on a fact of @known that single steps give only by way of what @steps conclude.
 */
void assert_no_circle(const NbEvidence *evidence, NbFactSet known, const GArray *steps);
