/* The picture under a league's stops: the grass, and the path that winds up it. Plain cairo. */
#pragma once

#include "gui/widgets/nb-ballpark.h"
#include "modes/season/nb-season.h"

/* The stages, and then the trophy. */
enum { NB_TROPHY_STOP = NB_LEAGUE_STAGES, NB_STOPS };

typedef struct {
    double x; /* of its middle */
    double y;
    double side;
} NbStopPlace;

NbStopPlace nb_league_field_place(NbSize size, guint stop);

/* With the stars of the stages that are passed, and a ring for the @selected stop. */
void nb_league_field_draw(cairo_t *cr, NbSize size, guint length, const NbProgress *progress,
                          guint selected);

/* Over the stops. */
void nb_league_field_draw_marker(cairo_t *cr, NbSize size, guint stop);
