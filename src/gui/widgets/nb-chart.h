/* A small chart under a caption. The keyboard reaches it, and a screen reader gets it in words. */
#pragma once

#include "gui/a11y/nb-focusable-bin.h"
#include "gui/widgets/nb-plot.h"

typedef struct {
    const char *caption;
    const char *words;  /* all that the picture shows */
    const char *legend; /* may be NULL */
} NbChartText;

#define NB_TYPE_CHART (nb_chart_get_type())
G_DECLARE_FINAL_TYPE(NbChart, nb_chart, NB, CHART, NbFocusableBin)

/* Takes the points of @plot. With none, it shows only its texts. */
void nb_chart_show(NbChart *self, NbPlot plot, NbChartText text);
