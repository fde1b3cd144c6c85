#include "gui/pages/duel/nb-line-score.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/pages/duel/nb-score-cell.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

struct _NbLineScore {
    GtkGrid parent_instance;
    GtkLabel *top_name;
    GtkLabel *bottom_name;
    NbScoreCell *cells[NB_DUEL_SIDES][NB_INNINGS];
};

G_DEFINE_FINAL_TYPE(NbLineScore, nb_line_score, GTK_TYPE_GRID)

static void show_line(NbLineScore *self, NbDuel *duel, guint side, GtkLabel *name)
{
    g_autoptr(GArray) turns = nb_game_model_list_clues(nb_duel_get_side(duel, side));
    const gboolean is_up =
        nb_duel_get_stage(duel) == NB_DUEL_GUESSING && nb_duel_get_actor(duel) == side;

    gtk_label_set_text(name, nb_opponent_name_side(nb_duel_get_opponent(duel), side));
    nb_widget_set_css_class(GTK_WIDGET(name), "up", is_up);
    for (guint inning = 0; inning < NB_INNINGS; inning++) {
        if (inning < turns->len) {
            nb_score_cell_show(self->cells[side][inning], g_array_index(turns, NbClue, inning));
        } else {
            nb_score_cell_clear(self->cells[side][inning], is_up && inning == turns->len);
        }
    }
}

static void describe_line(GString *text, NbDuel *duel, guint side)
{
    g_autoptr(GArray) turns = nb_game_model_list_clues(nb_duel_get_side(duel, side));

    g_string_append_printf(text, ". %s", nb_opponent_name_side(nb_duel_get_opponent(duel), side));
    for (guint i = 0; i < turns->len; i++) {
        g_autofree char *words = nb_result_describe(g_array_index(turns, NbClue, i).result);

        g_string_append_printf(text, ", %s", words);
    }
}

static void nb_line_score_class_init(NbLineScoreClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("pages/duel/nb-line-score"));
    gtk_widget_class_bind_template_child(widget_class, NbLineScore, top_name);
    gtk_widget_class_bind_template_child(widget_class, NbLineScore, bottom_name);
}

static void nb_line_score_init(NbLineScore *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int side = 0; side < NB_DUEL_SIDES; side++) {
        for (int inning = 0; inning < NB_INNINGS; inning++) {
            self->cells[side][inning] = g_object_new(NB_TYPE_SCORE_CELL, NULL);
            gtk_grid_attach(GTK_GRID(self), GTK_WIDGET(self->cells[side][inning]), inning + 1,
                            side + 1, 1, 1);
        }
    }
}

void nb_line_score_show(NbLineScore *self, NbDuel *duel)
{
    g_autoptr(GString) name = g_string_new(_("Line score"));

    show_line(self, duel, NB_DUEL_TOP, self->top_name);
    show_line(self, duel, NB_DUEL_BOTTOM, self->bottom_name);
    describe_line(name, duel, NB_DUEL_TOP);
    describe_line(name, duel, NB_DUEL_BOTTOM);
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
}
