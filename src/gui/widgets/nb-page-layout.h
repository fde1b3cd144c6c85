/* A page's two panes: side by side in a wide window, and otherwise the second under the first,
 * which takes the height that is left. Side by side they are equally wide, unless the property
 * "broad" gives the first all that the second does not need, or "uneven" four sevenths. */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_PAGE_LAYOUT (nb_page_layout_get_type())
G_DECLARE_FINAL_TYPE(NbPageLayout, nb_page_layout, NB, PAGE_LAYOUT, GtkGrid)
