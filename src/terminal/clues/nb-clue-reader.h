/* Collects the clues of one game as people write them, from arguments and from files. */
#pragma once

#include "terminal/clues/nb-clue-list.h"

enum { NB_MAX_CLUE_BYTES = 1024 * 1024 };

typedef struct NbClueReader NbClueReader;

/* With a length of 0 in @rules, the first clue decides it. */
NbClueReader *nb_clue_reader_new(NbRules rules);
void nb_clue_reader_free(NbClueReader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbClueReader, nb_clue_reader_free)

/* Errors are NB_CLUE_ERROR or NB_INPUT_ERROR, and name the clue or the line. */

/* An argument without a guess continues the one before it, so that a clue needs no quotes. */
gboolean nb_clue_reader_add_arguments(NbClueReader *self, const char *const *arguments, guint count,
                                      GError **error);

/* The log of one game, in any common encoding. */
gboolean nb_clue_reader_add_file(NbClueReader *self, const char *bytes, gsize size, GError **error);

/* The shortest length where nothing has decided it. */
NbRules nb_clue_reader_get_rules(const NbClueReader *self);
NbClues nb_clue_reader_get_clues(const NbClueReader *self);

/* Sentences about what was assumed or skipped. */
const GPtrArray *nb_clue_reader_get_warnings(const NbClueReader *self);
