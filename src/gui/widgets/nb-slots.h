/* Shows an entry as a slot for each place, with its caret and selection. The entry goes on doing
 * the editing and the speaking, and shows itself whenever its text does not fit.
 * Write-only property: "entry", a GtkEditable. */
#pragma once

#include <adwaita.h>

#define NB_TYPE_SLOTS (nb_slots_get_type())
G_DECLARE_FINAL_TYPE(NbSlots, nb_slots, NB, SLOTS, AdwBin)

/* At most NB_MAX_LENGTH, which is also how many it starts with. */
void nb_slots_set_count(NbSlots *self, guint count);
