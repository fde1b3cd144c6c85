/* Text that Tab reaches, so that a screen reader reads it; a plain GtkLabel takes no focus.
 * Properties: "label", and "centered" (else it starts at the left). */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"

#define NB_TYPE_PARAGRAPH (nb_paragraph_get_type())
G_DECLARE_FINAL_TYPE(NbParagraph, nb_paragraph, NB, PARAGRAPH, NbFocusableBin)
