/* Who the teams are. It is kept in the class's progress, and outlasts a series. */
#pragma once

#include "core/nb-player.h"
#include "modes/nb-computer-player.h"

/* Teams count from 0. One team alone is the class, and the teacher then has a side too. */
enum { NB_MOST_TEAMS = 6, NB_TEACHER = NB_MOST_TEAMS };

typedef struct {
    const char *name; /* never freed */
    guint colour;     /* as a shirt's */
    NbLevel mascot;   /* tells it from the others whatever its name and colour */
} NbTeam;

guint nb_line_up_count(const NbProgress *progress);
void nb_line_up_set_count(NbProgress *progress, guint count);

NbTeam nb_line_up_get(const NbProgress *progress, guint team);

/* Sets the names, as they were typed, and the colours of all that are counted; or, with an error,
 * of none. A blank name is the usual one. Returns how many of the names were sound. */
guint nb_line_up_set(NbProgress *progress, const NbTeam *teams, GError **error);

gboolean nb_line_up_teacher_types(const NbProgress *progress);
void nb_line_up_set_teacher_types(NbProgress *progress, gboolean types);
