/* The clues read so far, and what the next one is read by. */
#pragma once

#include "core/nb-clue.h"
#include "terminal/clues/nb-guess-reader.h"
#include "terminal/clues/nb-result-reader.h"

enum { NB_MAX_CLUES = 1000 };

typedef struct {
    GArray *clues;
    GPtrArray *warnings;
    NbGuessReader guesses;
    NbColumns columns;
} NbClueList;

/* Numbering and the order of counts hold for one file or one argument. */
void nb_clue_list_begin_source(NbClueList *self);

gboolean nb_clue_list_cut(const NbClueList *self, NbTokens tokens, NbClueLine *line,
                          GError **error);

gboolean nb_clue_list_add_answer(NbClueList *self, NbCode guess, NbTokens answer, GError **error);

/* Every clue on @line, which has a guess. */
gboolean nb_clue_list_add_line(NbClueList *self, NbClueLine line, NbLead lead, GError **error);

/* Says what is wrong with a @line that has no guess. */
gboolean nb_clue_list_refuse_line(const NbClueLine *line, GError **error);

/* After a source that had to tell the length itself: could its numbers be read in two ways? */
gboolean nb_clue_list_check_numbering(NbClueList *self, GError **error);
