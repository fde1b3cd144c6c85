/* Cuts a line into tokens. White space, commas, quotes, brackets and the like only separate them,
 * and full-width forms count as ASCII. */
#pragma once

#include "terminal/clues/nb-token.h"

/* A GArray of NbToken. @line is valid UTF-8. */
GArray *nb_scanner_scan(const char *line);
