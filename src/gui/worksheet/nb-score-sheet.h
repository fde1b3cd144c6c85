/* A blank page on which one of a pair keeps two games. */
#pragma once

#include "core/nb-rules.h"
#include "gui/worksheet/nb-printout.h"

NbPrintout *nb_score_sheet_new(NbRules rules);
