#include "gui/widgets/nb-hint-row.h"

#include "gui/a11y/nb-announcer.h"
#include "gui/widgets/nb-marked-code.h"
#include "gui/widgets/nb-result-chips.h"
#include "gui/widgets/nb-template.h"

#include <glib/gi18n.h>

struct _NbHintRow {
    GtkListBoxRow parent_instance;
    GtkLabel *inning;
    NbMarkedCode *digits;
    GtkLabel *outs;
    GtkLabel *flag;
    NbResultChips *chips;
    char *description;
};

G_DEFINE_FINAL_TYPE(NbHintRow, nb_hint_row, GTK_TYPE_LIST_BOX_ROW)

static char *dup_short_title(const NbTurn *turn)
{
    if (nb_turn_get_kind(turn) == NB_TURN_GIVEN) {
        return nb_turn_dup_title(turn);
    }
    /* Translators: the inning's number in a narrow column. */
    return g_strdup_printf(C_("inning", "%u"), nb_turn_get_number(turn));
}

static void finalize(GObject *object)
{
    g_free(NB_HINT_ROW(object)->description);
    G_OBJECT_CLASS(nb_hint_row_parent_class)->finalize(object);
}

static void nb_hint_row_class_init(NbHintRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_type_ensure(NB_TYPE_MARKED_CODE);
    g_type_ensure(NB_TYPE_RESULT_CHIPS);
    gtk_widget_class_set_template_from_resource(widget_class, NB_TEMPLATE("widgets/nb-hint-row"));
    gtk_widget_class_bind_template_child(widget_class, NbHintRow, inning);
    gtk_widget_class_bind_template_child(widget_class, NbHintRow, digits);
    gtk_widget_class_bind_template_child(widget_class, NbHintRow, outs);
    gtk_widget_class_bind_template_child(widget_class, NbHintRow, flag);
    gtk_widget_class_bind_template_child(widget_class, NbHintRow, chips);
}

static void nb_hint_row_init(NbHintRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_result(NbHintRow *self, const NbTurn *turn)
{
    const NbClue clue = nb_turn_get_clue(turn);
    g_autofree char *outs = nb_result_describe_outs(clue.result, clue.guess.length);

    if (nb_turn_get_kind(turn) == NB_TURN_WRONG) {
        gtk_widget_set_visible(GTK_WIDGET(self->chips), FALSE);
        nb_label_show_text(self->outs, _("Wrong answer"));

        return;
    }
    nb_result_chips_set_result(self->chips, clue.result);
    nb_label_show_text(self->outs, outs);
}

GtkWidget *nb_hint_row_new(const NbTurn *turn)
{
    NbHintRow *self = g_object_new(NB_TYPE_HINT_ROW, NULL);
    const NbClue clue = nb_turn_get_clue(turn);
    g_autofree char *title = dup_short_title(turn);

    gtk_label_set_text(self->inning, title);
    nb_marked_code_set_code(self->digits, clue.guess);

    nb_widget_set_css_class(GTK_WIDGET(self), "given", nb_turn_get_kind(turn) == NB_TURN_GIVEN);
    show_result(self, turn);
    self->description = nb_turn_describe(turn);
    nb_set_accessible_name(GTK_WIDGET(self), self->description);
    return GTK_WIDGET(self);
}

void nb_hint_row_set_flag(NbHintRow *self, const char *flag)
{
    g_autofree char *name = NULL;

    nb_label_show_text(self->flag, flag);
    nb_widget_set_css_class(GTK_WIDGET(self), "flagged", flag != NULL);
    name = nb_hint_row_describe(self);
    nb_set_accessible_name(GTK_WIDGET(self), name);
}

char *nb_hint_row_describe(const NbHintRow *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self->flag))) {
        return g_strdup(self->description);
    }
    return g_strjoin(", ", self->description, gtk_label_get_text(self->flag), NULL);
}

void nb_hint_row_show_notes(NbHintRow *self, const NbNotes *notes)
{
    nb_marked_code_show_notes(self->digits, notes);
}
