/* For every version of GTK that has its theme in the resource named below; on others it only starts
 * them. Starts GTK and libadwaita without the work that they would throw away. */
#pragma once

#include <adwaita.h>

/* For an AdwApplication's startup, in place of chaining up to @parent_startup. */
void nb_quick_start(GApplication *application, void (*parent_startup)(GApplication *application));
