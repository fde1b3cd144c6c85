#include "gui/modes/nb-modes-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

enum { TILES_IN_A_ROW = 3 };

G_DECLARE_FINAL_TYPE(NbModeTile, nb_mode_tile, NB, MODE_TILE, GtkButton)

struct _NbModeTile {
    GtkButton parent_instance;
};

struct _NbModesDialog {
    NbDialog parent_instance;
    GtkBox *groups;
    GtkLabel *blurb;
    GtkWidget *row; /* the last, while it is filled */
    guint row_size;
    graphene_point_t pointer;
};

NB_DEFINE_WIDGET(NbModeTile, nb_mode_tile, GTK_TYPE_BUTTON)
NB_DEFINE_WIDGET(NbModesDialog, nb_modes_dialog, NB_TYPE_DIALOG)

static NbModesDialog *dialog_of(GtkWidget *tile)
{
    return NB_MODES_DIALOG(gtk_widget_get_root(tile));
}

/* The tile under the pointer or the focus has the line at the foot. */
static void entered_cb(GtkWidget *tile)
{
    gtk_label_set_text(dialog_of(tile)->blurb, nb_property_get_text(tile, "blurb"));
}

/* GTK reports a resting pointer again after each change on the screen. */
static void moved_cb(GtkWidget *tile, double x, double y)
{
    const graphene_point_t pointer = {(float)x, (float)y};

    if (!graphene_point_near(&pointer, &dialog_of(tile)->pointer, 1)) {
        dialog_of(tile)->pointer = pointer;
        entered_cb(tile);
    }
}

static void clicked_cb(GtkWidget *tile)
{
    nb_dialog_finish(NB_DIALOG(dialog_of(tile)), nb_property_get_text(tile, "action"),
                     nb_property_get_text(tile, "value"));
}

static void nb_mode_tile_class_init(NbModeTileClass *klass)
{
    NB_INSTALL_PROPERTIES(klass, {"title", G_TYPE_STRING}, {"blurb", G_TYPE_STRING},
                          {"icon", G_TYPE_STRING}, {"tag", G_TYPE_STRING},
                          {"action", G_TYPE_STRING}, {"value", G_TYPE_STRING},
                          {"minor", G_TYPE_BOOLEAN}, {"chosen", G_TYPE_BOOLEAN});
    NB_LOAD_TEMPLATE(klass, "modes/nb-mode-tile");
    NB_BIND_CALLBACKS(klass, entered_cb, moved_cb, clicked_cb);
}

static void nb_modes_dialog_class_init(NbModesDialogClass *klass)
{
    NB_LOAD_TEMPLATE(klass, "modes/nb-modes-dialog");
    NB_BIND_CHILDREN(klass, NbModesDialog, groups, blurb);
}

static void name_tile(GtkWidget *tile, const char *group)
{
    const char *const states[] = {[FALSE] = NULL, [TRUE] = _("chosen")};
    g_autofree char *name = NB_JOIN(
        ", ", nb_property_get_text(tile, "title"), states[nb_property_get_flag(tile, "chosen")],
        nb_property_get_text(tile, "tag"), group, nb_property_get_text(tile, "blurb"));

    nb_set_accessible_name(tile, name);
}

/* Within a grid, Up and Down go by the picture and not by the order of Tab. */
static void add_tile(NbModesDialog *self, GtkWidget *tile, const char *group)
{
    if (self->row_size % TILES_IN_A_ROW == 0) {
        self->row = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
        gtk_box_append(self->groups, self->row);
    }
    self->row_size++;
    name_tile(tile, group);
    gtk_grid_attach_next_to(GTK_GRID(self->row), tile, NULL, GTK_POS_RIGHT, 1, 1);
    if (nb_property_get_flag(tile, "chosen")) {
        gtk_widget_grab_focus(tile);
        entered_cb(tile);
    }
}

static GtkWidget *new_mode_tile(const NbGameManager *manager, const NbMode *mode)
{
    g_autofree char *icon = g_strdup_printf("nb-mode-%s-symbolic", mode->name);
    const gboolean is_chosen = mode == nb_game_manager_get_chosen_mode(manager);
    const char *tag = NULL;

    if (!is_chosen && nb_game_manager_has_progress(manager, mode)) {
        tag = _("Resume");
    }
    return g_object_new(nb_mode_tile_get_type(), "title", _(mode->title), "blurb", _(mode->blurb),
                        "icon", icon, "tag", tag, "action", "win.mode", "value", mode->name,
                        "minor", mode->is_minor, "chosen", is_chosen, NULL);
}

static GtkWidget *new_worksheet_tile(void)
{
    return g_object_new(nb_mode_tile_get_type(), "title", _("Worksheet"), "blurb",
                        _("Print puzzles to solve on paper."), "icon", "nb-worksheet-symbolic",
                        "action", "win.worksheet", NULL);
}

static const char *get_group_title(NbModeGroup group)
{
    static const char *const titles[] = {
        [NB_GROUP_ALONE] = NC_("modes", "Alone"),
        [NB_GROUP_LEARNING] = NC_("modes", "Learn"),
        [NB_GROUP_TOGETHER] = NC_("modes", "Together"),
    };

    return g_dpgettext2(NULL, "modes", titles[group]);
}

static void add_modes(NbModesDialog *self, NbGameManager *manager, NbModeGroup group,
                      gboolean minor)
{
    for (guint i = 0; nb_mode_at(i) != NULL; i++) {
        if (nb_mode_at(i)->group == group && nb_mode_at(i)->is_minor == minor) {
            add_tile(self, new_mode_tile(manager, nb_mode_at(i)), get_group_title(group));
        }
    }
}

static void add_group(NbModesDialog *self, NbGameManager *manager, NbModeGroup group)
{
    gtk_box_append(self->groups, g_object_new(GTK_TYPE_LABEL, "label", get_group_title(group),
                                              "xalign", 0.0, NULL));
    self->row_size = 0;
    add_modes(self, manager, group, FALSE);
    if (group == NB_GROUP_TOGETHER) {
        add_tile(self, new_worksheet_tile(), get_group_title(group));
    }
    self->row_size = 0;
    add_modes(self, manager, group, TRUE);
}

NbDialog *nb_modes_dialog_new(NbGameManager *manager)
{
    NbModesDialog *self = g_object_new(NB_TYPE_MODES_DIALOG, NULL);

    for (NbModeGroup group = NB_GROUP_ALONE; group <= NB_GROUP_TOGETHER; group++) {
        add_group(self, manager, group);
    }
    return NB_DIALOG(self);
}
