#include "gui/pages/teams/nb-teams-page.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-advice-controller.h"
#include "gui/modes/nb-pasted-code.h"
#include "gui/pages/teams/nb-team-card.h"
#include "gui/pages/teams/nb-team-score.h"
#include "gui/pages/teams/nb-teams-setup.h"
#include "gui/pages/teams/nb-teams-words.h"
#include "gui/widgets/nb-emblem.h"
#include "gui/widgets/nb-page-layout.h"
#include "gui/widgets/nb-scoreboard.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-zoom.h"

#include <glib/gi18n.h>

enum { SHORT_HEADLINE = 14 }; /* columns that fit one line at its largest */

struct _NbTeamsPage {
    NbPage parent_instance;
    NbTeamScore *score;
    NbHintList *hints;
    GtkGrid *rules;
    GtkWidget *reason;
    GtkWidget *scoreboard;
    GtkWidget *banner;
    GtkWidget *mascot;
    GtkLabel *headline;
    NbTeamsSetup *setup;
    NbGuessPanel *controls;
    NbTeams *teams;
    NbGameModel *model;
    NbAdviceController *advice;
};

G_DEFINE_FINAL_TYPE(NbTeamsPage, nb_teams_page, NB_TYPE_PAGE)

static const struct {
    NbCall call;
    const char *text;
} rules[] = {
    {NB_CALL_HIT, N_("A throw that uses the hints well")},
    {NB_CALL_HOME_RUN, N_("The throw that finds the secret")},
    {NB_CALL_FOUL, N_("A throw that tells less scores nothing")},
};

static gboolean is_at(const NbTeamsPage *self, NbTeamsStage stage)
{
    return nb_teams_get_stage(self->teams) == stage;
}

static NbTeam get_team(const NbTeamsPage *self, guint team)
{
    return nb_line_up_get(nb_teams_get_progress(self->teams), team);
}

static void show_call(GtkWidget *label, NbCall call)
{
    nb_property_take_text(label, "label", nb_call_dup_tag(call));
    gtk_widget_set_css_classes(label, (const char *[]){"call", nb_call_get_name(call), NULL});
}

static void add_ends(NbHintRow *row)
{
    GtkWidget *badge = g_object_new(NB_TYPE_EMBLEM, NULL);
    GtkWidget *call = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "halign", GTK_ALIGN_END,
                                   "valign", GTK_ALIGN_CENTER, NULL);

    nb_hint_row_add_ends(row, badge, call);
    g_object_set_data(G_OBJECT(row), "badge", badge);
    g_object_set_data(G_OBJECT(row), "call", call);
}

static void show_row(NbTeamsPage *self, NbHintRow *row, guint inning)
{
    const NbTeamThrow thrown = nb_teams_get_throw(self->teams, inning);
    g_autoptr(NbTurn) turn =
        g_list_model_get_item(nb_game_model_get_turns(self->model), inning - 1);
    g_autofree char *hint = nb_turn_describe(turn);
    g_autofree char *call = nb_call_describe(thrown.call);
    g_autofree char *reason = nb_teams_explain_foul(self->teams, inning);
    GtkWidget *badge = NULL;

    if (g_object_get_data(G_OBJECT(row), "badge") == NULL) {
        add_ends(row);
    }
    badge = g_object_get_data(G_OBJECT(row), "badge");
    nb_team_dress(get_team(self, thrown.team), badge, badge);
    show_call(g_object_get_data(G_OBJECT(row), "call"), thrown.call);
    nb_property_take_text(
        row, "words", NB_JOIN(", ", nb_teams_name(self->teams, thrown.team), hint, call, reason));
}

/* On a tall screen, a shared lead has the room of the mascot too. */
static gboolean is_headline_long(NbTeamsPage *self, NbShape shape)
{
    const char *headline = nb_property_get_text(self, "headline");
    guint room = SHORT_HEADLINE;

    if (shape.is_tall && !gtk_widget_get_visible(self->mascot)) {
        room = 3 * SHORT_HEADLINE;
    }
    return headline != NULL && nb_teams_count_columns(headline) > room;
}

/* The hints and the turn come first. The home run stays wherever the window is not too small. */
static void fit_cb(NbTeamsPage *self)
{
    const NbShape shape = nb_zoom_get_shape(self);
    const gboolean is_talking = nb_property_get_flag(self->controls, "talking");
    GtkOrientation orientation = GTK_ORIENTATION_HORIZONTAL;

    if (self->teams == NULL) {
        return;
    }
    nb_widget_set_css_class(GTK_WIDGET(self), "coached", is_talking);
    nb_widget_set_css_class(self->banner, "long", is_headline_long(self, shape));
    if (shape.is_tall && !is_talking) {
        orientation = GTK_ORIENTATION_VERTICAL;
    }
    g_object_set(self->banner, "orientation", orientation, NULL);
    gtk_widget_set_vexpand(self->mascot, orientation == GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_visible(self->reason, nb_property_get_text(self, "reason") != NULL &&
                                             (shape.is_wide || !is_talking));
    gtk_widget_set_visible(self->scoreboard,
                           is_at(self, NB_TEAMS_OVER) ||
                               (is_at(self, NB_TEAMS_THROWING) && !is_talking && !shape.is_low));
}

static char *describe_rules(const NbTeamsPage *self)
{
    GString *text = g_string_new(nb_teams_get_premise(self->teams));

    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *call = nb_call_describe(rules[i].call);

        g_string_append_printf(text, " %s: %s.", call, _(rules[i].text));
    }
    return g_string_free(text, FALSE);
}

/* A long name may break anywhere, but not the word after it. */
static void keep_last_word(GtkLabel *label, const char *text)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    PangoAttribute *unbroken = pango_attr_allow_breaks_new(FALSE);

    unbroken->end_index = (guint)strlen(text);
    unbroken->start_index = unbroken->end_index;
    while (unbroken->start_index > 0 && text[unbroken->start_index - 1] != ' ') {
        unbroken->start_index--;
    }
    pango_attr_list_insert(attributes, unbroken);
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    gtk_label_set_attributes(label, attributes);
}

static void show_banner(NbTeamsPage *self)
{
    g_autofree char *headline = nb_teams_dup_headline(self->teams);
    const gboolean is_shared =
        nb_teams_shows_leaders(self->teams) && nb_teams_count_leaders(self->teams) > 1;

    nb_widget_set_css_class(self->banner, "shared", is_shared);
    gtk_widget_set_visible(self->mascot, !is_shared);
    nb_team_dress(get_team(self, nb_teams_find_star(self->teams)), self->banner, self->mascot);
    gtk_widget_set_visible(self->banner, !is_at(self, NB_TEAMS_COUNTING));
    g_object_set(self, "headline", headline, NULL);
    keep_last_word(self->headline, headline);
    nb_property_take_text(self, "byline", nb_teams_dup_byline(self->teams));
}

/* Of the last throw that has its call. */
static char *dup_reason(const NbTeamsPage *self)
{
    guint inning = nb_game_model_get_attempts(self->model);

    while (inning > 0 && nb_teams_get_throw(self->teams, inning).call == NB_CALL_PENDING) {
        inning--;
    }
    if (!is_at(self, NB_TEAMS_THROWING)) {
        return NULL;
    }
    return nb_teams_explain_foul(self->teams, inning);
}

static void refresh_cb(NbTeamsPage *self)
{
    nb_team_score_show(self->score, self->teams);
    for (guint i = 0; nb_hint_list_get_row(self->hints, i) != NULL; i++) {
        show_row(self, nb_hint_list_get_row(self->hints, i), i + 1);
    }
    show_banner(self);
    nb_property_take_text(self, "reason", dup_reason(self));
    nb_property_take_text(self->hints, "placeholder-speech", describe_rules(self));
    g_object_set(self, "premise", nb_teams_get_premise(self->teams), NULL);
    if (is_at(self, NB_TEAMS_OVER)) {
        nb_property_take_text(self->controls, "details", nb_teams_dup_lead(self->teams));
    }
    fit_cb(self);
}

static void say(NbTeamsPage *self, gpointer object, const char *property)
{
    nb_announce(GTK_WIDGET(self), nb_property_get_text(object, property));
}

/* Advice is the one change of the game that is told of nowhere else. */
static void game_changed_cb(NbTeamsPage *self)
{
    g_autofree char *byline = nb_teams_dup_byline(self->teams);

    if (is_at(self, NB_TEAMS_THROWING) && nb_teams_is_advised(self->teams) &&
        g_strcmp0(byline, nb_property_get_text(self, "byline")) != 0) {
        g_object_set(self, "byline", byline, NULL);
        say(self, self, "byline");
    }
}

static void say_last_throw(NbTeamsPage *self)
{
    const guint attempts = nb_game_model_get_attempts(self->model);

    if (attempts > 0) {
        say(self, nb_hint_list_get_row(self->hints, attempts - 1), "spoken");
    }
}

/* A grade that comes at once is spoken with its throw, and does not cut that off. */
static void judged_cb(NbTeamsPage *self)
{
    refresh_cb(self);
    say_last_throw(self);
    if (is_at(self, NB_TEAMS_THROWING)) {
        say(self, self, "headline");
    } else {
        nb_scoreboard_play_throw(NB_SCOREBOARD(self->scoreboard)); /* it may have been hidden */
    }
    nb_announcer_wait(GTK_WIDGET(self), nb_teams_is_grading(self->teams));
}

static void graded_cb(NbTeamsPage *self, const NbTeamThrow *graded)
{
    g_autofree char *call = nb_call_describe(graded->call);

    nb_announce_printf(GTK_WIDGET(self), "%s, %s", nb_teams_name(self->teams, graded->team), call);
    say(self, self, "reason");
    nb_announcer_wait(GTK_WIDGET(self), FALSE);
}

static void finished_cb(NbTeamsPage *self)
{
    g_autofree char *verdict = g_strdup_printf(
        _("The secret was %s."), nb_code_text(nb_game_model_get_secret(self->model)).str);
    g_autofree char *lead = nb_teams_dup_lead(self->teams);
    g_autofree char *outcome = nb_teams_dup_outcome(self->teams);

    refresh_cb(self);
    nb_announce(GTK_WIDGET(self), outcome);
    nb_guess_panel_show_ending(self->controls, verdict, lead, NULL);
    g_object_set(self->controls, "suggestion",
                 g_object_new(GTK_TYPE_BUTTON, "label", _("Review"), "action-name", "win.review",
                              "tooltip-text", "Ctrl+E", "focus-on-click", FALSE, NULL),
                 NULL);
}

static void started_cb(NbTeamsPage *self)
{
    refresh_cb(self);
    if (is_at(self, NB_TEAMS_COUNTING) || is_at(self, NB_TEAMS_HIDING)) {
        g_object_set(self, "model", NULL, NULL);
        nb_page_swap(NB_PAGE(self), self->setup, nb_teams_setup_ask(self->setup, self->teams),
                     self->controls);
        return;
    }
    g_object_set(self, "model", self->model, NULL);
    nb_page_swap(NB_PAGE(self), self->controls, self->controls, self->setup);
    nb_guess_panel_ask(self->controls, _("Enter a number"), _("Throw"));
    say_last_throw(self);
    if (is_at(self, NB_TEAMS_OVER)) {
        finished_cb(self);
    } else {
        say(self, self, "byline");
        say(self, self, "headline");
    }
}

static void attach(NbPage *page, NbGameManager *manager, GSettings *settings)
{
    NbTeamsPage *self = NB_TEAMS_PAGE(page);

    self->teams = g_object_ref(nb_property_get_pointer(manager, "activity"));
    self->model = nb_teams_get_model(self->teams);
    g_object_set(self->hints, "model", self->model, NULL);
    g_object_set(self->scoreboard, "model", self->model, NULL);
    g_object_set(self->controls, "model", self->model, NULL);
    nb_pasted_code_watch(nb_guess_panel_get_entry(self->controls));
    nb_page_follow(self, self->teams, "changed", G_CALLBACK(refresh_cb));
    nb_page_follow(self, self->teams, "graded", G_CALLBACK(graded_cb));
    nb_page_follow(self, self->model, "changed", G_CALLBACK(game_changed_cb));
    nb_page_follow(self, self->model, "started", G_CALLBACK(started_cb));
    nb_page_follow(self, self->model, "judged", G_CALLBACK(judged_cb));
    nb_page_follow(self, self->model, "finished", G_CALLBACK(finished_cb));
    started_cb(self);
    self->advice = nb_advice_controller_new(self->model, settings, self->hints, self->controls);
}

static void type_digit(NbPage *page, guint digit)
{
    if (is_at(NB_TEAMS_PAGE(page), NB_TEAMS_COUNTING)) {
        nb_page_take_focus(page);
        nb_teams_set_count(NB_TEAMS_PAGE(page)->teams, digit);
    } else {
        NB_PAGE_CLASS(nb_teams_page_parent_class)->type_digit(page, digit);
    }
}

static void ask_coach(NbPage *page)
{
    if (is_at(NB_TEAMS_PAGE(page), NB_TEAMS_THROWING)) {
        nb_advice_controller_ask(NB_TEAMS_PAGE(page)->advice);
    }
}

static void explain(NbPage *page)
{
    if (is_at(NB_TEAMS_PAGE(page), NB_TEAMS_THROWING)) {
        nb_advice_controller_explain(NB_TEAMS_PAGE(page)->advice);
    }
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_TEAMS_PAGE(object)->advice);
    g_clear_object(&NB_TEAMS_PAGE(object)->teams);
    G_OBJECT_CLASS(nb_teams_page_parent_class)->dispose(object);
}

static void nb_teams_page_class_init(NbTeamsPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_PAGE_CLASS(klass)->attach = attach;
    NB_PAGE_CLASS(klass)->type_digit = type_digit;
    NB_PAGE_CLASS(klass)->ask_coach = ask_coach;
    NB_PAGE_CLASS(klass)->explain = explain;
    NB_INSTALL_PROPERTIES(klass, {"headline", G_TYPE_STRING}, {"byline", G_TYPE_STRING},
                          {"premise", G_TYPE_STRING}, {"reason", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/teams/nb-teams-page", NB_TYPE_PAGE_LAYOUT, NB_TYPE_TEAM_SCORE,
                     NB_TYPE_HINT_LIST, NB_TYPE_SCOREBOARD, NB_TYPE_EMBLEM, NB_TYPE_TEAMS_SETUP,
                     NB_TYPE_GUESS_PANEL);
    NB_BIND_CHILDREN(klass, NbTeamsPage, score, hints, rules, reason);
    NB_BIND_CHILDREN(klass, NbTeamsPage, scoreboard, banner, mascot, headline, setup, controls);
    NB_BIND_CALLBACKS(klass, nb_guess_panel_throw, fit_cb, nb_hint_list_step);
}

static void nb_teams_page_init(NbTeamsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < (int)G_N_ELEMENTS(rules); i++) {
        GtkWidget *call = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);

        show_call(call, rules[i].call);
        gtk_grid_attach(self->rules, call, 0, i, 1, 1);
        gtk_grid_attach(self->rules,
                        g_object_new(GTK_TYPE_LABEL, "label", _(rules[i].text), "wrap", TRUE,
                                     "xalign", 0.0, NULL),
                        1, i, 1, 1);
    }
    /* These centre the rules. GTK 4.22 warns of a grid with wrapping text that is itself centred.
     */
    gtk_grid_attach(self->rules, g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, NULL), -1, 0, 1, 1);
    gtk_grid_attach(self->rules, g_object_new(ADW_TYPE_BIN, "hexpand", TRUE, NULL), 2, 0, 1, 1);
    nb_zoom_watch(self, G_CALLBACK(fit_cb));
}
