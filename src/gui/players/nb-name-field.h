/* The one kind of field that takes Hangul, or whatever else an input method writes.
 * Property "typed": its text with the syllable that is still being composed. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_NAME_FIELD (nb_name_field_get_type())
G_DECLARE_FINAL_TYPE(NbNameField, nb_name_field, NB, NAME_FIELD, GtkEntry)

/* Ends that syllable, and returns the whole text. */
const char *nb_name_field_finish(NbNameField *self);
