#include "modes/teams/nb-line-up.h"

#include <glib/gi18n.h>

#define COUNT "teams/", "count"
#define TYPED "teams/", "typed"
#define NAME(progress, team) "teams/name/", find_name_key(progress, team)
#define COLOUR(team) "teams/colour/", keys[team]

enum { USUAL_COUNT = 4 };

static const char *const keys[] = {"1", "2", "3", "4", "5", "6", "teacher"};

static const struct {
    const char *colour;
    NbLevel mascot;
} kits[] = {
    {"red", NB_LEVEL_ROOKIE},
    {"blue", NB_LEVEL_FOX},
    {"green", NB_LEVEL_PIG},
    {"orange", NB_LEVEL_FROG},
    {"purple", NB_LEVEL_PANDA},
    {"teal", NB_LEVEL_CHICK},
    [NB_TEACHER] = {"black", NB_LEVEL_ACE},
};

guint nb_line_up_count(const NbProgress *progress)
{
    const guint count = nb_progress_get_number(progress, COUNT);

    if (count < 1 || count > NB_MOST_TEAMS) {
        return USUAL_COUNT;
    }
    return count;
}

void nb_line_up_set_count(NbProgress *progress, guint count)
{
    nb_progress_set_number(progress, COUNT, count);
}

/* The class as one team is not the first of several. */
static const char *find_name_key(const NbProgress *progress, guint team)
{
    if (team == 0 && nb_line_up_count(progress) == 1) {
        return "class";
    }
    return keys[team];
}

static const char *get_usual_name(const NbProgress *progress, guint team)
{
    g_autofree char *numbered = g_strdup_printf(_("Team %u"), team + 1);

    if (team == NB_TEACHER) {
        return _("Teacher");
    }
    if (nb_line_up_count(progress) == 1) {
        return _("Our Class");
    }
    return g_intern_string(numbered);
}

static guint find_colour(const char *name)
{
    guint colour = 0;

    while (colour < NB_COLOUR_COUNT && g_strcmp0(nb_colour_get_name(colour), name) != 0) {
        colour++;
    }
    return colour;
}

NbTeam nb_line_up_get(const NbProgress *progress, guint team)
{
    NbTeam found = {g_intern_string(nb_progress_get(progress, NAME(progress, team))),
                    find_colour(nb_progress_get(progress, COLOUR(team))), kits[team].mascot};

    if (found.name == NULL) {
        found.name = get_usual_name(progress, team);
    }
    if (found.colour == NB_COLOUR_COUNT) {
        found.colour = find_colour(kits[team].colour);
    }
    return found;
}

/* The result is never freed. */
static const char *read_name(const char *typed, const char *usual, GError **error)
{
    g_autoptr(GError) refusal = NULL;
    g_autofree char *name = nb_name_read(typed, &refusal);

    if (g_error_matches(refusal, NB_NAME_ERROR, NB_NAME_ERROR_EMPTY)) {
        return usual;
    }
    if (name == NULL) {
        g_propagate_error(error, g_steal_pointer(&refusal));
    }
    return g_intern_string(name);
}

static gboolean differs_from_earlier(const char *const *names, guint team, GError **error)
{
    for (guint earlier = 0; earlier < team; earlier++) {
        if (nb_name_equal(names[earlier], names[team])) {
            g_set_error_literal(error, NB_NAME_ERROR, NB_NAME_ERROR_TAKEN,
                                _("Another team has that name."));
            return FALSE;
        }
    }
    return TRUE;
}

/* The usual name is not stored, so that it follows the language. */
static void store_team(NbProgress *progress, guint team, const char *name, guint colour)
{
    if (g_str_equal(name, get_usual_name(progress, team))) {
        name = NULL;
    }
    nb_progress_set(progress, NAME(progress, team), name);
    nb_progress_set(progress, COLOUR(team), nb_colour_get_name(colour));
}

guint nb_line_up_set(NbProgress *progress, const NbTeam *teams, GError **error)
{
    const guint count = nb_line_up_count(progress);
    const char *names[NB_MOST_TEAMS] = {NULL};

    for (guint team = 0; team < count; team++) {
        names[team] = read_name(teams[team].name, get_usual_name(progress, team), error);
        if (names[team] == NULL || !differs_from_earlier(names, team, error)) {
            return team;
        }
    }
    for (guint team = 0; team < count; team++) {
        store_team(progress, team, names[team], teams[team].colour);
    }
    return count;
}

gboolean nb_line_up_teacher_types(const NbProgress *progress)
{
    return nb_progress_get_number(progress, TYPED) != 0;
}

void nb_line_up_set_teacher_types(NbProgress *progress, gboolean types)
{
    nb_progress_set_number(progress, TYPED, types != FALSE);
}
