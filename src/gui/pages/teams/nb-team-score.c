#include "gui/pages/teams/nb-team-score.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/teams/nb-team-card.h"
#include "gui/pages/teams/nb-teams-words.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

/* So many cards have room to be larger, and so many columns of a name fit one line. */
enum { FEW_SIDES = 4, SHORT_NAME = 10 };

struct _NbTeamScore {
    NbFocusableBin parent_instance;
    NbTeamCard *cards[NB_MOST_TEAMS];
};

G_DEFINE_FINAL_TYPE(NbTeamScore, nb_team_score, NB_TYPE_FOCUSABLE_BIN)

static void nb_team_score_class_init(G_GNUC_UNUSED NbTeamScoreClass *klass) {}

/* In a small window the mascots stand for the names. */
static void fit_cb(NbTeamScore *self)
{
    const NbShape shape = nb_zoom_get_shape(self);

    for (guint i = 0; i < NB_MOST_TEAMS; i++) {
        g_object_set(self->cards[i], "titled", !shape.is_narrow && !shape.is_low, NULL);
    }
}

static void nb_team_score_init(NbTeamScore *self)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    for (guint i = 0; i < NB_MOST_TEAMS; i++) {
        self->cards[i] = g_object_new(NB_TYPE_TEAM_CARD, NULL);
        gtk_box_append(row, GTK_WIDGET(self->cards[i]));
    }
    g_object_set(self, "child", row, "css-classes",
                 (const char *[]){"team-score", "readable", NULL}, NULL);
    nb_zoom_watch(self, G_CALLBACK(fit_cb));
}

static void show_card(NbTeamCard *card, const NbTeams *teams, guint team)
{
    nb_team_card_show(card, nb_line_up_get(nb_teams_get_progress(teams), team));
    g_object_set(
        card, "score", nb_teams_get_score(teams, team), "leading", nb_teams_is_leading(teams, team),
        "up", nb_teams_get_stage(teams) == NB_TEAMS_THROWING && nb_teams_find_star(teams) == team,
        "unit", nb_teams_get_score_unit(teams), NULL);
}

void nb_team_score_show(NbTeamScore *self, const NbTeams *teams)
{
    g_autofree char *spoken = nb_teams_describe_score(teams);
    guint widest = 0;

    for (guint i = 0; i < NB_MOST_TEAMS; i++) {
        gtk_widget_set_visible(GTK_WIDGET(self->cards[i]), i < nb_teams_count_sides(teams));
        show_card(self->cards[i], teams, nb_teams_side_at(teams, i));
    }
    for (guint i = 0; i < nb_teams_count_sides(teams); i++) {
        widest = MAX(widest, nb_teams_count_columns(nb_property_get_text(self->cards[i], "title")));
    }
    nb_widget_set_css_class(GTK_WIDGET(self), "few", nb_teams_count_sides(teams) <= FEW_SIDES);
    nb_widget_set_css_class(GTK_WIDGET(self), "long", widest > SHORT_NAME);
    nb_set_accessible_name(GTK_WIDGET(self), spoken);
}
