/* What the clue reader made of a text. */
#pragma once

#include "terminal/clues/nb-clue-reader.h"

/* @expected is like "123=1,0 456=0,2". */
void assert_clues(const NbClueReader *reader, const char *expected);

void assert_file_refused(const char *bytes, gsize size, const char *words);
