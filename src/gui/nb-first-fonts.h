/* Finding and opening the first screen's fonts is a quarter of the launch, so another thread does
 * it while the style sheets are read and the window is built. */
#pragma once

#include <gio/gio.h>

/* Once GTK's settings name the font. Ours give the window's size, and so the font's. */
GThread *nb_first_fonts_begin(GSettings *settings);

/* Before the first layout: waits for @loader, and has every widget use what it has loaded. */
void nb_first_fonts_finish(GThread *loader);
