#include "gui/worksheet/nb-worksheet-dialog.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/dialogs/nb-save-dialog.h"
#include "gui/widgets/nb-template.h"
#include "gui/worksheet/nb-printer.h"
#include "gui/worksheet/nb-worksheet.h"

#include <glib/gi18n.h>

struct _NbWorksheetDialog {
    NbDialog parent_instance;
    GtkWidget *normal;
    GtkSpinButton *count;
    GAction *level;
    GAction *length;
    gboolean allow_zero;
    guint32 seed;
};

G_DEFINE_FINAL_TYPE(NbWorksheetDialog, nb_worksheet_dialog, NB_TYPE_DIALOG)

static guint get_choice(GAction *action)
{
    g_autoptr(GVariant) state = g_action_get_state(action);

    return (guint)g_variant_get_int32(state);
}

static NbPrintout *new_worksheet(const NbWorksheetDialog *self)
{
    NbPuzzleOrder order = {.level = (NbPuzzleLevel)get_choice(self->level), .seed = self->seed};

    gtk_spin_button_update(self->count);
    order.count = (guint)gtk_spin_button_get_value_as_int(self->count);
    return nb_worksheet_new((NbRules){get_choice(self->length), self->allow_zero}, order);
}

static void print_cb(NbWorksheetDialog *self)
{
    g_autoptr(NbPrintout) worksheet = new_worksheet(self);

    nb_printer_ask(GTK_WINDOW(self), worksheet);
}

static void file_chosen_cb(GObject *self, GFile *file)
{
    g_autoptr(NbPrintout) worksheet = new_worksheet(NB_WORKSHEET_DIALOG(self));

    nb_printer_save(worksheet, file);
}

static void save_cb(NbWorksheetDialog *self)
{
    const NbSaveWords words = {_("Save as PDF"), _("Save"), _("number-baseball-worksheet.pdf")};

    nb_save_dialog_ask(GTK_WIDGET(self), words, file_chosen_cb, G_OBJECT(self));
}

static void nb_worksheet_dialog_class_init(NbWorksheetDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                NB_TEMPLATE("worksheet/nb-worksheet-dialog"));
    gtk_widget_class_bind_template_child(widget_class, NbWorksheetDialog, normal);
    gtk_widget_class_bind_template_child(widget_class, NbWorksheetDialog, count);
    gtk_widget_class_bind_template_callback(widget_class, print_cb);
    gtk_widget_class_bind_template_callback(widget_class, save_cb);
    gtk_widget_class_bind_template_callback(widget_class, nb_report_checked_cb);
}

/* In Hangul mode the usual input method would swallow Enter, Backspace and Tab. */
static void nb_worksheet_dialog_init(NbWorksheetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(gtk_editable_get_delegate(GTK_EDITABLE(self->count)), "im-module",
                 "gtk-im-context-simple", NULL);
    gtk_spin_button_set_range(self->count, 1, NB_WORKSHEET_MOST_PUZZLES);
    gtk_spin_button_set_value(self->count, NB_WORKSHEET_USUAL_PUZZLES);
    self->seed = nb_worksheet_draw_seed();
}

/* @actions owns the result. */
static GAction *add_choice(GSimpleActionGroup *actions, const char *name, guint value)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        name, G_VARIANT_TYPE_INT32, g_variant_new_int32((gint32)value));

    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    return G_ACTION(action);
}

NbDialog *nb_worksheet_dialog_new(NbRules rules)
{
    NbWorksheetDialog *self = g_object_new(NB_TYPE_WORKSHEET_DIALOG, NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    self->level = add_choice(actions, "level", NB_PUZZLE_NORMAL);
    self->length = add_choice(actions, "length", rules.length);
    self->allow_zero = rules.allow_zero;
    gtk_widget_insert_action_group(GTK_WIDGET(self), "worksheet", G_ACTION_GROUP(actions));
    gtk_root_set_focus(GTK_ROOT(self), self->normal);
    return NB_DIALOG(self);
}
