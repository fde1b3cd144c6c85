#include "gui/pages/teams/nb-line-up-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-question.h"
#include "gui/pages/teams/nb-team-card.h"
#include "gui/pages/teams/nb-teams-words.h"
#include "gui/players/nb-name-field.h"
#include "gui/players/nb-shirt.h"
#include "gui/widgets/nb-emblem.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

typedef struct {
    NbTeam team;
    GtkWidget *mascot;
    GtkWidget *name;
    GtkWidget *colour;
} Row;

struct _NbLineUpDialog {
    NbDialog parent_instance;
    GtkGrid *grid;
    GtkLabel *refusal;
    GtkCheckButton *typed;
    GtkWidget *new_series;
    NbTeams *teams;
    guint count;
    Row rows[NB_MOST_TEAMS];
};

NB_DEFINE_WIDGET(NbLineUpDialog, nb_line_up_dialog, NB_TYPE_DIALOG)

static NbTeam read_row(const Row *row)
{
    NbTeam team = row->team;

    team.name = nb_name_field_finish(NB_NAME_FIELD(row->name));
    return team;
}

static gboolean store_all(NbLineUpDialog *self, guint *sound, GError **error)
{
    NbTeam teams[NB_MOST_TEAMS] = {0};

    for (guint i = 0; i < self->count; i++) {
        teams[i] = read_row(&self->rows[i]);
    }
    *sound = nb_teams_set_line_up(self->teams, teams, error);
    return *sound == self->count;
}

/* With every colour, and the other names as they are stored. */
static void store_name_if_sound(NbLineUpDialog *self, guint team)
{
    NbTeam teams[NB_MOST_TEAMS] = {0};

    for (guint i = 0; i < self->count; i++) {
        teams[i] = nb_line_up_get(nb_teams_get_progress(self->teams), i);
        teams[i].colour = self->rows[i].team.colour;
    }
    teams[team] = read_row(&self->rows[team]);
    nb_teams_set_line_up(self->teams, teams, NULL);
}

static void store_tick(NbLineUpDialog *self)
{
    nb_teams_set_teacher_types(self->teams, gtk_check_button_get_active(self->typed));
}

/* However it is closed, only a name that would be refused is dropped. */
static gboolean closing_cb(NbLineUpDialog *self)
{
    const gboolean is_stored = store_all(self, &(guint){0}, NULL);

    for (guint team = 0; team < self->count && !is_stored; team++) {
        store_name_if_sound(self, team);
    }
    store_tick(self);
    return GDK_EVENT_PROPAGATE;
}

/* After a refusal what was typed stays, to be mended. */
static gboolean save(NbLineUpDialog *self)
{
    g_autoptr(GError) error = NULL;
    guint sound = 0;

    if (!store_all(self, &sound, &error)) {
        gtk_widget_grab_focus(self->rows[sound].name);
        nb_dialog_refuse(NB_DIALOG(self), self->refusal, error);
        return FALSE;
    }
    store_tick(self);
    return TRUE;
}

static void accept_cb(NbLineUpDialog *self)
{
    if (save(self)) {
        gtk_window_close(GTK_WINDOW(self));
    }
}

/* The page asks its question once it is in front again. */
static void end_series_cb(NbLineUpDialog *self)
{
    NbTeams *teams = self->teams;

    nb_dialog_return_to(gtk_window_get_transient_for(GTK_WINDOW(self)));
    nb_teams_end_series(teams);
}

static void new_series_cb(NbLineUpDialog *self)
{
    g_autofree char *lead = nb_teams_dup_lead(self->teams);
    const NbQuestionText text = {
        .heading = _("Clear the score and start a new series?"),
        .body = lead,
        .cancel = _("Cancel"),
        .accept = _("New Series"),
        .is_destructive = TRUE,
    };

    if (save(self)) {
        g_signal_connect_object(nb_question_ask(GTK_WIDGET(self), &text), "answered::accept",
                                G_CALLBACK(end_series_cb), self, G_CONNECT_SWAPPED);
    }
}

static void nb_line_up_dialog_class_init(NbLineUpDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "pages/teams/nb-line-up-dialog");
    NB_BIND_CHILDREN(klass, NbLineUpDialog, grid, refusal, typed, new_series);
    NB_BIND_CALLBACKS(klass, accept_cb, closing_cb, new_series_cb);
    nb_template_add_action(klass, "line-up.save", NULL, G_CALLBACK(accept_cb));
}

static void show_colour(const Row *row)
{
    const char *title = nb_colour_get_title(row->team.colour);
    g_autofree char *name = g_strjoin(", ", title, _("Colour"), row->team.name, NULL);

    nb_team_dress(row->team, row->colour, row->mascot);
    gtk_button_set_label(GTK_BUTTON(row->colour), title);
    nb_set_accessible_name(row->colour, name);
}

static void next_colour_cb(Row *row)
{
    row->team.colour = (row->team.colour + 1) % NB_COLOUR_COUNT;
    show_colour(row);
}

static void add_row(NbLineUpDialog *self, guint team)
{
    Row *row = &self->rows[team];
    g_autofree char *name = g_strdup_printf(_("Name of team %u"), team + 1);

    row->team = nb_line_up_get(nb_teams_get_progress(self->teams), team);
    row->mascot = g_object_new(NB_TYPE_EMBLEM, NULL);
    row->name = g_object_new(NB_TYPE_NAME_FIELD, "text", row->team.name, "hexpand", TRUE, NULL);
    row->colour = gtk_button_new();
    show_colour(row);
    nb_set_accessible_name(row->name, name);
    g_signal_connect_swapped(row->name, "activate", G_CALLBACK(accept_cb), self);
    g_signal_connect_swapped(row->colour, "clicked", G_CALLBACK(next_colour_cb), row);
    gtk_grid_attach(self->grid, row->mascot, 0, (int)team, 1, 1);
    gtk_grid_attach(self->grid, row->name, 1, (int)team, 1, 1);
    gtk_grid_attach(self->grid, row->colour, 2, (int)team, 1, 1);
}

NbDialog *nb_line_up_dialog_new(NbTeams *teams)
{
    NbLineUpDialog *self = g_object_new(NB_TYPE_LINE_UP_DIALOG, NULL);
    const NbProgress *progress = nb_teams_get_progress(teams);

    self->teams = teams;
    self->count = nb_line_up_count(progress);
    for (guint team = 0; team < self->count; team++) {
        add_row(self, team);
    }
    gtk_check_button_set_active(self->typed, nb_line_up_teacher_types(progress));
    gtk_widget_set_visible(self->new_series, nb_series_is_on(progress));
    gtk_widget_grab_focus(self->rows[0].name);
    return NB_DIALOG(self);
}
