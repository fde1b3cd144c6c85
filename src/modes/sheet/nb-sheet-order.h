/* --level, --count, --seed, --sheet, --part and --problem: which puzzles someone asks for. */
#pragma once

#include "modes/sheet/nb-sheet.h"

/* What of a sheet is wanted. The score sheet is blank, and of a sheet it has only the rules. */
typedef enum { NB_PART_BOTH, NB_PART_PUZZLES, NB_PART_KEY, NB_PART_SCORE } NbSheetPart;

typedef struct {
    NbSheet sheet;
    NbSheetPart part;
    guint problem; /* from 1; 0 for all */
} NbSheetOrder;

/* As they were typed; NULL where an option was not given. */
typedef struct {
    char *level;
    char *count;
    char *seed;
    char *sheet;
    char *part;
    char *problem;
} NbSheetOptions;

void nb_sheet_options_clear(NbSheetOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbSheetOptions, nb_sheet_options_clear)

typedef struct {
    NbRules rules; /* of --digits and --zero: a length of 0 where none was given */
    guint usual_count;
    guint most_count;
} NbSheetFrame;

/* With neither --seed nor --sheet the sheet is a new one. The error names the option. */
gboolean nb_sheet_options_read(const NbSheetOptions *options, NbSheetFrame frame,
                               NbSheetOrder *order, GError **error);

/* Whether they name a sheet that was made before. */
gboolean nb_sheet_options_name_one(const NbSheetOptions *options);
