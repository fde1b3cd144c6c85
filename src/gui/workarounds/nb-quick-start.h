/* For every version of GTK that has its theme in the resource that this names; on others it only
 * starts libadwaita. It does so without the work that libadwaita would throw away. */
#pragma once

#include <adwaita.h>

/* In an AdwApplication's startup, before chaining up. */
void nb_quick_start(void);
