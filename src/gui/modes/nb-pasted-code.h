/* A challenge's code starts its game from any digit entry, typed or pasted. */
#pragma once

#include "gui/widgets/nb-digit-entry.h"

/* Follows a sound code as soon as it is pasted into @entry, or submitted; refuses a mistyped one.
 * Handlers of "submitted" that are connected after the default one hear of neither. */
void nb_pasted_code_watch(NbDigitEntry *entry);
