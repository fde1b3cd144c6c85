/* Lays a page out like a book: one centred column of a readable width, with the second child under
 * the first; or, in a window that is wide but too low for that, two facing columns. A lone child
 * is as wide as the whole would be. A first child of the CSS class "broad" may outgrow the column.
 */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_PAGE_LAYOUT (nb_page_layout_get_type())
G_DECLARE_FINAL_TYPE(NbPageLayout, nb_page_layout, NB, PAGE_LAYOUT, GtkWidget)
