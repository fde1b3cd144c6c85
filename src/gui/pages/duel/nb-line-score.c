#include "gui/pages/duel/nb-line-score.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"
#include "modes/nb-board-mode.h"

#include <glib/gi18n.h>

/* Half an inning. */
typedef struct {
    GtkWidget *box;
    GtkLabel *balls;
    GtkLabel *strikes;
    GtkLabel *nothing;
} Cell;

struct _NbLineScore {
    GtkGrid parent_instance;
    GtkLabel *names[NB_DUEL_SIDES];
    Cell cells[NB_DUEL_SIDES][NB_INNINGS];
};

G_DEFINE_FINAL_TYPE(NbLineScore, nb_line_score, GTK_TYPE_GRID)

static void show_count(GtkLabel *label, guint count, char letter)
{
    gtk_label_set_text(label, (const char[]){(char)('0' + count), letter, '\0'});
    gtk_widget_set_visible(GTK_WIDGET(label), count > 0);
}

static void show_cell(const Cell *cell, NbClue clue)
{
    const gboolean is_played = nb_code_is_known(clue.guess);

    show_count(cell->balls, clue.result.balls, 'B');
    show_count(cell->strikes, clue.result.strikes, 'S');
    gtk_widget_set_visible(GTK_WIDGET(cell->nothing),
                           is_played && nb_result_is_nothing(clue.result));
    nb_widget_set_css_class(cell->box, "hit",
                            is_played && nb_result_is_win(clue.result, clue.guess.length));
}

static void show_line(NbLineScore *self, NbDuel *duel, guint side)
{
    g_autoptr(GArray) turns = nb_game_model_list_clues(nb_duel_get_side(duel, side));
    const gboolean is_up =
        nb_duel_get_stage(duel) == NB_DUEL_GUESSING && nb_duel_get_actor(duel) == side;

    gtk_label_set_text(self->names[side], nb_opponent_name_side(nb_duel_get_opponent(duel), side));
    nb_widget_set_css_class(GTK_WIDGET(self->names[side]), "up", is_up);
    for (guint inning = 0; inning < NB_INNINGS; inning++) {
        const Cell *cell = &self->cells[side][inning];

        nb_widget_set_css_class(cell->box, "next", is_up && inning == turns->len);
        if (inning < turns->len) {
            show_cell(cell, g_array_index(turns, NbClue, inning));
        } else {
            show_cell(cell, (NbClue){0});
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
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static gpointer new_label(const char *text, const char *css_class)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "css-classes",
                        (const char *[]){css_class, NULL}, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static Cell new_cell(void)
{
    const Cell cell = {g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "homogeneous", TRUE, "hexpand", TRUE, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                       new_label("", "balls"), new_label("", "strikes"), new_label("–", "nothing")};

    gtk_widget_add_css_class(cell.box, "half-inning");
    gtk_box_append(GTK_BOX(cell.box), GTK_WIDGET(cell.balls));
    gtk_box_append(GTK_BOX(cell.box), GTK_WIDGET(cell.strikes));
    gtk_box_append(GTK_BOX(cell.box), GTK_WIDGET(cell.nothing));
    return cell;
}

static void nb_line_score_init(NbLineScore *self)
{
    GtkGrid *grid = GTK_GRID(self);

    gtk_widget_add_css_class(GTK_WIDGET(self), "line-score");
    for (int inning = 0; inning < NB_INNINGS; inning++) {
        gtk_grid_attach(grid, new_label((const char[]){(char)('1' + inning), '\0'}, "number"),
                        inning + 1, 0, 1, 1);
    }
    for (int side = 0; side < NB_DUEL_SIDES; side++) {
        self->names[side] = new_label("", "team");
        g_object_set(self->names[side], "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", NB_LONGEST_NAME, NULL);
        gtk_grid_attach(grid, GTK_WIDGET(self->names[side]), 0, side + 1, 1, 1);
        for (int inning = 0; inning < NB_INNINGS; inning++) {
            self->cells[side][inning] = new_cell();
            gtk_grid_attach(grid, self->cells[side][inning].box, inning + 1, side + 1, 1, 1);
        }
    }
}

void nb_line_score_show(NbLineScore *self, NbDuel *duel)
{
    g_autoptr(GString) name = g_string_new(_("Line score"));

    for (guint side = 0; side < NB_DUEL_SIDES; side++) {
        show_line(self, duel, side);
        describe_line(name, duel, side);
    }
    nb_set_accessible_name(GTK_WIDGET(self), name->str);
}
