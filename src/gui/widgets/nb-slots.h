/* Shows an entry as a slot for each place, with its caret and selection. The entry goes on doing
 * the editing and the speaking, and shows itself whenever its text does not fit.
 * Property: "count", at most NB_MAX_LENGTH. */
#pragma once

#include <adwaita.h>

#define NB_TYPE_SLOTS (nb_slots_get_type())
G_DECLARE_FINAL_TYPE(NbSlots, nb_slots, NB, SLOTS, AdwBin)

/* Takes @entry, in place of any before. */
void nb_slots_set_entry(NbSlots *self, GtkEditable *entry);

/* Whether one more character, which replaces the selection, would not fit. */
gboolean nb_slots_are_full(const NbSlots *self);
