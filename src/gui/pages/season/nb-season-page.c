#include "gui/pages/season/nb-season-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/season/nb-certificate-dialog.h"
#include "gui/pages/season/nb-league-map.h"
#include "gui/widgets/nb-emblem.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>

struct _NbSeasonPage {
    NbPage parent_instance;
    NbLeagueMap *map;
    GtkWidget *portrait;
    GtkButton *start;
    GtkButton *onward;
    NbGameManager *manager;
    NbProgress *progress;
    guint length;
};

NB_DEFINE_WIDGET(NbSeasonPage, nb_season_page, NB_TYPE_PAGE)

/* What is said of a stop. */
typedef struct {
    char *title;
    const char *blurb;
    const char *start;
} Card;

static NbLeagueStanding get_standing(const NbSeasonPage *self)
{
    return nb_league_get_standing(self->length, self->progress);
}

static Card make_trophy_card(const NbSeasonPage *self)
{
    if (get_standing(self).marker != NULL) {
        return (Card){g_strdup(_("Trophy")), _("Pass every stage to win it."), _("Next Stage")};
    }
    return (Card){g_strdup_printf(_("%s Champion!"), nb_league_get_title(self->length)),
                  _("The trophy is yours, and so is a certificate."), _("See the Certificate")};
}

static Card make_card(const NbSeasonPage *self, guint stop)
{
    const NbStage *stage = NULL;
    Card card = {.start = _("Play Ball")};

    if (stop == NB_TROPHY_STOP) {
        return make_trophy_card(self);
    }
    stage = nb_stage_at(self->length, stop);
    card.title = g_strdup_printf(_("Stage %1$u · %2$s"), stop + 1, nb_stage_get_title(stage));
    card.blurb = nb_stage_get_blurb(stage);
    if (nb_game_manager_has_stage_progress(self->manager, stage)) {
        card.start = _("Resume");
    } else if (nb_stage_is_passed(stage, self->progress)) {
        card.start = _("Play Again");
    }
    return card;
}

static char *dup_state(const NbSeasonPage *self, guint stop)
{
    const NbStage *stage = NULL;
    g_autofree char *stars = NULL;

    if (stop == NB_TROPHY_STOP) {
        return NULL;
    }
    stage = nb_stage_at(self->length, stop);
    if (!nb_stage_is_passed(stage, self->progress)) {
        return g_strdup(_("not passed yet"));
    }
    stars = nb_stars_describe(nb_stage_count_stars(stage, self->progress));
    return NB_JOIN(", ", _("passed"), stars);
}

static void name_stop(const NbSeasonPage *self, guint stop)
{
    const Card card = make_card(self, stop);
    g_autofree char *title = card.title;
    g_autofree char *state = dup_state(self, stop);
    g_autofree char *name = NB_JOIN(", ", title, state, card.blurb);

    nb_set_accessible_name(nb_league_map_get_stop(self->map, stop), name);
    gtk_widget_set_tooltip_text(nb_league_map_get_stop(self->map, stop), title);
}

/* From a trophy that is won, the way leads on to the next league. */
static void show_onward(NbSeasonPage *self, guint stop)
{
    const char *label = NULL;

    if (stop == NB_TROPHY_STOP && get_standing(self).marker == NULL &&
        self->length < NB_MAX_LENGTH) {
        label = nb_league_get_title(self->length + 1);
    }
    nb_button_show_label(self->onward, label);
}

static void selected_cb(NbSeasonPage *self)
{
    const guint stop = nb_property_get_number(self->map, "selected");
    const Card card = make_card(self, stop);
    GtkWidget *button = nb_league_map_get_stop(self->map, stop);
    GtkWidget *emblem = gtk_button_get_child(GTK_BUTTON(button));

    nb_property_take_text(self, "heading", card.title);
    g_object_set(self, "blurb", card.blurb, "home", button, NULL);
    g_object_set(self->portrait, "figure", nb_property_get_number(emblem, "figure"), "icon",
                 nb_property_get_text(emblem, "icon"), NULL);
    gtk_button_set_label(self->start, card.start);
    show_onward(self, stop);
}

static void show_progress_cb(NbSeasonPage *self)
{
    const NbLeagueStanding standing = get_standing(self);

    nb_league_map_show(self->map, self->length, self->progress);
    for (guint stop = 0; stop < NB_STOPS; stop++) {
        name_stop(self, stop);
    }
    nb_property_take_text(self, "standing",
                          g_strdup_printf(_("Passed %1$u of %2$u · Stars %3$u of %4$u"),
                                          standing.passed, NB_LEAGUE_STAGES, standing.stars,
                                          NB_LEAGUE_STAGES * NB_STAR_COUNT));
    selected_cb(self);
}

/* A game that was left comes before the marker. */
static guint find_opening_stop(const NbSeasonPage *self)
{
    const NbStage *last = nb_season_find_last(self->progress);

    if (last != NULL && nb_stage_get_rules(last).length == self->length &&
        nb_game_manager_has_stage_progress(self->manager, last)) {
        return nb_stage_get_index(last);
    }
    if (get_standing(self).marker == NULL) {
        return NB_TROPHY_STOP;
    }
    return nb_stage_get_index(get_standing(self).marker);
}

static void show_league_cb(NbSeasonPage *self)
{
    const guint length = nb_game_manager_get_rules(self->manager).length;

    if (nb_game_manager_get_mode(self->manager) != nb_mode_of_season() || length == self->length) {
        return;
    }
    self->length = length;
    g_object_set(self->map, "selected", find_opening_stop(self), NULL);
    show_progress_cb(self);
    nb_set_accessible_name(GTK_WIDGET(self->map), nb_league_get_title(length));
    nb_announce(GTK_WIDGET(self), nb_league_get_title(length));
    nb_announce(GTK_WIDGET(self), nb_property_get_text(self, "standing"));
    nb_announce(GTK_WIDGET(self), _("Up and Down move along the path. Enter plays the stage."));
    nb_page_take_focus(NB_PAGE(self));
}

static void start_cb(NbSeasonPage *self)
{
    const guint stop = nb_property_get_number(self->map, "selected");
    const NbStage *stage = get_standing(self).marker;

    if (stop != NB_TROPHY_STOP) {
        stage = nb_stage_at(self->length, stop);
    }
    if (stage == NULL) {
        nb_dialog_present(nb_certificate_dialog_new(self->manager, self->length), GTK_WIDGET(self));
    } else {
        nb_game_manager_enter_stage(self->manager, stage);
    }
}

static void onward_cb(NbSeasonPage *self)
{
    nb_game_manager_enter_league(self->manager, self->length + 1);
}

static void fit_cb(NbSeasonPage *self)
{
    gtk_widget_set_visible(self->portrait, nb_zoom_get_shape(self).is_wide);
}

static void attach(NbPage *page, NbGameManager *manager, G_GNUC_UNUSED GSettings *settings)
{
    NbSeasonPage *self = NB_SEASON_PAGE(page);

    self->manager = manager;
    self->progress = nb_game_manager_get_context(manager)->progress;
    nb_page_follow(self, manager, "notify::length", G_CALLBACK(show_league_cb));
    nb_page_follow(self, self->progress, "changed", G_CALLBACK(show_progress_cb));
    nb_page_follow(self, gtk_widget_get_ancestor(GTK_WIDGET(self), NB_TYPE_ZOOM), "reshaped",
                   G_CALLBACK(fit_cb));
    fit_cb(self);
    show_league_cb(self);
}

/* There is nothing to type into, and the focus stays where it is. */
static void type_digit(G_GNUC_UNUSED NbPage *page, G_GNUC_UNUSED guint digit) {}

static void nb_season_page_class_init(NbSeasonPageClass *klass)
{
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_PAGE_CLASS(klass)->type_digit = type_digit;
    NB_INSTALL_PROPERTIES(klass, {"heading", G_TYPE_STRING}, {"blurb", G_TYPE_STRING},
                          {"standing", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/season/nb-season-page", NB_TYPE_PAGE_LAYOUT, NB_TYPE_LEAGUE_MAP,
                     NB_TYPE_EMBLEM);
    NB_BIND_CHILDREN(klass, NbSeasonPage, map, portrait, start, onward);
    NB_BIND_CALLBACKS(klass, selected_cb, start_cb, onward_cb);
}
