/* A row of text that the keyboard can reach and a screen reader reads whole.
 * Properties: "title", "body" (below it) and "tag" (at its end, such as a key). */
#pragma once

#include <gtk/gtk.h>

#define NB_TYPE_TEXT_ROW (nb_text_row_get_type())
G_DECLARE_FINAL_TYPE(NbTextRow, nb_text_row, NB, TEXT_ROW, GtkListBoxRow)
