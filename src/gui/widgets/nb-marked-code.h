/* A guess whose digits can be struck out, ringed or set on a ground. */
#pragma once

#include "reasoning/nb-fact.h"

#include <adwaita.h>

#define NB_TYPE_MARKED_CODE (nb_marked_code_get_type())
G_DECLARE_FINAL_TYPE(NbMarkedCode, nb_marked_code, NB, MARKED_CODE, AdwBin)

/* Clears the marks. */
void nb_marked_code_set_code(NbMarkedCode *self, NbCode code);

/* The player's notes: a slash for out, a ring for in, a box for here, a line below for not here. */
void nb_marked_code_show_notes(NbMarkedCode *self, const NbNotes *notes);

/* The digit that is nearest to @x, as the fact that it is in its place. */
NbFact nb_marked_code_find_digit(NbMarkedCode *self, float x);

/* For an example only: sets the digits that match @secret on a ball's or a strike's ground. */
void nb_marked_code_show_matches(NbMarkedCode *self, NbCode secret);
