/* A4 pages of a sheet's puzzles, and pages with their worked solutions. */
#pragma once

#include "gui/worksheet/nb-printout.h"
#include "modes/sheet/nb-sheet-order.h"

/* It is laid out a puzzle at a time: see nb_printout_lay_out_more(). */
NbPrintout *nb_worksheet_new(NbSheet sheet, NbSheetPart part);
