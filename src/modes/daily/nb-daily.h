/* The daily number: one secret for each date and length, nine innings, and one try that counts.
 * Its choice is an earlier day, as YYYY-MM-DD, to be played for practice. */
#pragma once

#include "modes/nb-mode.h"

extern const NbGameKind nb_daily_kind;
