/* Text that Tab reaches, so that a screen reader reads it; a plain GtkLabel takes no focus.
 * Write-only properties: "label", and "centered" (else it starts at the left). */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"

#define NB_TYPE_PARAGRAPH (nb_paragraph_get_type())
G_DECLARE_FINAL_TYPE(NbParagraph, nb_paragraph, NB, PARAGRAPH, NbFocusableBin)

void nb_paragraph_set_text(NbParagraph *self, const char *text);
