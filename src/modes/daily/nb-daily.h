/* The daily number: one secret for each date and length, nine innings, and one try that counts.
 * Its choice is an earlier day, as YYYY-MM-DD, to be played for practice. */
#pragma once

#include "modes/nb-mode.h"

extern const NbMode nb_daily_mode;

/* Whether today's number is yet to be played, at any length. @context is this mode's. */
gboolean nb_daily_is_waiting(const NbModeContext *context);
