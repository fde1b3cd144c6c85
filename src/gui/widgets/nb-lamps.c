#include "gui/widgets/nb-lamps.h"

#include "core/nb-turn.h"
#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { BALLS, STRIKES, OUTS, ROW_COUNT };

struct _NbLamps {
    GtkGrid parent_instance;
    GtkWidget *lamps[ROW_COUNT][NB_MAX_LENGTH];
};

G_DEFINE_FINAL_TYPE(NbLamps, nb_lamps, GTK_TYPE_GRID)

/* The last of them that are "held" stay dark yet. */
static void light(NbLamps *self, const guint counts[ROW_COUNT], guint length)
{
    const guint held = nb_property_get_number(self, "held");
    guint before = 0;

    for (guint row = 0; row < ROW_COUNT; before += counts[row++]) {
        for (guint column = 0; column < NB_MAX_LENGTH; column++) {
            gtk_widget_set_visible(self->lamps[row][column], column < length);
            nb_widget_set_css_class(self->lamps[row][column], "lit",
                                    column < counts[row] && before + column + held < length);
        }
    }
}

static void show_cb(NbLamps *self)
{
    const NbTurn *turn = nb_property_get_pointer(self, "turn");
    const guint length = nb_property_get_number(self, "length");
    g_autofree char *words = NULL;
    g_autofree char *name = NULL;
    NbResult result;

    if (turn == NULL || nb_turn_get_kind(turn) != NB_TURN_PLAYED) {
        light(self, (const guint[ROW_COUNT]){0}, length);
        nb_set_accessible_name(GTK_WIDGET(self), _("No throws yet."));
        return;
    }
    result = nb_turn_get_clue(turn).result;
    light(self, (const guint[]){result.balls, result.strikes, nb_result_count_outs(result, length)},
          length);
    words = nb_result_describe(result);
    name = g_strdup_printf(_("Last throw: %s"), words);
    nb_set_accessible_name(GTK_WIDGET(self), name);
}

static void nb_lamps_class_init(NbLampsClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"turn", NB_TYPE_TURN}, {"length", G_TYPE_UINT},
                          {"held", G_TYPE_UINT});
    NB_LOAD_TEMPLATE(klass, "widgets/nb-lamps");
    NB_BIND_CALLBACKS(klass, show_cb);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static GtkWidget *add_lamp(NbLamps *self, int row, int column)
{
    static const char *const kinds[] = {[BALLS] = "ball", [STRIKES] = "strike", [OUTS] = "out"};
    GtkWidget *lamp = g_object_new(ADW_TYPE_BIN, "css-name", "lamp", "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_add_css_class(lamp, kinds[row]);
    gtk_grid_attach(GTK_GRID(self), lamp, column, row, 1, 1);
    return lamp;
}

static void nb_lamps_init(NbLamps *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int column = 0; column < NB_MAX_LENGTH; column++) {
            self->lamps[row][column] = add_lamp(self, row, column);
        }
    }
}
