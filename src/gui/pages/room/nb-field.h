/* The diamond, with each guest as a runner. No two overlap, and those who are home sit in the
 * dugout. Before the last few are left alone, all go there. It shows no digit of any game. */
#pragma once

#include "gui/pages/room/nb-crowd.h"
#include "modes/room/nb-round.h"

#define NB_TYPE_FIELD (nb_field_get_type())
G_DECLARE_FINAL_TYPE(NbField, nb_field, NB, FIELD, NbCrowd)

void nb_field_show(NbField *self, const NbRound *round);

/* Where the guest with @number was last drawn. */
graphene_rect_t nb_field_find_runner(const NbField *self, guint number);
