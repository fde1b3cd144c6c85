/* For GTK after 4.8: 4.18 gives a screen reader no name for the items of a menu. On every version
 * a page of a menu lacks one. */
#pragma once

#include <gtk/gtk.h>

/* Names each item within @widget by its text: a handler for a popover menu's "map". */
void nb_menu_name_items(GtkWidget *widget);
