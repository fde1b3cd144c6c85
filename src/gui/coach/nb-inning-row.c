#include "gui/coach/nb-inning-row.h"

#include "core/nb-turn.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/coach/nb-inning-reasons.h"
#include "gui/coach/nb-split-picture.h"
#include "gui/dialogs/nb-dialog.h"
#include "gui/widgets/nb-paragraph.h"
#include "gui/widgets/nb-template.h"
#include "modes/practice/nb-innings-text.h"
#include "solver/nb-coach-words.h"

#include <glib/gi18n.h>

struct _NbInningRow {
    GtkBox parent_instance;
    GtkWidget *line;
    GtkLabel *number;
    GtkLabel *digits;
    GtkLabel *result;
    GtkLabel *mark;
    GtkImage *arrow;
    GtkWidget *rest;
    NbParagraph *choice;
    GtkWidget *better; /* the next three, for a fair or costly throw */
    GtkButton *again;
    NbSplitPicture *picture;
    NbParagraph *why;
    NbInningReasons *reasons;
    NbParagraph *outcome;
    const NbReview *review;
    const NbInningRating *inning;
    gboolean with_luck;
};

NB_DEFINE_WIDGET(NbInningRow, nb_inning_row, GTK_TYPE_BOX)

static gboolean is_open(const NbInningRow *self)
{
    return gtk_widget_get_visible(self->rest);
}

static void show_clue(NbInningRow *self)
{
    g_autofree char *number = g_strdup_printf(C_("inning", "%u"), self->inning->number);
    g_autofree char *result = nb_result_describe(self->inning->clue.result);

    gtk_label_set_text(self->number, number);
    gtk_label_set_text(self->digits, nb_code_text(self->inning->clue.guess).str);
    gtk_label_set_text(self->result, result);
}

static gboolean is_praised(const NbInningRating *inning)
{
    return nb_inning_rating_is_win(inning) || nb_inning_rating_grade(inning) <= NB_GRADE_GOOD;
}

static void show_mark(NbInningRow *self)
{
    gtk_label_set_text(self->mark, nb_inning_rating_get_mark(self->inning));
    nb_widget_set_css_class(GTK_WIDGET(self->mark), "praised", is_praised(self->inning));
    nb_widget_set_css_class(GTK_WIDGET(self->mark), "costly",
                            !is_praised(self->inning) &&
                                nb_inning_rating_grade(self->inning) == NB_GRADE_COSTLY);
}

static char *dup_grade(const NbInningRating *inning)
{
    if (!inning->rated) {
        return g_strdup(_("Working…"));
    }
    return nb_inning_rating_describe_grade(inning);
}

static void name_line(NbInningRow *self)
{
    g_autoptr(NbTurn) turn = nb_turn_new(NB_TURN_PLAYED, self->inning->number, self->inning->clue);
    g_autofree char *clue = nb_turn_describe(turn);
    g_autofree char *grade = dup_grade(self->inning);
    g_autofree char *candidates = nb_inning_rating_speak_candidates(self->inning);
    g_autofree char *name = g_strjoin(", ", clue, grade, candidates, NULL);

    nb_set_accessible_name(self->line, name);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->line), GTK_ACCESSIBLE_STATE_EXPANDED,
                                is_open(self), -1);
}

static void show_choice(NbInningRow *self)
{
    g_autofree char *ruling = nb_inning_rating_describe_ruling(self->inning, self->review);
    g_autofree char *choice = NULL;

    if (self->inning->rated) {
        choice = nb_inning_rating_describe_choice(self->inning);
    }
    nb_property_take_text(self->choice, "label", NB_JOIN("\n", choice, ruling));
}

static void show_outcome(NbInningRow *self)
{
    g_autofree char *count = nb_inning_rating_describe_candidates(self->inning);
    g_autofree char *list = nb_inning_rating_list_candidates(self->inning, self->review);
    const char *luck = NULL;

    if (self->inning->rated && self->with_luck) {
        luck = nb_inning_rating_get_luck_remark(self->inning);
    }
    nb_property_take_text(self->outcome, "label", NB_JOIN("\n", luck, count, list));
}

static void show_better(NbInningRow *self)
{
    const NbClues clues = nb_review_get_clues_before(self->review, self->inning->number - 1);
    const NbSplit players = nb_split_find(self->review->rules, clues, self->inning->clue.guess);
    const NbSplit coachs = nb_split_find(self->review->rules, clues, self->inning->best);
    g_autofree char *label = g_strdup_printf(_("Throw Inning %u Again"), self->inning->number);

    nb_split_picture_show(self->picture, &players, &coachs);
    nb_property_take_text(self->why, "label", nb_split_explain(&players, &coachs));
    gtk_button_set_label(self->again, label);
    gtk_widget_set_visible(self->better, TRUE);
}

static void again_cb(NbInningRow *self)
{
    g_autofree char *innings = nb_innings_text_of_review(self->review, self->inning->number);

    nb_dialog_finish_all(GTK_WIDGET(self), "win.throw-again", innings);
}

static void clicked_cb(NbInningRow *self)
{
    static const char *const arrows[] = {"pan-down-symbolic", "pan-up-symbolic"};

    gtk_widget_set_visible(self->rest, !is_open(self));
    gtk_image_set_from_icon_name(self->arrow, arrows[is_open(self)]);
    nb_inning_row_refresh(self);
}

static void nb_inning_row_class_init(NbInningRowClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "coach/nb-inning-row", NB_TYPE_PARAGRAPH, NB_TYPE_INNING_REASONS,
                     NB_TYPE_SPLIT_PICTURE);
    NB_BIND_CHILDREN(klass, NbInningRow, line, number, digits, result, mark, arrow, rest, choice,
                     reasons);
    NB_BIND_CHILDREN(klass, NbInningRow, better, again, picture, why, outcome);
    NB_BIND_CALLBACKS(klass, clicked_cb, again_cb);
}

NbInningRow *nb_inning_row_new(const NbReview *review, guint index, gboolean with_luck)
{
    NbInningRow *self = g_object_new(NB_TYPE_INNING_ROW, NULL);

    self->review = review;
    self->inning = nb_review_get_inning(review, index);
    self->with_luck = with_luck;
    show_clue(self);
    nb_inning_row_refresh(self);
    return self;
}

void nb_inning_row_refresh(NbInningRow *self)
{
    const gboolean is_faulted = self->inning->rated && !is_praised(self->inning);

    name_line(self);
    if (self->inning->rated) {
        show_mark(self);
    }
    if (is_open(self)) {
        show_choice(self);
        nb_inning_reasons_show(self->reasons, self->review, self->inning->number - 1, is_faulted);
        show_outcome(self);
    }
    if (is_open(self) && is_faulted) {
        show_better(self);
    }
}

void nb_inning_row_open(NbInningRow *self)
{
    if (!is_open(self)) {
        g_signal_emit_by_name(self->line, "clicked");
    }
}
