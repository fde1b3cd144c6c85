/* For libadwaita from 1.2 until media queries can be relied on.
 * The style sheets for the dark and the high-contrast style. libadwaita would load them itself
 * under its own names, but from 1.9 on warns of those, while 1.2 knows no media queries. */
#pragma once

#include <adwaita.h>

/* They follow the desktop for as long as @application lives. */
void nb_style_variants_install(AdwApplication *application);
