#include "gui/pages/teams/nb-team-card.h"

#include "gui/widgets/nb-emblem.h"
#include "gui/widgets/nb-template.h"

struct _NbTeamCard {
    GtkBox parent_instance;
    GtkWidget *mascot;
};

NB_DEFINE_WIDGET(NbTeamCard, nb_team_card, GTK_TYPE_BOX)

/* An animation starts only when its name changes, so the style sheet has two. */
static void scored_cb(GtkWidget *self)
{
    nb_widget_set_css_class(self, "again", !gtk_widget_has_css_class(self, "again"));
}

static void nb_team_card_class_init(NbTeamCardClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"title", G_TYPE_STRING}, {"score", G_TYPE_UINT},
                          {"up", G_TYPE_BOOLEAN}, {"leading", G_TYPE_BOOLEAN},
                          {"titled", G_TYPE_BOOLEAN}, {"unit", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/teams/nb-team-card", NB_TYPE_EMBLEM);
    NB_BIND_CHILDREN(klass, NbTeamCard, mascot);
    NB_BIND_CALLBACKS(klass, scored_cb);
}

void nb_team_card_show(NbTeamCard *self, NbTeam team)
{
    nb_team_dress(team, GTK_WIDGET(self), self->mascot);
    g_object_set(self, "title", team.name, NULL);
}

void nb_team_dress(NbTeam team, GtkWidget *widget, GtkWidget *emblem)
{
    gtk_widget_add_css_class(widget, "kit");
    for (guint i = 0; i < NB_COLOUR_COUNT; i++) {
        nb_widget_set_css_class(widget, nb_colour_get_name(i), team.colour == i);
    }
    g_object_set(emblem, "figure", team.mascot, NULL);
}
