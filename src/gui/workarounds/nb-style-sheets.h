/* For libadwaita from 1.2 until media queries can be relied on.
 * Our style sheets. libadwaita would load them itself under its own names, but from 1.9 on warns
 * of the dark and the high-contrast one, while 1.2 knows no media queries. Nor does it take a sheet
 * away again with its application. */
#pragma once

#include <adwaita.h>

/* They apply, and follow the desktop, for as long as @application lives. */
void nb_style_sheets_install(AdwApplication *application);
