/* A digit entry in which a secret is typed. The digits go into a draft; the widget holds only dots,
 * since even a masked entry gives its text to any accessibility client. */
#pragma once

#include "gui/widgets/nb-digit-entry.h"
#include "modes/nb-secret-draft.h"

/* Once, before the first question. Empties @draft, which must outlive @entry. */
void nb_secret_entry_install(NbDigitEntry *entry, NbSecretDraft *draft);

/* For a draft that was taken and refused. */
void nb_secret_entry_refuse(NbDigitEntry *entry, const char *message);
