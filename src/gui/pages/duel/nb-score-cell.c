#include "gui/pages/duel/nb-score-cell.h"

#include "gui/nb-template.h"

struct _NbScoreCell {
    GtkBox parent_instance;
    GtkLabel *balls;
    GtkLabel *strikes;
    GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE(NbScoreCell, nb_score_cell, GTK_TYPE_BOX)

static void show_count(GtkLabel *label, guint count, char letter)
{
    const char text[] = {(char)('0' + count), letter, '\0'};

    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), count > 0);
}

static void show_counts(NbScoreCell *self, NbResult result)
{
    show_count(self->balls, result.balls, 'B');
    show_count(self->strikes, result.strikes, 'S');
}

static void nb_score_cell_class_init(NbScoreCellClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("nb-score-cell"));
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
    show_counts(self, clue.result);
    gtk_widget_set_visible(self->nothing, nb_result_is_nothing(clue.result));
    gtk_widget_remove_css_class(GTK_WIDGET(self), "next");
    nb_widget_set_css_class(GTK_WIDGET(self), "hit",
                            nb_result_is_win(clue.result, clue.guess.length));
}

void nb_score_cell_clear(NbScoreCell *self, gboolean is_next)
{
    show_counts(self, (NbResult){0});
    gtk_widget_set_visible(self->nothing, FALSE);
    gtk_widget_remove_css_class(GTK_WIDGET(self), "hit");
    nb_widget_set_css_class(GTK_WIDGET(self), "next", is_next);
}
