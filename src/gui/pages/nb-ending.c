#include "gui/pages/nb-ending.h"

#include "core/nb-player.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-review-dialog.h"
#include "gui/widgets/nb-share-button.h"
#include "gui/widgets/nb-star-row.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-puzzle.h"
#include "modes/nb-record-words.h"
#include "play/nb-next-step.h"

#include <glib/gi18n.h>

struct _NbEnding {
    GtkBox parent_instance;
    GtkWidget *button;
    GtkWidget *stars;
    NbGameManager *manager;
    NbGameState *game;
    NbAward *award;
    gboolean is_stage;
    gboolean is_printed;
    gboolean saw_candidates;
};

NB_DEFINE_WIDGET(NbEnding, nb_ending, GTK_TYPE_BOX)

static gboolean has_review(const NbEnding *self)
{
    return nb_game_kind_of(self->game)->has_review;
}

static char *dup_third_note(const NbEnding *self)
{
    const guint inning = nb_property_get_number(self->award, "costly-inning");
    const gboolean is_flawed = nb_award_get_merit(self->award).is_flawed;

    if (nb_property_get_flag(self->award, "is-pending")) {
        return g_strdup(_("The coach is thinking…"));
    }
    if (inning > 0 && !nb_award_get_merit(self->award).is_done) {
        return g_strdup_printf(_("Inning %u’s throw cost the pass. Try again!"), inning);
    }
    return nb_stars_dup_third_note(has_review(self), is_flawed, inning);
}

/* Why a stage that was not won is passed, or is not. */
static char *dup_stage_note(const NbEnding *self)
{
    if (self->game->outcome == NB_OUTCOME_GAVE_UP) {
        return g_strdup(_("Play to the end to pass this stage."));
    }
    if (self->game->outcome == NB_OUTCOME_DRAWN) {
        return g_strdup(_("A draw passes too. Stars are for a hit."));
    }
    if (nb_property_get_flag(self->award, "passes")) {
        return g_strdup(_("You wasted no throw, so it was only luck."));
    }
    return dup_third_note(self);
}

static char *dup_miss_note(const NbEnding *self)
{
    if (self->is_stage) {
        return dup_stage_note(self);
    }
    return g_strdup(_("Stars are for finding the number."));
}

/* Why there is no further star. */
static char *dup_note(const NbEnding *self)
{
    const NbMerit merit = nb_award_get_merit(self->award);

    if (self->is_printed) {
        return g_strdup(_("The steps are those of the answer key."));
    }
    if (merit.is_replay) {
        return g_strdup(_("Practice earns no stars."));
    }
    if (!merit.is_done) {
        return dup_miss_note(self);
    }
    if (merit.is_helped && self->saw_candidates) {
        return g_strdup(_("The setting that shows the candidates counts as the coach."));
    }
    if (merit.is_helped) {
        return g_strdup(_("The second star is for a win without the coach."));
    }
    return dup_third_note(self);
}

static void show_stars_cb(NbEnding *self)
{
    const guint count = nb_property_get_number(self->award, "stars");
    g_autofree char *stars = NULL;
    g_autofree char *note = dup_note(self);

    if (!self->is_printed) {
        stars = nb_stars_describe(count);
    }
    if (self->is_stage && nb_property_get_flag(self->award, "passes")) {
        g_object_set(self, "best", _("Stage passed!"), NULL);
    }
    g_object_set(self, "count", count, "note", note, NULL);
    nb_property_take_text(self, "spoken", NB_JOIN(". ", stars, note));
}

/* Its first line is the verdict. */
static void show_contest_cb(NbEnding *self)
{
    const char *contest = nb_property_get_text(self->manager, "contest");
    g_auto(GStrv) lines = NULL;

    if (contest != NULL) {
        lines = g_strsplit(contest, "\n", 2);
        g_object_set(self, "winner", lines[0], "sides", lines[1], NULL);
    }
}

static char *dup_spoken_result(const NbEnding *self)
{
    return NB_JOIN(" ", nb_property_get_text(self, "spoken"), nb_property_get_text(self, "winner"),
                   nb_property_get_text(self, "sides"));
}

static void settled_cb(NbEnding *self)
{
    g_autofree char *result = NULL;

    show_stars_cb(self);
    result = dup_spoken_result(self);
    nb_announce(GTK_WIDGET(self), result);
    nb_announcer_wait(GTK_WIDGET(self), FALSE);
}

static void name_cb(NbEnding *self)
{
    g_autofree char *name =
        NB_JOIN(" ", nb_property_get_text(self, "spoken"), nb_property_get_text(self, "way"));

    nb_set_accessible_name(self->button, name);
}

static void clicked_cb(NbEnding *self)
{
    if (!has_review(self)) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.explain", NULL);
    } else if (!nb_review_dialog_open_at(GTK_WIDGET(self), self->game,
                                         nb_record_words_label(self->game).side,
                                         nb_property_get_number(self->award, "costly-inning"))) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.review", NULL);
    }
}

static void finalize(GObject *object)
{
    nb_game_state_free(NB_ENDING(object)->game);
    g_object_unref(NB_ENDING(object)->award);
    G_OBJECT_CLASS(nb_ending_parent_class)->finalize(object);
}

static void nb_ending_class_init(NbEndingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    NB_INSTALL_PROPERTIES(klass, {"best", G_TYPE_STRING}, {"count", G_TYPE_UINT},
                          {"note", G_TYPE_STRING}, {"way", G_TYPE_STRING},
                          {"spoken", G_TYPE_STRING}, {"winner", G_TYPE_STRING},
                          {"sides", G_TYPE_STRING});
    NB_LOAD_TEMPLATE(klass, "pages/nb-ending", NB_TYPE_STAR_ROW);
    NB_BIND_CHILDREN(klass, NbEnding, button, stars);
    NB_BIND_CALLBACKS(klass, name_cb, clicked_cb);
}

static char *dup_best(const NbGameState *game)
{
    const NbScore score = nb_mode_score(game);
    g_autofree char *level =
        nb_game_level_prefix(score.level, " · ", nb_rules_describe(score.rules));

    return g_strdup_printf(_("Your best yet with %s!"), level);
}

static NbEnding *new_ending(NbGameManager *manager, gboolean saw_candidates)
{
    const char *const ways[] = {[FALSE] = _("Solution"), [TRUE] = _("Review")};
    NbEnding *self = g_object_new(NB_TYPE_ENDING, NULL);

    self->manager = manager;
    self->game = nb_game_dup_finished(nb_game_manager_get_game(manager));
    self->award = g_object_ref(nb_property_get_pointer(manager, "award"));
    self->saw_candidates = saw_candidates;
    self->is_stage = nb_game_manager_is_in_season(manager);
    self->is_printed = nb_puzzle_is_printed(nb_property_get_text(manager, "choice"));
    gtk_widget_set_visible(self->stars, !self->is_printed);
    g_object_set(self, "way", ways[has_review(self)], NULL);
    if (nb_property_get_flag(manager, "is-best")) {
        nb_property_take_text(self, "best", dup_best(self->game));
    }
    g_signal_connect_object(self->award, "notify::is-pending", G_CALLBACK(settled_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(manager, "notify::contest", G_CALLBACK(show_contest_cb), self,
                            G_CONNECT_SWAPPED);
    show_stars_cb(self);
    show_contest_cb(self);
    return self;
}

static GtkWidget *new_button(const NbNextStep *step)
{
    GtkWidget *button = NULL;

    if (step->action == NULL) {
        return NULL;
    }
    if (g_str_equal(step->action, "win.share")) {
        button = g_object_new(NB_TYPE_SHARE_BUTTON, "offer", step->label, "labelled", TRUE, NULL);
    } else {
        button = g_object_new(GTK_TYPE_BUTTON, "label", step->label, "focus-on-click", FALSE, NULL);
    }
    nb_button_set_detailed_action(button, step->action);
    return button;
}

static void hide_if_registered_cb(GtkWidget *button, G_GNUC_UNUSED const char *key,
                                  const NbProgress *player)
{
    gtk_widget_set_visible(button, !nb_player_is_registered(player));
}

static GtkWidget *new_suggestion(const NbNextStep *step, const NbGameManager *manager)
{
    GtkWidget *button = new_button(step);

    if (g_strcmp0(step->action, "win.register") == 0) {
        g_signal_connect_object(nb_game_manager_get_context(manager)->progress, "changed",
                                G_CALLBACK(hide_if_registered_cb), button, G_CONNECT_SWAPPED);
    }
    return button;
}

static void announce_pass(NbEnding *self)
{
    if (self->is_stage && nb_property_get_flag(self->award, "passes")) {
        nb_announce(GTK_WIDGET(self), _("Ctrl+O goes on to the map."));
    }
}

/* A lost stage is passed only now, if at all. */
static void lead_on_cb(NbEnding *self)
{
    GtkWidget *panel = gtk_widget_get_ancestor(GTK_WIDGET(self), NB_TYPE_GUESS_PANEL);
    g_auto(NbNextStep) way_on = {0};

    if (panel == NULL || gtk_widget_get_root(panel) == NULL ||
        nb_property_get_pointer(panel, "way-on") != NULL) {
        return;
    }
    way_on = nb_next_step_find_way_on(self->manager);
    if (way_on.action != NULL) {
        g_object_set(panel, "way-on", new_button(&way_on), NULL);
        nb_announce(GTK_WIDGET(self), nb_property_get_text(self, "best"));
        announce_pass(self);
    }
}

/* It takes the place of any suggestion but the offer to register, which is made only once. */
static void suggest_throwing_again_cb(NbEnding *self)
{
    GtkWidget *panel = gtk_widget_get_ancestor(GTK_WIDGET(self), NB_TYPE_GUESS_PANEL);
    const guint inning = nb_property_get_number(self->award, "costly-inning");
    g_autofree char *innings = NULL;
    g_auto(NbNextStep) step = {0};

    if (panel != NULL && inning > 0) {
        innings = nb_award_dup_costly_innings(self->award);
        step = (NbNextStep){g_strdup_printf(_("Throw Inning %u Again"), inning),
                            g_strconcat("win.throw-again::", innings, NULL)};
        g_object_set(panel, "suggestion", new_button(&step), NULL);
    }
}

/* The stars of a duel between friends may be either's, and its suggestion is the other's review. */
static void follow_review(NbEnding *self, const NbNextStep *suggestion)
{
    const NbGameKind *kind = nb_game_kind_of(self->game);

    if (g_strcmp0(suggestion->action, "win.register") != 0 &&
        (kind->counts == NULL || kind->counts(self->game))) {
        g_signal_connect_object(self->award, "notify::costly-inning",
                                G_CALLBACK(suggest_throwing_again_cb), self, G_CONNECT_SWAPPED);
        suggest_throwing_again_cb(self);
    }
}

void nb_ending_show(NbGuessPanel *panel, NbGameManager *manager, NbEndingText text)
{
    NbEnding *self = new_ending(manager, text.saw_candidates);
    g_auto(NbNextStep) way_on = nb_next_step_find_way_on(manager);
    g_auto(NbNextStep) suggestion = nb_next_step_suggest(manager, self->game);
    g_autofree char *stars = NULL;
    g_autofree char *details = NB_JOIN("\n", text.details, nb_property_get_text(manager, "offer"));
    g_autofree char *news = NULL;

    if (!nb_property_get_flag(self->award, "is-pending")) {
        stars = dup_spoken_result(self);
    }
    news = NB_JOIN(" ", nb_property_get_text(self, "best"), stars);
    g_object_set(panel, "ending-extra", self, "way-on", new_button(&way_on), "suggestion",
                 new_suggestion(&suggestion, manager), NULL);
    follow_review(self, &suggestion);
    nb_guess_panel_show_ending(panel, text.verdict, details, news);
    announce_pass(self);
    g_signal_connect_object(self->award, "notify::is-pending", G_CALLBACK(lead_on_cb), self,
                            G_CONNECT_SWAPPED);
    nb_announcer_wait(GTK_WIDGET(self), stars == NULL);
}
