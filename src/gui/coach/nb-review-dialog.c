#include "gui/coach/nb-review-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-inning-row.h"
#include "gui/dialogs/nb-question.h"
#include "gui/widgets/nb-chart.h"
#include "gui/widgets/nb-template.h"
#include "gui/widgets/nb-text-row.h"
#include "modes/nb-mode.h"
#include "solver/nb-coach-words.h"
#include "solver/nb-coach.h"

#include <glib/gi18n.h>
#include <math.h>

struct _NbReviewDialog {
    NbDialog parent_instance;
    AdwWindowTitle *title;
    GtkWidget *lead;
    GtkLabel *verdict;
    GtkLabel *score;
    NbChart *chart;
    GtkBox *innings;
    GtkWidget *details;
    NbTextRow *sum;
    GtkWidget *about_luck;
    GtkWidget *about_hints;
    GtkWidget *about_estimates;
    GPtrArray *rows; /* NbInningRow */
    NbCoach *coach;
    NbReview *review;
    gboolean with_luck;
    guint opened; /* the inning whose row opens by itself, or 0 */
};

G_DEFINE_FINAL_TYPE(NbReviewDialog, nb_review_dialog, NB_TYPE_DIALOG)

/* A longer game has bars only for the innings that ruled a candidate out. */
enum { LONGEST_FULL_CHART = 15 };

static char *describe_attempts(const NbReview *review)
{
    const guint attempts = review->innings->len;

    if (nb_review_is_won(review)) {
        return g_strdup_printf(ngettext("You needed %u guess.", "You needed %u guesses.", attempts),
                               attempts);
    }
    return g_strdup_printf(
        ngettext("The game ended after %u guess.", "The game ended after %u guesses.", attempts),
        attempts);
}

/* Par is an average over secrets left to chance, so without luck it is no fair yardstick. */
static void show_par(NbReviewDialog *self, double par)
{
    g_autofree char *sentence = g_strdup_printf(_("The coach needs %.1f on average."), par);
    g_autofree char *score = g_strjoin(" ", gtk_label_get_text(self->score), sentence, NULL);

    if (self->with_luck) {
        gtk_label_set_text(self->score, score);
    }
}

static void show_sum(NbReviewDialog *self)
{
    g_autofree char *sum = nb_review_describe_sum(self->review, self->with_luck);

    g_object_set(self->sum, "title", sum, NULL);
    gtk_widget_set_visible(self->about_luck, self->with_luck);
    gtk_widget_set_visible(self->about_hints, !self->with_luck);
    gtk_widget_set_visible(self->about_estimates, !nb_review_sum_up(self->review).proven);
    gtk_widget_show(self->details);
}

static void show_verdict(NbReviewDialog *self)
{
    g_autofree char *verdict = nb_review_describe(self->review, self->with_luck);
    g_autofree char *lead = NULL;

    gtk_label_set_text(self->verdict, verdict);
    show_par(self, nb_review_sum_up(self->review).par);
    lead = NB_JOIN(" ", verdict, gtk_label_get_text(self->score));
    nb_set_accessible_name(self->lead, lead);
    nb_announce(self->lead, lead);
}

static void rated_cb(NbReviewDialog *self, const NbInningRating *inning)
{
    *nb_review_get_inning(self->review, inning->number - 1) = *inning;
    nb_inning_row_refresh(g_ptr_array_index(self->rows, inning->number - 1));
    if (inning->number == self->opened) {
        nb_inning_row_open(g_ptr_array_index(self->rows, inning->number - 1));
    }
    if (nb_review_is_rated(self->review)) {
        show_verdict(self);
        show_sum(self);
    }
}

static void show_title(NbReviewDialog *self, const NbGameState *game, NbCode secret)
{
    g_autofree char *rules = nb_rules_describe(game->rules);
    g_autoptr(GString) subtitle = g_string_new(rules);

    if (nb_code_is_known(secret)) {
        g_string_append_printf(subtitle, _(" · Secret %s"), nb_code_text(secret).str);
    }
    if (nb_game_state_is_coached(game)) {
        g_string_append_printf(subtitle, " · %s", _("Coached"));
    }
    adw_window_title_set_subtitle(self->title, subtitle->str);
}

/* A log scale: a good guess divides the candidates, so good guesses make even steps. */
static void add_bar(GArray *points, guint count, guint first_count, const char *name)
{
    NbPoint point = {.height = log(count) / log(MAX(first_count, 2))};

    g_snprintf(point.figure, sizeof point.figure, "%u", count);
    g_strlcpy(point.name, name, sizeof point.name);
    g_array_append_val(points, point);
}

static void show_chart(NbChart *chart, const NbReview *review)
{
    const guint first_count = nb_review_get_inning(review, 0)->candidates;
    const gboolean is_short = review->innings->len <= LONGEST_FULL_CHART;
    GArray *points = g_array_new(FALSE, FALSE, sizeof(NbPoint));
    g_autoptr(GString) words = g_string_new(NULL);

    add_bar(points, first_count, first_count, C_("chart", "Start"));
    g_string_printf(words, "%u", first_count);
    for (guint i = 0; i < review->innings->len; i++) {
        const NbInningRating *inning = nb_review_get_inning(review, i);
        g_autofree char *name = g_strdup_printf(C_("inning", "%u"), i + 1);

        if (is_short || inning->candidates_after < inning->candidates) {
            add_bar(points, inning->candidates_after, first_count, name);
            g_string_append_printf(words, ", %u", inning->candidates_after);
        }
    }
    nb_chart_show(chart, (NbPlot){.points = points},
                  (NbChartText){_("Numbers that could still be the secret"), words->str, NULL});
}

static void start(NbReviewDialog *self)
{
    g_autofree char *attempts = describe_attempts(self->review);

    nb_coach_review(self->coach, self->review);
    gtk_label_set_text(self->score, attempts);
    show_chart(self->chart, self->review);
    for (guint i = 0; i < self->review->innings->len; i++) {
        g_ptr_array_add(self->rows, nb_inning_row_new(self->review, i, self->with_luck));
        gtk_box_append(self->innings, g_ptr_array_index(self->rows, i));
    }
}

/* Not left to dispose: GTK may hold on to a closed window for a while. */
static void unrealize(GtkWidget *widget)
{
    g_clear_object(&NB_REVIEW_DIALOG(widget)->coach);
    GTK_WIDGET_CLASS(nb_review_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    g_clear_object(&NB_REVIEW_DIALOG(object)->coach);
    g_ptr_array_unref(NB_REVIEW_DIALOG(object)->rows);
    g_clear_pointer(&NB_REVIEW_DIALOG(object)->review, nb_review_free);
    G_OBJECT_CLASS(nb_review_dialog_parent_class)->finalize(object);
}

static void nb_review_dialog_class_init(NbReviewDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->unrealize = unrealize;
    NB_LOAD_TEMPLATE(klass, "coach/nb-review-dialog", NB_TYPE_CHART, NB_TYPE_TEXT_ROW);
    NB_BIND_CHILDREN(klass, NbReviewDialog, title, lead, verdict, score, chart, innings);
    NB_BIND_CHILDREN(klass, NbReviewDialog, details, sum, about_luck, about_hints, about_estimates);
}

static void nb_review_dialog_init(NbReviewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->rows = g_ptr_array_new();
    self->coach = nb_coach_new();
    g_signal_connect_swapped(self->coach, "rated", G_CALLBACK(rated_cb), self);
}

gboolean nb_review_dialog_accepts(const NbGameState *game)
{
    const NbGameKind *kind = nb_game_kind_of(game);

    return kind != NULL && kind->has_review && game->outcome != NB_OUTCOME_UNFINISHED &&
           nb_game_state_count_attempts(game) > 0;
}

static NbReview *new_review(const NbGameState *game, const NbSide *side)
{
    if (!nb_review_dialog_accepts(game) || side->turns->len == 0) {
        return NULL;
    }
    return nb_review_new(game->rules, nb_clues_of_array(side->given),
                         nb_clues_of_array(side->turns));
}

static gboolean open_review(GtkWidget *parent, const NbGameState *game, guint side, guint inning)
{
    NbReview *review = new_review(game, nb_game_state_get_side(game, side));
    NbReviewDialog *self = NULL;

    if (review == NULL) {
        return FALSE;
    }
    self = g_object_new(NB_TYPE_REVIEW_DIALOG, NULL);
    self->review = review;
    self->with_luck = nb_game_kind_of(game)->has_luck;
    show_title(self, game, nb_game_state_get_side(game, side)->secret);
    self->opened = inning;
    start(self);
    gtk_root_set_focus(GTK_ROOT(self), self->lead);
    nb_dialog_present(NB_DIALOG(self), parent);
    return TRUE;
}

gboolean nb_review_dialog_open_at(GtkWidget *parent, const NbGameState *game, guint side,
                                  guint inning)
{
    g_autoptr(GError) error = NULL;

    if (!nb_review_check_size(nb_game_state_get_side(game, side)->turns->len, &error)) {
        nb_question_tell(parent, error->message, NULL);
        return TRUE;
    }
    return open_review(parent, game, side, inning);
}

gboolean nb_review_dialog_open(GtkWidget *parent, const NbGameState *game, guint side)
{
    return nb_review_dialog_open_at(parent, game, side, 0);
}
