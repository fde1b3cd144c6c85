/* The one way to wait here:
 *
 *     for (Patience patience = patience_new(); !is_done();) {
 *         g_assert_true(patience_lasts(&patience));
 *     }
 */
#pragma once

#include <glib.h>

typedef struct {
    gint64 deadline;
} Patience;

/* Generous: only a failing test ever uses it up. */
Patience patience_new(void);

/* Yields for a moment and dispatches what has come in. FALSE once the time is up. */
gboolean patience_lasts(const Patience *patience);
