/* For every version of GTK. Up and Down read through a dialog, from one paragraph or list to the
 * next. */
#pragma once

#include <adwaita.h>

void nb_reading_keys_install(AdwWindow *dialog);
