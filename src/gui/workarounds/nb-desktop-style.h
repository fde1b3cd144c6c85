/* For every version of libadwaita, which learns of a dark or a high-contrast desktop only from a
 * portal or GNOME's settings, and gives up its colours altogether under GTK_THEME. It would load
 * our style sheets itself, but from 1.9 on warns of the dark and the high-contrast one, while 1.2
 * knows no media queries. And for GTK from 4.22 on, which leaves reduced motion to each sheet. */
#pragma once

#include <adwaita.h>

/* First thing in main. Of GTK_THEME, only its wish for dark or for high contrast is kept: the
 * board's colours hold their contrast on libadwaita's style sheet, and on no other. */
void nb_desktop_style_take_theme_variable(void);

/* Starts libadwaita: in an AdwApplication's startup, before chaining up. The first time, @prepare
 * is called as soon as GtkSettings may be used, before the long reading of libadwaita's sheet. */
void nb_desktop_style_start(void (*prepare)(gpointer data), gpointer data);

/* Our style sheets follow the desktop and the key "color-scheme" while @application and @settings
 * live. */
void nb_desktop_style_follow(AdwApplication *application, GSettings *settings);
