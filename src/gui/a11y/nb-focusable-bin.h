/* For libadwaita after 1.2, and for GTK after 4.8; before that it is a focusable AdwBin.
 * A bin that is itself a stop for Tab, so that a screen reader reads its name. A focusable AdwBin
 * is one too on libadwaita 1.2, but on 1.7 offers the focus only to its child. */
#pragma once

#include <adwaita.h>

#define NB_TYPE_FOCUSABLE_BIN (nb_focusable_bin_get_type())
G_DECLARE_DERIVABLE_TYPE(NbFocusableBin, nb_focusable_bin, NB, FOCUSABLE_BIN, AdwBin)

struct _NbFocusableBinClass {
    AdwBinClass parent_class;
};
