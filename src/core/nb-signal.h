/* Signals of the one kind that we use. */
#pragma once

#include <glib-object.h>

/* It returns nothing, and has one @argument, or none for G_TYPE_NONE. */
static inline guint nb_signal_new(GType owner, const char *name, GType argument)
{
    return g_signal_new(name, owner, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument != G_TYPE_NONE, argument);
}
