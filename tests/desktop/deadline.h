/* The one way to wait here:
 *
 *     for (Deadline deadline = deadline_new(); !is_done();) {
 *         g_assert_true(deadline_wait(&deadline));
 *     }
 */
#pragma once

#include <glib.h>

typedef struct {
    gint64 end;
} Deadline;

/* Generous: only a failing test ever uses it up. */
Deadline deadline_new(void);

/* Yields for a moment and dispatches what has come in. FALSE once the time is up. */
gboolean deadline_wait(const Deadline *deadline);
