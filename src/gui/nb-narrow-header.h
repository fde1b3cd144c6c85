/* A narrow window has no room for minimize and maximize as well as its title. */
#pragma once

#include <adwaita.h>

/* Drops those two buttons from @header while @window is narrow. */
void nb_narrow_header_watch(AdwHeaderBar *header, GtkWindow *window);
