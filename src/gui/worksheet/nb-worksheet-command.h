/* --worksheet: a worksheet from the command line, with no display. */
#pragma once

#include "modes/sheet/nb-sheet-order.h"
#include "platform/nb-options.h"

typedef struct {
    char *path; /* NULL: no worksheet is asked for */
    NbSheetOptions typed;
    NbSheetOrder order;
} NbWorksheetCommand;

void nb_worksheet_command_clear(NbWorksheetCommand *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NbWorksheetCommand, nb_worksheet_command_clear)

void nb_worksheet_command_add_options(NbWorksheetCommand *self, GOptionContext *context);

/* After parsing. Also refuses its options without --worksheet, and a game's options with it. */
gboolean nb_worksheet_command_check(NbWorksheetCommand *self, const NbOptions *options,
                                    GError **error);

/* Returns the exit status. */
int nb_worksheet_command_run(const NbWorksheetCommand *self);
