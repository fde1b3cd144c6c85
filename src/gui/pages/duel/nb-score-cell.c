#include "gui/pages/duel/nb-score-cell.h"

#include "gui/widgets/nb-result-chips.h"
#include "gui/widgets/nb-template.h"

struct _NbScoreCell {
    GtkBox parent_instance;
    GtkLabel *balls;
    GtkLabel *strikes;
    GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE(NbScoreCell, nb_score_cell, GTK_TYPE_BOX)

static void nb_score_cell_class_init(NbScoreCellClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/duel/nb-score-cell"));
    gtk_widget_class_bind_template_child(widget_class, NbScoreCell, balls);
    gtk_widget_class_bind_template_child(widget_class, NbScoreCell, strikes);
    gtk_widget_class_bind_template_child(widget_class, NbScoreCell, nothing);
}

static void nb_score_cell_init(NbScoreCell *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void nb_score_cell_show(NbScoreCell *self, NbClue clue)
{
    nb_result_chips_show_counts(self->balls, self->strikes, clue.result);
    gtk_widget_set_visible(self->nothing, nb_result_is_nothing(clue.result));
    gtk_widget_remove_css_class(GTK_WIDGET(self), "next");
    nb_widget_set_css_class(GTK_WIDGET(self), "hit",
                            nb_result_is_win(clue.result, clue.guess.length));
}

void nb_score_cell_clear(NbScoreCell *self, gboolean is_next)
{
    nb_result_chips_show_counts(self->balls, self->strikes, (NbResult){0});
    gtk_widget_set_visible(self->nothing, FALSE);
    gtk_widget_remove_css_class(GTK_WIDGET(self), "hit");
    nb_widget_set_css_class(GTK_WIDGET(self), "next", is_next);
}
