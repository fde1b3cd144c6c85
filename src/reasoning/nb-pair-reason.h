/* The reasons of the techniques that use two hints. */
#pragma once

#include "reasoning/nb-reason-draft.h"

void nb_pair_reason_compare(const NbReasonDraft *self);
void nb_pair_reason_compare_strikes(const NbReasonDraft *self);
void nb_pair_reason_add_up(const NbReasonDraft *self);
