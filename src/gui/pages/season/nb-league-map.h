/* A league's stops on their field, each a button. It is one stop for Tab, and the arrows move along
 * the path. The focus or a click selects; pressing the selected stop chooses it.
 *
 * Property: "selected", a stop. Signal: "chosen". */
#pragma once

#include "gui/pages/season/nb-league-field.h"

#include <gtk/gtk.h>

#define NB_TYPE_LEAGUE_MAP (nb_league_map_get_type())
G_DECLARE_FINAL_TYPE(NbLeagueMap, nb_league_map, NB, LEAGUE_MAP, GtkWidget)

/* Call it again when the @progress has changed. */
void nb_league_map_show(NbLeagueMap *self, guint length, NbProgress *progress);

/* A button, which holds an NbEmblem and is yet to be named. */
GtkWidget *nb_league_map_get_stop(const NbLeagueMap *self, guint stop);
