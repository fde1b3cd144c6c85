/* The first step of advice: how many numbers fit, and which digits are certain. One Tab stop, whose
 * name also says which digit can still stand in which place. */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"
#include "solver/nb-facts.h"

#define NB_TYPE_FACTS_CARD (nb_facts_card_get_type())
G_DECLARE_FINAL_TYPE(NbFactsCard, nb_facts_card, NB, FACTS_CARD, NbFocusableBin)

/* Speaks the count and the certain digits. The grid is too long to hear unasked. */
void nb_facts_card_show(NbFactsCard *self, const NbFacts *facts);

/* Leaves nothing behind for a screen reader to find. */
void nb_facts_card_hide(NbFactsCard *self);
