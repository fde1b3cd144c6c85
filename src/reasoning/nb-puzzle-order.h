/* --level, --count and --seed: which puzzles someone asks for. */
#pragma once

#include "reasoning/nb-graded-puzzle.h"

typedef struct {
    NbPuzzleLevel level;
    guint count;
    guint32 seed;
} NbPuzzleOrder;

/* As they were typed; NULL where an option was not given. */
typedef struct {
    char *level;
    char *count;
    char *seed;
} NbPuzzleOptions;

void nb_puzzle_options_clear(NbPuzzleOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbPuzzleOptions, nb_puzzle_options_clear)

/* Changes in @order what @options give. The error is a G_OPTION_ERROR that names the option. */
gboolean nb_puzzle_options_read(const NbPuzzleOptions *options, guint most_puzzles,
                                NbPuzzleOrder *order, GError **error);
