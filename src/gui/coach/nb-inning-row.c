#include "gui/coach/nb-inning-row.h"

#include "core/nb-turn.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-result-chips.h"
#include "gui/widgets/nb-template.h"
#include "solver/nb-coach-words.h"

#include <glib/gi18n.h>

struct _NbInningRow {
    GtkListBoxRow parent_instance;
    GtkLabel *number;
    GtkLabel *digits;
    NbResultChips *chips;
    GtkLabel *grade;
    GtkLabel *candidates;
    GtkLabel *luck;
    GtkLabel *better;
    GtkLabel *ruling;
};

G_DEFINE_FINAL_TYPE(NbInningRow, nb_inning_row, GTK_TYPE_LIST_BOX_ROW)

static const char *const grade_classes[] = {
    [NB_GRADE_BEST] = "best",
    [NB_GRADE_GOOD] = "good",
    [NB_GRADE_FAIR] = "fair",
    [NB_GRADE_COSTLY] = "costly",
};

static const char *const luck_classes[] = {
    [NB_LUCK_BAD] = "unlucky",
    [NB_LUCK_EVEN] = "quiet",
    [NB_LUCK_GOOD] = "lucky",
};

static void take_text(GtkLabel *label, char *text)
{
    nb_label_show_text(label, text);
    g_free(text);
}

static void show_clue(NbInningRow *self, const NbInningRating *inning)
{
    take_text(self->number, g_strdup_printf(C_("inning", "%u"), inning->number));
    gtk_label_set_text(self->digits, nb_code_spaced(inning->clue.guess).str);
    nb_result_chips_set_result(self->chips, inning->clue.result);
    take_text(self->candidates, nb_inning_rating_describe_candidates(inning));
}

static void show_rating(NbInningRow *self, const NbInningRating *inning, gboolean with_luck)
{
    take_text(self->grade, nb_inning_rating_describe_grade(inning));
    gtk_widget_add_css_class(GTK_WIDGET(self->grade),
                             grade_classes[nb_inning_rating_grade(inning)]);
    take_text(self->better, nb_inning_rating_describe_better(inning));
    /* With one number left there is nothing for luck to decide. */
    if (with_luck && inning->candidates > 1) {
        take_text(self->luck, nb_inning_rating_describe_luck(inning));
        gtk_widget_add_css_class(GTK_WIDGET(self->luck),
                                 luck_classes[nb_inning_rating_grade_luck(inning)]);
    }
}

static void name_row(NbInningRow *self, const NbInningRating *inning)
{
    g_autoptr(NbTurn) turn = nb_turn_new(NB_TURN_PLAYED, inning->number, inning->clue);
    g_autofree char *clue = nb_turn_describe(turn);
    g_autofree char *candidates = nb_inning_rating_speak_candidates(inning);
    g_autoptr(GString) name = g_string_new(NULL);

    g_string_printf(name, "%s, %s, %s", clue, gtk_label_get_text(self->grade), candidates);
    nb_label_append_to_name(self->luck, name);
    nb_label_append_to_name(self->better, name);
    nb_label_append_to_name(self->ruling, name);
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
}

static void nb_inning_row_class_init(NbInningRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(NB_TYPE_RESULT_CHIPS);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("coach/nb-inning-row"));
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, number);
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, digits);
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, chips);
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, grade);
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, candidates);
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, luck);
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, better);
    gtk_widget_class_bind_template_child(widget_class, NbInningRow, ruling);
}

static void nb_inning_row_init(NbInningRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_inning_row_show(NbInningRow *self, const NbReview *review, guint index, gboolean with_luck)
{
    const NbInningRating *inning = nb_review_get_inning(review, index);

    show_clue(self, inning);
    take_text(self->ruling, nb_inning_rating_describe_ruling(inning, review));
    if (inning->rated) {
        show_rating(self, inning, with_luck);
    }
    name_row(self, inning);
}
