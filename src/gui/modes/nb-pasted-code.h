/* A challenge's code starts its game from any digit entry, typed or pasted. */
#pragma once

#include "gui/widgets/nb-digit-entry.h"

/* Whether @text is meant as an invitation. If so, it is followed, or refused beside @entry. */
gboolean nb_pasted_code_take(NbDigitEntry *entry, const char *text);

/* Follows a sound invitation as soon as it is pasted into @entry. */
void nb_pasted_code_watch(NbDigitEntry *entry);
