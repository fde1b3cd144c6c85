/* Which puzzles a worksheet has, and the name that it prints to say so: a code such as
 * 7KQ2M-X4HBD, or a plain number. Paper lasts, so a name must give the same puzzles in every
 * release; docs/reasoning.md has the format. */
#pragma once

#include "modes/nb-base32.h"
#include "reasoning/nb-graded-puzzle.h"

enum { NB_SHEET_USUAL_PUZZLES = 4, NB_SHEET_MOST_PUZZLES = 100 };

#define NB_SHEET_ERROR (nb_sheet_error_quark())
GQuark nb_sheet_error_quark(void);

typedef enum {
    NB_SHEET_ERROR_EMPTY,
    NB_SHEET_ERROR_SYMBOL,
    NB_SHEET_ERROR_LENGTH,
    NB_SHEET_ERROR_MISTYPED,
    NB_SHEET_ERROR_CHALLENGE,
    NB_SHEET_ERROR_TOO_NEW,
    NB_SHEET_ERROR_MIXED_NUMBER,
    NB_SHEET_ERROR_NO_SUCH_PUZZLE,
} NbSheetError;

/* A puzzle's levels, and all three rising down the page. */
typedef enum {
    NB_SHEET_EASY = NB_PUZZLE_EASY,
    NB_SHEET_NORMAL = NB_PUZZLE_NORMAL,
    NB_SHEET_HARD = NB_PUZZLE_HARD,
    NB_SHEET_MIXED,
} NbSheetLevel;

typedef struct {
    NbRules rules;
    NbSheetLevel level;
    guint count;
    guint32 seed;
    gboolean is_numbered; /* its name is only the seed, which says nothing of the rest */
} NbSheet;

/* A sheet with a code, and with the rules, level and count of @wish. Its seed follows from those
 * and from the wish's seed. One of more than NB_SHEET_MOST_PUZZLES has no name. */
NbSheet nb_sheet_make(NbSheet wish);

NbBase32Text nb_sheet_get_name(NbSheet sheet);

/* Reads a name as it was typed. A code sets all of @sheet, and a plain number only its seed. */
gboolean nb_sheet_read(const char *text, NbSheet *sheet, GError **error);

/* "Worksheet code 7KQ2M-X4HBD", or "Worksheet no. 7". */
char *nb_sheet_dup_label(NbSheet sheet);

/* "3 digits · Level: Easy" */
char *nb_sheet_describe(NbSheet sheet);

/* Puzzles count from 1. A plain number does not tell how many were printed. */
gboolean nb_sheet_check_number(NbSheet sheet, guint number, GError **error);
NbPuzzleLevel nb_sheet_get_level(NbSheet sheet, guint number);

/* A sheet's puzzles, made one at a time. */
typedef struct {
    NbSheet sheet;
    guint first;     /* those before it may lack their clues */
    GArray *puzzles; /* NbGradedPuzzle */
    GRand *rand;
} NbSheetDraft;

NbSheetDraft *nb_sheet_draft_new(NbSheet sheet, guint first);
void nb_sheet_draft_free(NbSheetDraft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NbSheetDraft, nb_sheet_draft_free)

/* Makes the puzzles up to @number that it lacks. The result is good until the next is made. */
const NbGradedPuzzle *nb_sheet_draft_reach(NbSheetDraft *self, guint number);
