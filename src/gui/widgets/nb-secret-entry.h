/* Where a secret is typed. The digits go into a draft; the widget holds only dots, since even a
 * masked entry gives its text to any accessibility client.
 *
 * Signal: "submitted", on Enter or the button. Write-only property: "button", its label. */
#pragma once

#include "modes/nb-secret-draft.h"

#include <gtk/gtk.h>

#define NB_TYPE_SECRET_ENTRY (nb_secret_entry_get_type())
G_DECLARE_FINAL_TYPE(NbSecretEntry, nb_secret_entry, NB, SECRET_ENTRY, GtkBox)

/* @prompt is also the accessible name. @draft must outlive the widget. */
void nb_secret_entry_ask(NbSecretEntry *self, const char *prompt, NbSecretDraft *draft);

/* How many slots there are; at first, as many as the longest secret needs. */
void nb_secret_entry_set_length(NbSecretEntry *self, guint length);

/* Shows and speaks @message. */
void nb_secret_entry_refuse(NbSecretEntry *self, const char *message);

void nb_secret_entry_type(NbSecretEntry *self, guint digit);
void nb_secret_entry_erase(NbSecretEntry *self);
