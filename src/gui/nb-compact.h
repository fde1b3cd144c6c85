/* Saves room in a small window. A narrow one loses its minimize and maximize buttons and gets the
 * style class "narrow"; a low one gets "low". */
#pragma once

#include <adwaita.h>

void nb_compact_watch(AdwHeaderBar *header, GtkWindow *window);
