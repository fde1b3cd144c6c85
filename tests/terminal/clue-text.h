/* The clue reader's outcome as text: "123=1,0 456=0,2", or "refused: " and the message. */
#pragma once

#include "terminal/clues/nb-clue-reader.h"

#define REFUSED "refused: "

char *format_clues(NbClues clues);
char *read_input(NbClueInput input, NbRules rules);
char *read_log(const char *text, NbRules rules);
