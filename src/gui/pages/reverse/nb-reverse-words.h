/* What the reverse game's page says. */
#pragma once

#include "modes/reverse/nb-reverse.h"

/* Why no number fits, and which of the answers, @doubts, are to blame. */
char *nb_reverse_dup_complaint(NbReverse *reverse, const GArray *doubts);

/* What to write beside the answer at @index, which is one of the doubts. */
char *nb_reverse_dup_flag(NbReverse *reverse, guint index);

char *nb_reverse_dup_verdict(const NbGameState *game);
