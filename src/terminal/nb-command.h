/* The commands, and what they share. */
#pragma once

#include "core/nb-clue.h"
#include "modes/sheet/nb-sheet-order.h"
#include "platform/nb-options.h"
#include "solver/nb-advice.h"

enum { NB_EXIT_NOTHING_FITS = 1 };

/* A parsed command line. A command finds in it only the options that it takes. */
typedef struct {
    NbOptions options;
    char **arguments;
    gboolean porcelain;
    gboolean csv;
    char *encoding;
    char *time_limit; /* as typed; it is in @limits too */
    NbLimits limits;
    NbSheetOptions puzzles;
} NbCall;

/* Returns the exit status, or sets @error for bad input. */
typedef int NbCommandFunc(const NbCall *call, GError **error);

NbCommandFunc nb_classic_command, nb_explain_command, nb_menu_command, nb_players_command,
    nb_puzzle_command, nb_records_command, nb_review_command, nb_room_command, nb_solve_command,
    nb_strategy_command;

enum { NB_LINE_LIMIT = 4096 };

/* In bounded memory. @text has no newline and no closing NUL, and may hold any byte. */
typedef struct {
    char text[NB_LINE_LIMIT];
    gssize size;
    gboolean too_long;
} NbTypedLine;

/* From standard input. FALSE at its end, and once no answer can be written. A last line needs no
 * newline. */
gboolean nb_typed_line_read(NbTypedLine *line);

/* A GArray of the NbClue in the arguments, where "-" is standard input; or NULL. */
GArray *nb_call_read_clues(const NbCall *call, NbRules *rules, GError **error);

/* For people, before anything else: the clues as they were read. */
void nb_print_clues(NbClues clues);
void nb_print_clue(NbClues clues, guint index);

/* For people: the numbered steps of `explain`, and where they end. */
void nb_print_solution(NbRules rules, NbClues clues);

/* For people, where no number fits: says so if one would with --zero. */
void nb_suggest_zero(NbRules rules, NbClues clues);

/* "yes" or "no", as --porcelain spells it. */
const char *nb_porcelain_flag(gboolean flag);

/* Before anything is printed: notices when g_print() cannot write. */
void nb_output_watch(void);

/* Past g_print(), which would convert the text to the locale's encoding. */
void nb_output_put_bytes(const char *text);

/* A command that could go on for long stops when this is TRUE. */
gboolean nb_output_has_failed(void);

/* Returns @status, or says why output was lost and returns a failure. */
int nb_output_finish(int status);
