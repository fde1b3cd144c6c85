/* The window's own option, --mode. */
#pragma once

#include "modes/nb-mode.h"
#include "platform/nb-options.h"

/* Adds the entry to @context. The result is its help text, to be kept as long as @context. */
char *nb_mode_option_add(GOptionContext *context, NbOptions *options);
gboolean nb_mode_option_check(const NbOptions *options, GError **error);

/* The mode that was asked for, or else the default. */
const NbMode *nb_mode_option_get(const NbOptions *options);
