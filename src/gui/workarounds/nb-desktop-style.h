/* For every version of libadwaita, which learns of a dark desktop only from a portal or GNOME's
 * settings, and gives up its colours altogether under GTK_THEME. And for GTK from 4.22 on, which
 * leaves reduced motion to each style sheet. */
#pragma once

#include <adwaita.h>

/* First thing in main. Of GTK_THEME, only its wish for dark or for high contrast is kept: the
 * board's colours hold their contrast on libadwaita's style sheet, and on no other. */
void nb_desktop_style_take_theme_variable(void);

/* After GTK has started and before libadwaita does, which overwrites what this reads. */
void nb_desktop_style_read(void);

/* Follows the key "color-scheme" of @settings, and the desktop, for as long as @settings live. */
void nb_desktop_style_follow(GSettings *settings);
