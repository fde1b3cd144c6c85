/* Explanations: each a new GArray of NbStep that holds only the steps that its end depends on.
 *
 * They start from @known, of which only the facts that are certain are used, so a player's notes
 * may be passed as they are. Nor is a fact used that was itself got by way of the conclusion.
 * Where no number fits the clues, each ends in an impossible step. */
#pragma once

#include "reasoning/nb-step.h"

/* All that holds for every number that fits. Nothing, where none does. */
NbFactSet nb_evidence_find_certain(const NbEvidence *evidence);

/* All that is certain: of a puzzle, its solution. */
GArray *nb_explain_all(const NbEvidence *evidence, NbFactSet known);

/* Empty if @fact is known already, or is not certain. */
GArray *nb_explain_fact(const NbEvidence *evidence, NbFactSet known, NbFact fact);

/* The shortest way to any one of @wanted that is certain and not known. Empty if there is none. */
GArray *nb_explain_any(const NbEvidence *evidence, NbFactSet known, NbFactSet wanted);

/* The shortest way to put one more digit in, out or in its place; failing that, to a "not here".
 * Empty when all that is certain is known. */
GArray *nb_explain_next(const NbEvidence *evidence, NbFactSet known);

/* What steps of level 1 or 2 give from the clues alone no later than the first fact of @conclusion.
 * None of it rests on that conclusion. */
NbFactSet nb_evidence_find_up_to(const NbEvidence *evidence, NbFactSet conclusion);

/* Every single step of level 1 or 2 that can be taken from @known, easiest first. */
GArray *nb_explain_list_steps(const NbEvidence *evidence, NbFactSet known);
