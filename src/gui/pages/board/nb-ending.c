#include "gui/pages/board/nb-ending.h"

#include "gui/widgets/nb-step-button.h"
#include "gui/widgets/nb-template.h"
#include "play/nb-next-step.h"
#include "solver/nb-coach-words.h"
#include "solver/nb-coach.h"

#include <glib/gi18n.h>

struct _NbEnding {
    GtkBox parent_instance;
    GtkLabel *best;
    GtkLabel *offer;
    NbStepButton *review;
    NbStepButton *solution;
    NbStepButton *next;
    NbCoach *coach;
    NbReview *rating;
    gboolean with_luck;
};

NB_DEFINE_WIDGET(NbEnding, nb_ending, GTK_TYPE_BOX)

static void show_best(NbEnding *self, NbScore score)
{
    g_autofree char *level =
        nb_game_level_prefix(score.level, " · ", nb_rules_describe(score.rules));
    g_autofree char *text = g_strdup_printf(_("Your best yet with %s!"), level);

    nb_label_show_text(self->best, text);
}

static void rated_cb(NbEnding *self, const NbInningRating *inning)
{
    *nb_review_get_inning(self->rating, inning->number - 1) = *inning;
    if (nb_review_is_rated(self->rating)) {
        g_autofree char *verdict = nb_review_describe(self->rating, self->with_luck);

        g_object_set(self->review, "text", verdict, NULL);
    }
}

static void start_review(NbEnding *self, const NbGameState *game)
{
    const NbSide *side = nb_game_state_get_side(game, 0);

    self->rating =
        nb_review_new(game->rules, nb_clues_of_array(side->given), nb_clues_of_array(side->turns));
    if (self->rating != NULL) {
        gtk_widget_set_visible(GTK_WIDGET(self->review), TRUE);
        self->coach = nb_coach_new();
        g_signal_connect_object(self->coach, "rated", G_CALLBACK(rated_cb), self,
                                G_CONNECT_SWAPPED);
        nb_coach_review(self->coach, self->rating);
    }
}

static void show_next_step_cb(NbEnding *self, G_GNUC_UNUSED const GParamSpec *property,
                              NbGameManager *manager)
{
    g_autoptr(NbGameState) game = nb_game_dup_finished(nb_game_manager_get_game(manager));
    g_auto(NbNextStep) step = {0};

    gtk_widget_set_visible(GTK_WIDGET(self->next),
                           game != NULL && nb_next_step_find(manager, game, &step));
    if (step.action != NULL) {
        g_object_set(self->next, "text", step.text, "way", step.label, NULL);
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(self->next), step.action);
    }
}

static void dispose(GObject *object)
{
    g_clear_object(&NB_ENDING(object)->coach);
    g_clear_pointer(&NB_ENDING(object)->rating, nb_review_free);
    G_OBJECT_CLASS(nb_ending_parent_class)->dispose(object);
}

static void nb_ending_class_init(NbEndingClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    NB_INSTALL_PROPERTIES(klass, {"manager", NB_TYPE_GAME_MANAGER});
    NB_LOAD_TEMPLATE(klass, "pages/board/nb-ending", NB_TYPE_STEP_BUTTON);
    NB_BIND_CHILDREN(klass, NbEnding, best, offer, review, solution, next);
}

NbEnding *nb_ending_new(NbGameManager *manager, gboolean is_fresh)
{
    NbEnding *self = g_object_new(NB_TYPE_ENDING, "manager", manager, NULL);
    const NbGameKind *kind = nb_game_manager_get_mode(manager)->game;
    g_autoptr(NbGameState) game = nb_game_dup_finished(nb_game_manager_get_game(manager));

    if (is_fresh && nb_property_get_flag(manager, "is-best")) {
        show_best(self, nb_mode_score(game));
    }
    self->with_luck = kind->has_luck;
    if (kind->has_review) {
        start_review(self, game);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->solution), kind->has_solution);
    g_signal_connect_object(manager, "notify::offer-length", G_CALLBACK(show_next_step_cb), self,
                            G_CONNECT_SWAPPED);
    show_next_step_cb(self, NULL, manager);
    return self;
}

char *nb_ending_describe(const NbEnding *self)
{
    return NB_JOIN(" ", gtk_label_get_text(self->best), gtk_label_get_text(self->offer));
}
