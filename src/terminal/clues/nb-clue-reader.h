/* Collects the clues of one game as people write them, from arguments and from files. */
#pragma once

#include "core/nb-clue.h"

enum { NB_MAX_CLUES = 1000, NB_MAX_CLUE_BYTES = 1024 * 1024 };

typedef struct NbClueReader NbClueReader;

/* With a length of 0 in @rules, the first clue decides it. */
NbClueReader *nb_clue_reader_new(NbRules rules);
void nb_clue_reader_free(NbClueReader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbClueReader, nb_clue_reader_free)

/* Errors are NB_CLUE_ERROR or NB_INPUT_ERROR, and name the clue or the line. */

/* Exactly one clue. */
gboolean nb_clue_reader_add_argument(NbClueReader *self, const char *argument, GError **error);

/* A clue a line. Lines without a digit are skipped, or obeyed if they are a header. */
gboolean nb_clue_reader_add_file(NbClueReader *self, const char *bytes, gsize size, GError **error);

/* The shortest length where nothing has decided it. */
NbRules nb_clue_reader_get_rules(const NbClueReader *self);
NbClues nb_clue_reader_get_clues(const NbClueReader *self);
